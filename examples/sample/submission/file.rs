//! The text of the single file: the binary, the library, and proconio for a site that lacks it.

use super::crates::{CrateFiles, Crates, PROCONIO};
use crate::common::source_text::read_source;
use crate::joiner::modules::read_crate;
use crate::joiner::syntax::compact::compacted;
use crate::joiner::syntax::items::Kind;
use crate::joiner::syntax::source::{Edit, Source};
use crate::joiner::{Crate, Extent, imports, join};
use crate::trial::Trial;
use itertools::{Itertools, chain};
use serde_json::Value;
use std::path::Path;

const LIBRARY: &str = "contest_solutions";

/// The library's module that serves only this crate's programs.
const PLUMBING: &str = "cli";

/// A problem as one file, which may not build.
pub struct SingleFile {
    pub text: String,
    /// A sentence on each thing in the text that may keep it from building.
    pub obstacles: Vec<String>,
}

pub fn single_file(trial: &Trial, crates: &Crates, extent: Extent) -> Result<SingleFile, String> {
    let with_crate = |program: &Source, name: &str, root: &Path| {
        let source = read_crate(root, Some(PLUMBING))?;
        let others = chain(["std", "core", "alloc"], crates.names.iter().map(String::as_str));
        let others = others.filter(|other| *other != name && !has_module(&source, other)).collect();
        join(program, &Crate { name, source, others }, extent)
    };
    let path = trial.root.join(trial.source);
    let own = read_crate(&path, None)?;
    let mut file = Source::read(own.text())?;
    if uses(&file, LIBRARY) {
        file = with_crate(&file, LIBRARY, &trial.root.join("src/lib.rs"))?;
    }
    let obstacles = crates.obstacles(&file.tokens);
    file = Source::read(file.edited(imports::without(&file, &file.root, &|it| crates.lacks(it))))?;
    if let Some(proconio) = crates.proconio.as_ref().filter(|_| uses(&file, PROCONIO)) {
        file = with_crate(&file, PROCONIO, &proconio.root)?;
        file = Source::read(with_compact_module(&file, PROCONIO, &credit(proconio)?))?;
    }
    // A binary in one file that needs nothing stays as it is, with its tests.
    let as_written = Source::read(read_source(&path)?)?;
    let items = as_written.root.with_descendants();
    let is_one_file = !items.iter().any(|item| matches!(item.kind, Kind::ModuleInFile { .. }));
    let text = if is_one_file && file.text() == own.text() { &as_written } else { &file }.text();
    let fits = text.len() <= trial.builder.site.file_limit.value;
    let text = if fits { text.to_owned() } else { with_compact_module(&file, LIBRARY, "") };
    Ok(SingleFile { text, obstacles })
}

/// Whether the code names a crate, and has no module of that name.
fn uses(code: &Source, name: &str) -> bool {
    code.tokens.words(code.tokens.all()).contains(&name) && !has_module(code, name)
}

fn has_module(code: &Source, name: &str) -> bool {
    code.tokens.all().any(|at| code.tokens.reads(at, &["mod", name]))
}

/// A comment with a crate's name, version, copyright and licence.
fn credit(CrateFiles { manifest, root }: &CrateFiles) -> Result<String, String> {
    let manifest: Value = toml::from_str(&read_source(manifest)?).map_err(|it| it.to_string())?;
    let [name, version, licence] =
        ["name", "version", "license"].map(|key| manifest["package"][key].as_str().unwrap_or("?"));
    let copyright =
        read_source(root)?.lines().filter(|it| it.starts_with("// Copyright")).join("\n");
    Ok(format!("// {name} {version}\n{copyright}\n// Licence: {licence}\n"))
}

/// The file's text with one module under `heading`, and without its comments and indentation.
fn with_compact_module(file: &Source, name: &str, heading: &str) -> String {
    let mut items = file.root.children.iter();
    let module = items.find(|item| item.is_a_module() && item.name() == Some(name));
    file.edited(module.map(|module| {
        let text = format!("\n{heading}{}\n", compacted(&file.tokens, module.span.clone()));
        Edit { text, ..file.remove(module) }
    }))
}
