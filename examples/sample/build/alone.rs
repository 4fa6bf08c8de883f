//! A package for the single file, with the site's crates and nothing else in reach.

use super::{Builder, Program, Setup, cannot_build, record};
use crate::common::cargo::cargo;
use serde_json::{Map, Value, json};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

const NAME: &str = "submission";

/// The lint that finds items of `std` that are newer than a release of Rust.
const TOO_NEW: &str = "clippy::incompatible_msrv";

/// The crates of the package, each as its entry in a manifest.
#[derive(Default)]
pub struct Dependencies {
    /// The crates that the file may name.
    pub in_reach: Map<String, Value>,
    /// The crates whose version is fixed, also where they come with another.
    pub held: Map<String, Value>,
}

/// The package on disk. No other run builds while this lasts.
pub struct Package<'a> {
    builder: &'a Builder,
    /// The place of the text that was built last.
    pub file: PathBuf,
    _turn: File,
}

impl<'a> Package<'a> {
    pub fn new(builder: &'a Builder, dependencies: &Dependencies) -> Result<Self, String> {
        let _turn = builder.wait_for_turn().map_err(cannot_build)?;
        let folder = builder.folder().join(NAME);
        lay_out(builder, &folder, dependencies).map_err(cannot_build)?;
        Ok(Self { builder, file: folder.join("src/main.rs"), _turn })
    }

    /// Builds this text. The error is what the compiler says.
    pub fn build(&self, text: &str) -> Result<Program, String> {
        self.build_with(text, "-Aunexpected_cfgs")
    }

    /// As [`Self::build`], but no lint is an error, whatever the text asks for.
    pub fn build_leniently(&self, text: &str) -> Result<Program, String> {
        self.build_with(text, "--cap-lints=allow")
    }

    fn build_with(&self, text: &str, flag: &str) -> Result<Program, String> {
        fs::write(&self.file, text).map_err(cannot_build)?;
        // If this settles the versions, the build needs no network. If not, it fetches the site's.
        let _ = self.cargo("update").args(["--workspace", "--offline"]).output();
        let mut cargo = self.cargo("rustc");
        let build = self.builder.compile(&mut cargo, Setup::Site, &[flag])?;
        // Another file may be in reach here, but is not on the site.
        let is_alone = |program: &PathBuf| record::sources_of(program).len() == 1;
        let program = build.program(NAME).filter(is_alone).ok_or_else(|| build.errors())?;
        self.builder.copy(&program, build).map_err(cannot_build)
    }

    /// Clippy's messages on the items of `std` that the site's Rust lacks. `None` without Clippy.
    pub fn too_new_items(&self) -> Option<String> {
        // No attribute in the file can silence this lint, or make another an error.
        let flags = ["--cap-lints=allow", "--force-warn", TOO_NEW];
        let check = self.builder.compile(&mut self.cargo("clippy"), Setup::Site, &flags).ok()?;
        check
            .has_succeeded
            .then(|| check.diagnostics(|it| it["message"]["code"]["code"] == TOO_NEW))
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = cargo();
        let manifest = self.builder.folder().join(NAME).join("Cargo.toml");
        cargo.arg(subcommand).arg("--manifest-path").arg(manifest);
        cargo.env("CARGO_TARGET_DIR", &self.builder.target);
        cargo
    }
}

/// Writes all but the source. With the user's lock file, little is built again.
fn lay_out(builder: &Builder, folder: &Path, dependencies: &Dependencies) -> io::Result<()> {
    let manifest = json!({
        "workspace": {},
        "package": { "name": NAME, "edition": builder.site.edition },
        "dependencies": dependencies.in_reach,
        // Nothing builds these, but Cargo chooses one version for all who ask for a crate.
        "target": { "cfg(any())": { "dependencies": dependencies.held } },
    });
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), toml::to_string(&manifest).map_err(io::Error::other)?)?;
    fs::write(folder.join("Cargo.lock"), fs::read(builder.workspace.join("Cargo.lock"))?)?;
    fs::write(folder.join("clippy.toml"), format!("msrv = '1.{}'", builder.site.rust))
}
