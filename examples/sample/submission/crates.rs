//! The user's crates, sorted by what the site has.

use crate::build::{Builder, Program};
use crate::joiner::syntax::tokens::Tokens;
use crate::runner::Site;
use itertools::Itertools;
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::path::PathBuf;

/// The one crate that is joined to the file if the site has none.
pub const PROCONIO: &str = "proconio";

/// The attributes of proconio that no file can hold, each with what to tell the user.
const CANNOT_BE_JOINED: [[&str; 2]; 2] = [
    [
        "fastout",
        "`#[fastout]` cannot be joined. In its place, write \
         `let mut out = BufWriter::new(stdout().lock());` and print with `writeln!(out, ...)`",
    ],
    ["derive_readable", "`#[derive_readable]` cannot be joined. Write an `impl Readable` instead"],
];

/// The files of Cargo's copy of a crate.
pub struct CrateFiles {
    pub manifest: PathBuf,
    /// The crate's `lib.rs`.
    pub root: PathBuf,
}

#[derive(Default)]
pub struct Crates {
    /// The name by which code knows each crate.
    pub names: Vec<String>,
    /// The crates that the site has, as the dependencies of a manifest.
    pub in_reach: Map<String, Value>,
    /// What to tell the user, by the name of each crate or attribute that is out of reach.
    pub lacking: HashMap<String, String>,
    /// The files of proconio, if that is to be joined.
    pub proconio: Option<CrateFiles>,
}

impl Crates {
    /// Sorts the ordinary dependencies of the crate whose `binary` has been built.
    pub fn of(builder: &Builder, binary: &Program) -> Self {
        let mut crates = Self::default();
        let all = builder.package["dependencies"].as_array().into_iter().flatten();
        for wish in all.filter(|wish| wish["kind"].is_null()) {
            crates.add(builder.site, wish, binary.build.library(text(&wish["name"])));
        }
        crates
    }

    /// Adds the crate that the manifest asks for in `wish`, and that Cargo has built as `library`.
    fn add(&mut self, site: Site, wish: &Value, library: &Value) {
        let (package, rename) = (text(&wish["name"]), wish["rename"].as_str());
        let name =
            rename.or(library["target"]["name"].as_str()).unwrap_or(package).replace('-', "_");
        let is_as_published = text(&wish["source"]).starts_with("registry+") && rename.is_none();
        self.names.push(name.clone());
        match site.version_of(package).filter(|_| is_as_published) {
            Some(version) if series(version) == series(text(&wish["req"])) => {
                let entry = json!({
                    "version": format!("={version}"),
                    "features": wish["features"],
                    "default-features": wish["uses_default_features"],
                });
                self.in_reach.insert(package.to_owned(), entry);
            }
            Some(version) => {
                let command = format!("cargo add {package}@={version}");
                self.lacking.insert(name, format!("{} has another version: {command}", site.name));
            }
            None if name == PROCONIO && is_as_published => {
                let manifest = text(&library["manifest_path"]).into();
                let root = text(&library["target"]["src_path"]).into();
                self.proconio = Some(CrateFiles { manifest, root });
                self.lacking.extend(CANNOT_BE_JOINED.map(|[name, why]| (name.into(), why.into())));
            }
            None => {
                self.lacking.insert(name.clone(), format!("{} lacks the crate {name}", site.name));
            }
        }
    }

    /// Whether an import of this path is from a crate, or of an attribute, that is out of reach.
    pub fn lacks(&self, path: &[&str]) -> bool {
        let named = path.strip_prefix(&[PROCONIO]).filter(|rest| !rest.is_empty()).unwrap_or(path);
        [path, named].iter().filter_map(|it| it.first()).any(|it| self.lacking.contains_key(*it))
    }

    /// A sentence on each thing in this code that the site lacks, or that one file cannot hold.
    pub fn obstacles(&self, tokens: &Tokens) -> Vec<String> {
        let cannot_have = |form| Some(format!("the single file cannot have {form}"));
        let obstacles =
            tokens.words(tokens.all()).tuple_windows().filter_map(|three| match three {
                (_, "include" | "include_str" | "include_bytes", "!") => {
                    cannot_have("`include!` and its like: paste the text")
                }
                ("[", "path", "=") => {
                    cannot_have("`#[path]`: put the module where Rust looks for it")
                }
                ("::", _, "::") => None,
                (_, name, "::") | ("use" | "crate", name, _) | ("[" | "::", name, "]") => {
                    self.lacking.get(name).cloned()
                }
                _ => None,
            });
        obstacles.unique().collect()
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// What compatible versions have in common: all up to the first number that is not 0.
fn series(version: &str) -> Vec<&str> {
    let numbers = version.trim_start_matches(['^', '~', '=']).split('.');
    numbers.take_while_inclusive(|number| *number == "0").collect()
}
