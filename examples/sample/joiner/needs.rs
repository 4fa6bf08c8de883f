//! Chooses what a program needs of a crate. A module is kept if a path in kept code leads through
//! it, and a re-export or an item at the crate's root if kept code has its name.

use super::imports::with_imports;
use super::items::{Item, all_items, body, is_marked, items, outline, with_body};
use super::tokens::{Token, are_in_one_path, words};
use itertools::Itertools;
use std::collections::HashSet;

/// The attributes by which an item acts without being named.
const ACTS_UNNAMED: [&str; 4] = ["global_allocator", "no_mangle", "export_name", "link_section"];

struct Needs<'a> {
    other_crates: &'a [&'a str],
    types: HashSet<&'a str>,
    /// What kept code mentions: a name `x`, a method `.x`, a module `x::`, or its contents `x::*`.
    mentions: HashSet<String>,
}

/// The part of the crate `root` that `program` needs.
pub fn needed(root: &[Token], program: &[Token], other_crates: &[&str]) -> Vec<Token> {
    let mut needs = Needs { other_crates, types: types_of(root), mentions: HashSet::new() };
    needs.note(program, false, other_crates.to_vec());
    loop {
        let (count, kept) = (needs.mentions.len(), needs.kept_of(root, true));
        needs.note(&kept, false, other_crates.to_vec());
        all_items(root).iter().for_each(|item| needs.mentions.extend(needs.implied_by(item)));
        if needs.mentions.len() == count {
            return kept;
        }
    }
}

impl Needs<'_> {
    fn has(&self, mention: impl AsRef<str>) -> bool {
        self.mentions.contains(mention.as_ref())
    }

    /// Notes what this code mentions, but for the paths that start at a `foreign` name.
    fn note<'a>(&mut self, code: &'a [Token], mut is_import: bool, mut foreign: Vec<&'a str>) {
        for path in code.chunk_by(|one, next| are_in_one_path(&one.text, &next.text)) {
            let names = path.iter().map(|it| &*it.text).filter(|it| *it != "::").collect_vec();
            self.mentions.extend(names.iter().skip(1).map(|method| format!(".{method}")));
            match names[..] {
                [] | [".", ..] => {}
                [word @ ("use" | ";")] => is_import = word == "use",
                // After `use std::io`, the path `io::stdin` is foreign too.
                [first, _, ..] if foreign.contains(&first) && first != "self" => {
                    foreign.extend(words(path))
                }
                [ref modules @ .., _] => {
                    let modules = if is_import { &names } else { modules };
                    self.mentions.extend(modules.iter().map(|module| format!("{module}::")));
                    self.mentions.extend(names.iter().map(|name| name.to_string()));
                    self.note(&path[path.len() - 1].inner, is_import, foreign.clone());
                }
            }
        }
    }

    /// A trait's name if its method is called, and a module's contents if any of them is needed.
    fn implied_by(&self, item: &Item) -> Option<String> {
        let is_called = |pair: &[&str]| pair[0] == "fn" && self.has(format!(".{}", pair[1]));
        let is_offered = |item: &Item| is_public(item) && !self.kept_of(item, true).is_empty();
        match outline(item)[..] {
            ["trait", name, ..] if words(item).windows(2).any(is_called) => Some(name.to_owned()),
            ["mod", name, _] if items(body(item)).any(is_offered) => Some(format!("{name}::*")),
            _ => None,
        }
    }

    /// What is kept of a module. Below the crate's root, only modules and re-exports can go.
    fn kept_of(&self, module: &[Token], is_root: bool) -> Vec<Token> {
        let keeps_import = |path: &[&str]| match *path {
            [first, ..] if self.other_crates.contains(&first) => true,
            [.., parent, "*"] => self.has(format!("{parent}::*")) || self.types.contains(parent),
            [.., name, "as", alias] => self.has(name) || self.has(alias),
            _ => path.last().is_none_or(|name| self.has(name)),
        };
        let kept = items(module).flat_map(|item| match outline(item)[..] {
            ["use", ..] if is_root || is_public(item) => with_imports(item, &keeps_import),
            [keyword, ..] if (is_root || keyword == "mod") && !self.keeps(item) => Vec::new(),
            _ => with_body(item, self.kept_of(body(item), false)),
        });
        kept.collect()
    }

    fn keeps(&self, item: &Item) -> bool {
        let is_asked_for = match outline(item)[..] {
            ["mod", name, _] => self.has(format!("{name}::")) || self.serves_others(item),
            ["const", "fn", name, ..] | ["macro_rules", "!", name, ..] => self.has(name),
            ["fn" | "const" | "static", name, ..] => self.has(name) || name == "_",
            ["struct" | "enum" | "union" | "type" | "trait", name, ..] => self.has(name),
            _ => self.types_in_heading(item).all(|name| self.has(name)),
        };
        is_asked_for || words(item).iter().any(|word| ACTS_UNNAMED.contains(word))
    }

    /// Whether a module gives kept code a macro, or an `impl` for the types of other modules.
    fn serves_others(&self, module: &Item) -> bool {
        let own_types = types_of(module);
        all_items(module).into_iter().any(|item| match outline(item)[..] {
            ["macro_rules", "!", name, ..] => is_marked(module, "macro_use") && self.has(name),
            ["impl", ..] => {
                let types: HashSet<_> = self.types_in_heading(item).collect();
                !types.is_empty() && types.is_disjoint(&own_types) && self.keeps(item)
            }
            _ => false,
        })
    }

    fn types_in_heading<'a>(&self, item: &'a Item) -> impl Iterator<Item = &'a str> {
        outline(item).into_iter().filter(|word| self.types.contains(word))
    }
}

/// The names of the types and traits that a module defines, at any depth.
fn types_of(module: &[Token]) -> HashSet<&str> {
    let name = |item| match outline(item)[..] {
        ["struct" | "enum" | "union" | "type" | "trait", name, ..] => Some(name),
        _ => None,
    };
    all_items(module).into_iter().filter_map(name).collect()
}

fn is_public(item: &Item) -> bool {
    item.iter().any(|token| token.text == "pub")
}
