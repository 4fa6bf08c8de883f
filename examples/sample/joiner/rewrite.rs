//! Rewrites the paths whose meaning changes when a crate becomes the module `crate::NAME`.

use super::items::{Item, is_marked};
use super::tokens::{Token, are_in_one_path, flat, words};
use std::slice;

/// The text of an item inside the crate `name`, or outside it. Calls of `macros` get a path.
pub fn rewritten(item: &Item, is_inside: bool, name: &str, macros: &[&str]) -> String {
    // In an exported macro, a bare `crate` means the caller's.
    let means_this_crate = is_inside && !is_marked(item, "macro_export");
    let is_export = |token: &Token| is_inside && is_marked(slice::from_ref(token), "macro_export");
    let item: Vec<_> = item.iter().filter(|token| !is_export(token)).cloned().collect();
    let (words, module) = (words(&item), format!("crate::{name}"));
    let spelling = |before: &[&str], rest: &[&str]| match (before, rest) {
        ([.., "$"], ["crate", ..]) if is_inside => Some(module.clone()),
        ([.., "$" | "extern"], _) => None,
        ([.., previous], [word, ..]) if are_in_one_path(previous, word) => None,
        ([.., "pub", "("], ["crate", ")", ..]) if means_this_crate => Some(format!("in {module}")),
        (_, ["crate", ..]) if means_this_crate => Some(module.clone()),
        // A macro is no longer public, so no import of it may be.
        (_, ["pub", "use", ..]) => Some("pub(crate)".into()),
        (_, ["::", first, ..]) if *first == name => Some("crate::".into()),
        (_, [first, "::", ..]) | ([.., "use"], [first, ..]) if *first == name => {
            Some(module.clone())
        }
        (_, [called, "!", ..]) if macros.contains(called) => Some(format!("{module}::{called}")),
        _ => None,
    };
    let tokens = flat(&item).into_iter().enumerate().map(|(at, token)| {
        let text = spelling(&words[..at], &words[at..]).unwrap_or(token.text.clone());
        format!("{}{text}{}", token.before, token.after)
    });
    tokens.collect()
}
