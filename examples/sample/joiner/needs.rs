//! Chooses what a program needs of a crate. A module is kept if a path in kept code leads through
//! it, and a re-export or an item at the crate's root if kept code has its name.

use super::imports::{path_of, pruned};
use super::mentions::{Mention, mentions};
use super::syntax::items::{Binds, Import, Item, Kind, Visibility};
use super::syntax::source::{Edit, Source};
use super::syntax::tokens::Tokens;
use std::collections::HashSet;

/// The attributes by which an item acts without being named.
const ACTS_UNNAMED: [&str; 4] = ["global_allocator", "no_mangle", "export_name", "link_section"];

struct Needs<'a> {
    source: &'a Source,
    other_crates: &'a [&'a str],
    /// The names of the crate's types and traits.
    types: HashSet<&'a str>,
    /// What kept code mentions.
    mentions: HashSet<Mention>,
}

/// The part of the crate `source` that `program` needs.
pub fn needed(source: &Source, program: &Source, other_crates: &[&str]) -> Result<Source, String> {
    let types = types_of(&source.root);
    let mut needs =
        Needs { source, other_crates, types, mentions: mentions(&program.tokens, other_crates) };
    loop {
        let count = needs.mentions.len();
        let kept = source.edited(needs.cuts_at_the_root());
        needs.mentions.extend(mentions(&Tokens::new(kept.clone())?, other_crates));
        for item in source.root.with_descendants() {
            needs.mentions.extend(needs.implied_by(item));
        }
        if needs.mentions.len() == count {
            return Source::read(kept);
        }
    }
}

impl Needs<'_> {
    fn has(&self, mention: fn(String) -> Mention, name: &str) -> bool {
        self.mentions.contains(&mention(name.to_owned()))
    }

    /// A trait's name if its method is called, and a module's contents if any of them is needed.
    fn implied_by(&self, item: &Item) -> Option<Mention> {
        let is_called = |it: &Item| it.name().is_some_and(|name| self.has(Mention::Member, name));
        let is_offered = |it: &Item| it.visibility != Visibility::Private && self.keeps(it);
        match &item.kind {
            Kind::Trait { name, .. } if item.children.iter().any(is_called) => {
                Some(Mention::Name(name.clone()))
            }
            Kind::Module { name } if item.children.iter().any(is_offered) => {
                Some(Mention::ContentsOf(name.clone()))
            }
            _ => None,
        }
    }

    fn cuts_at_the_root(&self) -> Vec<Edit> {
        self.source.root.children.iter().flat_map(|item| self.cuts_of(item)).collect()
    }

    /// The edits that remove an item, or else what is not needed inside it.
    fn cuts_of(&self, item: &Item) -> Vec<Edit> {
        // Below the crate's root, only modules and re-exports can go.
        let can_go = |child: &&Item| {
            let is_a_reexport = child.kind == Kind::Use && child.visibility != Visibility::Private;
            child.is_a_module() || is_a_reexport
        };
        match item.kind {
            Kind::Use => pruned(self.source, item, &|import| self.keeps_import(import)),
            _ if !self.keeps(item) => vec![self.source.remove(item)],
            Kind::Module { .. } => {
                item.children.iter().filter(can_go).flat_map(|it| self.cuts_of(it)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn keeps_import(&self, import: &Import) -> bool {
        let path = path_of(self.source, import);
        let (Some(first), Some(last)) = (path.first(), path.last()) else { return true };
        let is_asked_for = match &import.binds {
            Binds::Glob => self.has(Mention::ContentsOf, last) || self.types.contains(last),
            Binds::Name(alias) => self.has(Mention::Name, last) || self.has(Mention::Name, alias),
        };
        is_asked_for || self.other_crates.contains(first)
    }

    fn keeps(&self, item: &Item) -> bool {
        let is_asked_for = match (&item.kind, item.name()) {
            (Kind::Use, _) => item.children.iter().any(|branch| self.keeps(branch)),
            (Kind::Import(import), _) => self.keeps_import(import),
            (Kind::Module { name } | Kind::ModuleInFile { name }, _) => {
                self.has(Mention::Module, name) || self.serves_others(item)
            }
            (Kind::ExternCrate { .. }, _) | (_, Some("_")) => true,
            (_, Some(name)) => self.has(Mention::Name, name),
            (_, None) => self.types_in_heading(item).all(|name| self.has(Mention::Name, name)),
        };
        let mut words = self.source.tokens.words(item.span.clone());
        is_asked_for || words.any(|word| ACTS_UNNAMED.contains(&word))
    }

    /// Whether a module gives kept code a macro, or an `impl` for the types of other modules.
    fn serves_others(&self, module: &Item) -> bool {
        let own_types = types_of(module);
        module.with_descendants().into_iter().any(|item| match &item.kind {
            Kind::Macro { name } => {
                module.has_attribute("macro_use") && self.has(Mention::Name, name)
            }
            Kind::Impl { .. } => {
                let types: HashSet<_> = self.types_in_heading(item).collect();
                !types.is_empty() && types.is_disjoint(&own_types) && self.keeps(item)
            }
            _ => false,
        })
    }

    fn types_in_heading(&self, item: &Item) -> impl Iterator<Item = &str> {
        let tokens = &self.source.tokens;
        let words = tokens.outermost(item.span.clone()).map(|at| tokens.word(at));
        words.filter(|word| self.types.contains(word))
    }
}

/// The names of the types and traits that a module defines, at any depth.
fn types_of(module: &Item) -> HashSet<&str> {
    let names = module.children.iter().flat_map(|item| match &item.kind {
        Kind::Type { name, .. } | Kind::Alias { name } | Kind::Trait { name, .. } => {
            HashSet::from([name.as_str()])
        }
        Kind::Module { .. } => types_of(item),
        _ => HashSet::new(),
    });
    names.collect()
}
