//! The text of the single file: the binary, the library, and proconio for a site that lacks it.

use super::crates::{Crates, PROCONIO};
use crate::common::source_text::read_source;
use crate::joiner::imports::with_imports;
use crate::joiner::items::{items, outline, written_out};
use crate::joiner::join;
use crate::joiner::tokens::{Token, flat, parse, text_of, words};
use crate::trial::Trial;
use itertools::{Itertools, chain};
use serde_json::Value;
use std::path::Path;

const LIBRARY: &str = "contest_solutions";

/// The library's module that serves only this crate's programs.
const PLUMBING: &str = "cli";

/// The single file's text, and what in it may keep it from building. Each joined crate is cut to
/// what the binary needs, unless `is_whole`.
pub fn single_file(
    trial: &Trial,
    crates: &Crates,
    is_whole: bool,
) -> Result<(String, Vec<String>), String> {
    let with_crate = |program: &[Token], name: &str, source: &Path| {
        let root = read_crate(source, Some(PLUMBING))?;
        let mut others =
            chain(["std", "core", "alloc"], crates.names.iter().map(|it| &**it)).collect_vec();
        others.retain(|other| *other != name && !has_module(&root, other));
        parse(&join(program, name, &root, (!is_whole).then_some(&others)))
    };
    let source = trial.root.join(trial.source);
    let own = read_crate(&source, None)?;
    let mut file = own.clone();
    if uses(&file, LIBRARY) {
        file = with_crate(&file, LIBRARY, &trial.root.join("src/lib.rs"))?;
    }
    let obstacles = crates.obstacles(words(&file));
    file = with_imports(&file, &|path| crates.has(path));
    if let Some([manifest, source]) = crates.proconio.as_ref().filter(|_| uses(&file, PROCONIO)) {
        file = with_crate(&file, PROCONIO, source)?;
        file = parse(&compacted(&file, PROCONIO, &credit(manifest, source)?))?;
    }
    // A binary in one file that needs nothing stays as it is, with its tests.
    let as_written = read_source(&source)?;
    let has_modules =
        words(&parse(&as_written)?).windows(3).any(|it| matches!(it, ["mod", _, ";"]));
    let text = if has_modules || words(&file) != words(&own) { text_of(&file) } else { as_written };
    let fits = text.len() <= trial.builder.site.file_limit.0;
    Ok((if fits { text } else { compacted(&file, LIBRARY, "") }, obstacles))
}

/// The crate whose root is `source`, with all its modules but the one that is `left_out`.
fn read_crate(source: &Path, left_out: Option<&str>) -> Result<Vec<Token>, String> {
    let root = parse(&read_source(source)?)?;
    let is_left_out = |item| left_out.is_some_and(|name| outline(item) == ["mod", name, ";"]);
    let wanted = items(&root).filter(|item| !is_left_out(item)).collect_vec();
    written_out(&wanted.concat(), source.parent().unwrap_or(source))
}

/// Whether the code names a crate, and has no module of that name.
fn uses(code: &[Token], name: &str) -> bool {
    words(code).contains(&name) && !has_module(code, name)
}

fn has_module(code: &[Token], name: &str) -> bool {
    words(code).windows(2).contains(&["mod", name][..])
}

/// A comment with a crate's name, version, copyright and licence.
fn credit(manifest: &Path, source: &Path) -> Result<String, String> {
    let manifest: Value = toml::from_str(&read_source(manifest)?).map_err(|it| it.to_string())?;
    let [name, version, licence] =
        ["name", "version", "license"].map(|key| manifest["package"][key].as_str().unwrap_or("?"));
    let copyright =
        read_source(source)?.lines().filter(|it| it.starts_with("// Copyright")).join("\n");
    Ok(format!("// {name} {version}\n{copyright}\n// Licence: {licence}\n"))
}

/// The file's text with one module under `heading`, and without its comments and indentation.
fn compacted(file: &[Token], module: &str, heading: &str) -> String {
    let spaced = |(one, next): (&Token, &Token)| match format!("{}{}", one.after, next.before) {
        gap if gap.is_empty() => next.text.clone(),
        gap => format!("{}{}", if gap.contains('\n') { '\n' } else { ' ' }, next.text),
    };
    let is_code = |token: &&Token| !token.text.starts_with("//") && !token.text.starts_with("/*");
    let texts = items(file).map(|item| {
        if outline(item) != ["mod", module, "{"] {
            return text_of(item);
        }
        let rest = flat(item).into_iter().filter(is_code).tuple_windows().map(spaced).join("");
        format!("\n{heading}{}{rest}\n", item[0].text)
    });
    texts.collect()
}
