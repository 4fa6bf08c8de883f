//! Leaves out single imports, also where one `use` has several.

use super::items::{items, outline};
use super::tokens::Token;
use itertools::{Itertools, chain};

/// The code with only the imports that `keeps` picks by their words, as in `["a", "b", "as", "c"]`.
pub fn with_imports(code: &[Token], keeps: &dyn Fn(&[&str]) -> bool) -> Vec<Token> {
    let inside =
        |token: &Token| Token { inner: with_imports(&token.inner, keeps), ..token.clone() };
    // A module beside the import hides a crate of its name.
    let is_local = |first: &str| items(code).any(|item| outline(item) == ["mod", first, "{"]);
    let keeps_here = |path: &[&str]| keeps(path) || is_local(path[0]);
    let kept = items(code).filter_map(|item| match outline(item)[..] {
        ["use", .., ";"] => pruned(item, &[], &keeps_here),
        ["extern", "crate", name, ..] if !keeps(&[name]) => None,
        _ => Some(item.iter().map(inside).collect()),
    });
    kept.concat()
}

/// What stays of a `use`, or of one branch in the braces after `prefix`.
fn pruned(tree: &[Token], prefix: &[&str], keeps: &dyn Fn(&[&str]) -> bool) -> Option<Vec<Token>> {
    let own =
        outline(tree).into_iter().filter(|it| !["use", "::", "{", ",", ";", "self"].contains(it));
    let (path, mut tree) = (chain(prefix.to_vec(), own).collect_vec(), tree.to_vec());
    let Some(braces) = tree.iter_mut().find(|token| token.text == "{") else {
        return keeps(&path).then_some(tree);
    };
    let closing = braces.inner.pop();
    let branches = braces.inner.split_inclusive(|token| token.text == ",");
    braces.inner =
        chain(branches.flat_map(|branch| pruned(branch, &path, keeps)).flatten(), closing)
            .collect();
    (braces.inner.len() > 1).then_some(tree)
}
