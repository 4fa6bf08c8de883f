//! Makes one text of a crate's files, without its tests.

use super::syntax::items::{Attribute, Item, Kind};
use super::syntax::source::{Edit, Source};
use crate::common::source_text::read_source;
use std::path::Path;

/// The crate whose root is `file`, with all its modules but the one that is `left_out`.
pub fn read_crate(file: &Path, left_out: Option<&str>) -> Result<Source, String> {
    Source::read(written_out(file, file.parent().unwrap_or(file), left_out)?)
}

/// The text of a file, with each `mod x;` written out from its own file in `folder`.
fn written_out(file: &Path, folder: &Path, left_out: Option<&str>) -> Result<String, String> {
    let source = Source::read(read_source(file)?)?;
    let edits = edits_of(&source, &source.root, folder, left_out)?;
    Ok(source.edited(edits))
}

fn edits_of(
    source: &Source,
    module: &Item,
    folder: &Path,
    left_out: Option<&str>,
) -> Result<Vec<Edit>, String> {
    let mut edits = Vec::new();
    for item in &module.children {
        match &item.kind {
            Kind::Header => {}
            _ if item.attributes.iter().any(|it| marks_a_test(source, it)) => {
                edits.push(source.remove(item));
            }
            Kind::ModuleInFile { name } if left_out == Some(name) => {
                edits.push(source.remove(item))
            }
            Kind::ModuleInFile { name } => {
                edits.extend(write_out(source, item, &folder.join(name))?)
            }
            Kind::Module { name } => {
                edits.extend(edits_of(source, item, &folder.join(name), None)?)
            }
            _ => {}
        }
    }
    Ok(edits)
}

/// The edit that puts a module's file in place of its `;`. `folder` is that of its own modules.
fn write_out(source: &Source, module: &Item, folder: &Path) -> Result<Option<Edit>, String> {
    let files = [folder.with_extension("rs"), folder.join("mod.rs")];
    // One that stays as it is may be under a false `cfg`. If not, the compiler tells.
    let file = files.iter().find(|file| file.is_file() && !module.has_attribute("path"));
    let Some(file) = file else { return Ok(None) };
    let body = format!(" {{\n{}\n}}", written_out(file, folder, None)?.trim_end());
    Ok(Some(source.replace(module.span.end - 1..module.span.end, body)))
}

fn marks_a_test(source: &Source, Attribute { name, arguments, .. }: &Attribute) -> bool {
    let starts_with = |words| source.tokens.reads(arguments.start, words);
    name == "test"
        || name == "cfg" && (starts_with(&["test"]) || starts_with(&["all", "(", "test"]))
}
