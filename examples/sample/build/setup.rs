//! The settings of a build: the site's or the user's own, and never a mix of them.

use crate::runner::Site;
use itertools::{Itertools, chain, iproduct};
use serde_json::Value;
use std::process::Command;

pub const PACKAGE: &str = env!("CARGO_PKG_NAME");

/// The profile of every build. It is given on the command line, where it outranks the user's
/// manifest, configuration and environment.
///
/// AtCoder builds with LTO, which changes no answer and makes each build take seconds, so this does
/// without. With a unit for each module, an edit in the library builds little else. A trace needs
/// the line numbers, so nothing is stripped.
const PROFILE: [&str; 8] = [
    "inherits='release'",
    "opt-level=3",
    "panic='unwind'",
    "debug=false",
    "lto=false",
    "codegen-units=256",
    "incremental=true",
    "strip=false",
];

/// The settings of a profile that switch Rust's checks on or off.
const CHECKS: [&str; 2] = ["debug-assertions", "overflow-checks"];

#[derive(Clone, Copy, PartialEq)]
pub enum Setup {
    /// As the site builds: with its cfg and environment, and none of the user's features or flags.
    Site,
    /// The same, with Rust's checks on in the user's own code.
    SiteWithChecks,
    /// As the user builds: with Rust's checks, their default features and their own rustflags.
    Home,
}

impl Setup {
    /// Gives these settings to a command of Cargo. `overridden` are the packages for which the
    /// user's profiles have settings of their own.
    pub fn apply(self, cargo: &mut Command, site: Site, overridden: &[String]) {
        let profile = chain(PROFILE.map(String::from), self.checks(overridden));
        cargo.arg("--profile=sample");
        cargo.args(profile.map(|setting| format!("--config=profile.sample.{setting}")));
        if self != Self::Home {
            // Of all the places that can set rustflags, Cargo takes only the first, which is this.
            cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--cfg={}", site.cfg));
            site.set_environment(cargo.arg("--no-default-features"));
        }
    }

    /// The compiler's flags for the binary alone.
    pub fn flags_of_the_binary(self) -> &'static [&'static str] {
        match self {
            Self::Site => &[],
            Self::SiteWithChecks | Self::Home => {
                &["-Copt-level=3", "-Cdebug-assertions", "-Coverflow-checks"]
            }
        }
    }

    /// The settings that put Rust's checks on or off in the user's package, and off in all others.
    fn checks(self, overridden: &[String]) -> Vec<String> {
        let others =
            chain(["*"], overridden.iter().map(String::as_str)).filter(|&it| it != PACKAGE);
        let tables = chain([String::new()], others.map(|name| format!("package.'{name}'.")));
        let of_others =
            iproduct!(tables, CHECKS).map(|(table, check)| format!("{table}{check}=false"));
        let has_checks = self != Self::Site;
        // With the checks, only the binary is optimised, since the library would take seconds.
        let speed =
            if has_checks { ["opt-level=0", "debug=1"] } else { ["opt-level=3", "debug=false"] };
        let own =
            chain(CHECKS.map(|check| format!("{check}={has_checks}")), speed.map(String::from));
        chain(of_others, own.map(|setting| format!("package.{PACKAGE}.{setting}"))).collect()
    }
}

/// The packages for which a manifest's profiles have settings of their own.
pub fn overridden_packages(manifest: &Value) -> Vec<String> {
    let tables =
        ["release", "sample"].map(|profile| manifest["profile"][profile]["package"].as_object());
    tables.into_iter().flatten().flat_map(|table| table.keys()).unique().cloned().collect()
}
