//! The text of the single file: the binary and the library.

use super::crates::Crates;
use crate::joiner::imports::with_imports;
use crate::joiner::items::{items, outline, written_out};
use crate::joiner::join;
use crate::joiner::tokens::{Token, parse, text_of, words};
use crate::problem::read_source;
use crate::trial::Trial;
use itertools::{Itertools, chain};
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
    // A binary in one file that needs nothing stays as it is, with its tests.
    let as_written = read_source(&source)?;
    let has_modules =
        words(&parse(&as_written)?).windows(3).any(|it| matches!(it, ["mod", _, ";"]));
    let text = if has_modules || words(&file) != words(&own) { text_of(&file) } else { as_written };
    Ok((text, obstacles))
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
