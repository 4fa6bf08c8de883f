//! Makes one text of a crate's files, without the items whose `cfg` is false.

use super::syntax::cfg::{Truth, asks_for_one_of, truth_of};
use super::syntax::items::{Attribute, Item, Kind};
use super::syntax::source::{Edit, Source};
use crate::common::source_text::read_source;
use std::path::Path;

/// How a crate's files are read.
#[derive(Clone, Copy, Default)]
pub struct Settings<'a> {
    /// The crate's features that are on.
    pub features: &'a [&'a str],
    /// The name of a module at the crate's root that is not wanted.
    pub left_out: Option<&'a str>,
}

/// The text of the crate whose root is `file`. Its features are decided, so it needs none.
pub fn crate_text(file: &Path, settings: Settings) -> Result<String, String> {
    let text = written_out(file, file.parent().unwrap_or(file), settings)?;
    Ok(text.unwrap_or_default())
}

/// The text of a module's file, with each `mod x;` written out from its own file in `folder`.
/// `None` if the file has a false `#![cfg(...)]`.
fn written_out(file: &Path, folder: &Path, settings: Settings) -> Result<Option<String>, String> {
    let source = Source::read(read_source(file)?)?;
    if is_off(&source, &source.root, settings) {
        return Ok(None);
    }
    let mut edits = edits_inside(&source, &source.root, folder, settings)?;
    // The single file has no features, so a condition must not ask for one that is on.
    let features =
        source.tokens.all().filter(|&at| asks_for_one_of(&source.tokens, at, settings.features));
    edits.extend(features.map(|at| source.replace(at..at + 3, "all()")));
    Ok(Some(source.edited(edits)))
}

/// Whether an item is a test, or under a `cfg` that is false.
fn is_off(source: &Source, item: &Item, settings: Settings) -> bool {
    let truth = |attribute| truth_of(&source.tokens, attribute, settings.features);
    item.attributes.iter().any(|attribute| truth(attribute) == Some(Truth::False))
}

/// Whether a module's files may lie elsewhere, by `#[path]` or by that inside `#[cfg_attr]`.
fn has_a_path(source: &Source, module: &Item) -> bool {
    let mut tokens = module.attributes.iter().flat_map(|attribute| attribute.span.clone());
    tokens.any(|at| source.tokens.reads(at, &["path", "="]))
}

/// The edits that decide the `cfg`s and write out the modules in an item, at any depth.
fn edits_inside(
    source: &Source,
    parent: &Item,
    folder: &Path,
    settings: Settings,
) -> Result<Vec<Edit>, String> {
    let holds =
        |cfg: &&Attribute| truth_of(&source.tokens, cfg, settings.features) == Some(Truth::True);
    let below = Settings { left_out: None, ..settings };
    let mut edits = Vec::new();
    for item in &parent.children {
        edits.extend(item.cfgs().filter(holds).map(|cfg| source.remove_code(cfg.span.clone())));
        match &item.kind {
            _ if is_off(source, item, settings) => edits.push(source.remove(item)),
            Kind::Module { .. } | Kind::ModuleInFile { .. } if has_a_path(source, item) => {}
            Kind::ModuleInFile { name } if settings.left_out == Some(name) => {
                edits.push(source.remove(item));
            }
            Kind::ModuleInFile { name } => {
                edits.extend(write_out(source, item, &folder.join(name), below)?);
            }
            Kind::Module { name } => {
                edits.extend(edits_inside(source, item, &folder.join(name), below)?);
            }
            _ => edits.extend(edits_inside(source, item, folder, below)?),
        }
    }
    Ok(edits)
}

/// The edit that puts a module's file in place of its `;`. `folder` is that of its own modules.
fn write_out(
    source: &Source,
    module: &Item,
    folder: &Path,
    settings: Settings,
) -> Result<Option<Edit>, String> {
    let files = [folder.with_extension("rs"), folder.join("mod.rs")];
    // A module with no such file may be under a `cfg` that is false. If not, the compiler tells.
    let Some(file) = files.iter().find(|file| file.is_file()) else { return Ok(None) };
    let semicolon = module.span.end - 1..module.span.end;
    Ok(Some(match written_out(file, folder, settings)? {
        Some(body) => source.replace(semicolon, format!(" {{\n{}\n}}", body.trim_end())),
        None => source.remove(module),
    }))
}
