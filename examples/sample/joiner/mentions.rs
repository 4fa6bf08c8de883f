//! Finds the names that code mentions, and the part that each plays there.

use super::syntax::tokens::{Span, TokenKind, Tokens};
use itertools::Itertools;
use std::collections::HashSet;

/// The keywords after which `::` starts a path.
const BEFORE_A_PATH: [&str; 11] =
    ["use", "as", "in", "impl", "for", "dyn", "mut", "let", "if", "match", "return"];

#[derive(Hash, PartialEq, Eq)]
pub enum Mention {
    /// `x`, alone or in a path.
    Name(String),
    /// `.x` or `T::x`.
    Member(String),
    /// `x::`, or `x` in an import.
    Module(String),
    /// Something that the module `x` offers.
    ContentsOf(String),
}

/// What a text mentions, but for the paths that start at one of `other_crates`.
pub fn mentions(tokens: &Tokens, other_crates: &[&str]) -> HashSet<Mention> {
    let mut found = HashSet::new();
    let context = Context { is_in_an_import: false, foreign: other_crates.to_vec() };
    collect(tokens, tokens.all(), context, &mut found);
    found
}

/// What the code above a path says of it.
#[derive(Clone)]
struct Context<'a> {
    is_in_an_import: bool,
    /// The names at which a path leaves for another crate.
    foreign: Vec<&'a str>,
}

fn collect<'a>(tokens: &'a Tokens, span: Span, mut at: Context<'a>, found: &mut HashSet<Mention>) {
    let outermost = tokens.outermost(span).collect_vec();
    for path in outermost.chunk_by(|_, &next| goes_on_with_a_path(tokens, next)) {
        let last = path[path.len() - 1];
        let names = path.iter().map(|&it| tokens.word(it)).filter(|it| *it != "::").collect_vec();
        found.extend(names.iter().skip(1).map(|name| Mention::Member(name.to_string())));
        match names[..] {
            [] | [".", ..] => {}
            [word @ ("use" | ";")] => at.is_in_an_import = word == "use",
            // After `use std::io`, the path `io::stdin` is foreign too.
            [first, _, ..] if at.foreign.contains(&first) && first != "self" => {
                at.foreign.extend(tokens.words(path[0]..tokens.after(last)))
            }
            [ref modules @ .., _] => {
                let modules = if at.is_in_an_import { &names } else { modules };
                found.extend(modules.iter().map(|name| Mention::Module(name.to_string())));
                found.extend(names.iter().map(|name| Mention::Name(name.to_string())));
                collect(tokens, tokens.inside(last), at.clone(), found);
            }
        }
    }
}

/// Whether a token belongs to the same path as the one before it. `.count` counts as a path.
pub fn goes_on_with_a_path(tokens: &Tokens, at: usize) -> bool {
    let before = tokens.word_before(at);
    let is_a_word = |at| tokens.is(at, TokenKind::Word) || tokens.is(at, TokenKind::Variable);
    let follows_a_name = at > 0 && is_a_word(at - 1) && !BEFORE_A_PATH.contains(&before);
    before == "::" || before == "." || (follows_a_name && tokens.word(at) == "::")
}
