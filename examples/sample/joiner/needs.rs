//! Chooses what a binary needs of the library. A module, a re-export or an item of `lib.rs` is
//! kept if kept code has one of its names as a word. Keeping too much is harmless.

use super::items::Item;
use itertools::{Itertools, chain};
use std::collections::HashSet;

const TYPES: [&str; 5] = ["struct", "enum", "union", "type", "trait"];
const OTHER_DEFINITIONS: [&str; 5] = ["mod", "fn", "const", "static", "macro_rules"];

/// The text of what is kept, for a binary with these words.
pub fn needed<'a>(library: &'a [Item], mut words: HashSet<&'a str>) -> String {
    let all = library.iter().flat_map(Item::and_all_inside).collect_vec();
    loop {
        let count = words.len();
        // A call names no trait, but only its method.
        let traits = all.iter().filter(|it| it.keyword() == "trait");
        let called = traits.filter(|it| methods(it).any(|method| words.contains(method)));
        words.extend(called.flat_map(|it| names(it)).collect_vec());
        let is_asked_for = |item: &Item| {
            let ways = ways_to_ask_for(item, &all);
            ways.is_empty() || ways.iter().any(|word| words.contains(word))
        };
        let asked_for = library.iter().filter(|item| is_asked_for(item));
        let kept = asked_for.flat_map(|item| kept_of(item, &is_asked_for)).collect_vec();
        words.extend(kept.iter().flat_map(|item| tokens(item)));
        if words.len() == count {
            return kept.iter().map(|item| &item.text).join("");
        }
    }
}

/// A module is kept whole, but for its own modules and re-exports.
fn kept_of<'a>(item: &'a Item, is_asked_for: &impl Fn(&Item) -> bool) -> Vec<&'a Item> {
    let may_go = |it: &Item| it.keyword() == "mod" || (it.keyword() == "use" && it.is_public);
    let inner = item.inner.iter().filter(|it| !may_go(it) || is_asked_for(it));
    chain([item], inner.flat_map(|it| kept_of(it, is_asked_for))).collect()
}

/// With none, it is always kept.
fn ways_to_ask_for<'a>(item: &'a Item, all: &[&'a Item]) -> Vec<&'a str> {
    match item.keyword() {
        "mod" => chain(names(item), reach_of(item, all)).collect(),
        "impl" => types_in_heading(item, all),
        "use" => imports_from_the_library(item, all),
        _ => names(item),
    }
}

fn imports_from_the_library<'a>(import: &'a Item, all: &[&'a Item]) -> Vec<&'a str> {
    let modules = |name| all.iter().filter(move |it| it.tokens == ["mod", name]);
    let first = tokens(import).nth(1).unwrap_or("");
    if !["crate", "self", "super", "{"].contains(&first) && modules(first).count() == 0 {
        return Vec::new();
    }
    let globs = tokens(import).tuple_windows().filter(|&(_, _, _, last)| last == "*");
    let inside = globs.flat_map(|(name, ..)| modules(name)).flat_map(|it| it.and_all_inside());
    chain(names(import), inside.filter(|it| it.is_public).flat_map(names)).collect()
}

/// What a module gives to code that never names it: macros, and methods for others' types.
fn reach_of<'a>(module: &'a Item, all: &[&'a Item]) -> Vec<&'a str> {
    let inside = module.and_all_inside();
    let is_given = |it: &Item| it.has("[macro_export]") || module.has("[macro_use]");
    let macros = inside.iter().filter(|it| it.keyword() == "macro_rules" && is_given(it));
    let impls = inside.iter().filter(|it| matches!(it.keyword(), "impl" | "macro_rules"));
    let for_others = impls.filter(|it| types_in_heading(it, &inside).is_empty());
    chain(macros.flat_map(|it| names(it)), for_others.flat_map(|it| types_in_heading(it, all)))
        .collect()
}

/// Those in the heading of its first `impl` that one of `items` defines.
fn types_in_heading<'a>(item: &'a Item, items: &[&'a Item]) -> Vec<&'a str> {
    let heading =
        tokens(item).skip_while(|&it| it != "impl").take_while(|&it| it != "{").collect_vec();
    let types = items.iter().filter(|it| TYPES.contains(&it.keyword())).flat_map(|it| names(it));
    types.filter(|name| heading.contains(name)).collect()
}

/// Those that it defines or imports.
fn names(item: &Item) -> Vec<&str> {
    let is_a_name = |token: &&str| {
        let is_a_word = token.starts_with(|it: char| it.is_alphabetic() || it == '_');
        is_a_word && !["fn", "unsafe", "mut", "as"].contains(token)
    };
    if item.keyword() == "use" {
        let ends_of_paths = tokens(item).skip(1).tuple_windows().filter(|&(_, next)| next != ":");
        ends_of_paths.map(|(token, _)| token).filter(is_a_name).collect()
    } else if chain(TYPES, OTHER_DEFINITIONS).contains(&item.keyword()) {
        tokens(item).skip(1).find(is_a_name).into_iter().collect()
    } else {
        Vec::new()
    }
}

fn methods(item: &Item) -> impl Iterator<Item = &str> {
    tokens(item).tuple_windows().filter_map(|(keyword, name)| (keyword == "fn").then_some(name))
}

fn tokens(item: &Item) -> impl Iterator<Item = &str> {
    item.tokens.iter().map(String::as_str)
}
