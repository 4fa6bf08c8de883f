//! Numbers the items of all crates, so that one can refer to another.

use crate::joiner::crates::Crate;
use crate::joiner::syntax::items::{Binds, Item, Kind};
use crate::joiner::syntax::mentions::{Mentions, Path, Usage};
use crate::joiner::syntax::tokens::{Span, Tokens};
use itertools::{Itertools, chain};
use std::iter::successors;
use std::ops::Index;

/// The number of a part. The numbers follow the order of the text, so a parent's is the lower.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(usize);

/// The root of the binary, which is the first crate.
pub const BINARY: Id = Id(0);

/// An item in its place. Each part is kept in the file or left out.
pub struct Part<'a> {
    pub item: &'a Item,
    pub home: &'a Crate,
    /// The root module of the part's crate.
    pub root: Id,
    pub parent: Option<Id>,
    pub children: Vec<Id>,
    /// What the part's own code mentions, without that of its children.
    pub mentions: Mentions<'a>,
}

pub struct Parts<'a> {
    list: Vec<Part<'a>>,
    /// The root module of each crate.
    pub roots: Vec<Id>,
}

impl<'a> Index<Id> for Parts<'a> {
    type Output = Part<'a>;

    fn index(&self, Id(number): Id) -> &Part<'a> {
        &self.list[number]
    }
}

impl<'a> Parts<'a> {
    pub fn of(crates: &'a [Crate]) -> Self {
        let mut parts = Self { list: Vec::new(), roots: Vec::new() };
        for home in crates {
            let root = parts.add(&home.source.root, home, None);
            parts.roots.push(root);
        }
        parts
    }

    fn add(&mut self, item: &'a Item, home: &'a Crate, parent: Option<Id>) -> Id {
        let id = Id(self.list.len());
        let root = parent.map_or(id, |parent| self[parent].root);
        let mentions = Mentions::of(&home.source.tokens, own_code(item));
        self.list.push(Part { item, home, root, parent, children: Vec::new(), mentions });
        let children = item.children.iter().map(|child| self.add(child, home, Some(id))).collect();
        self.list[id.0].children = children;
        id
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.list.len()).map(Id)
    }

    /// A part, its parent, and so on up to the root of its crate.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(Some(id), |&id| self[id].parent)
    }

    /// A part and all parts inside it.
    pub fn descendants(&self, id: Id) -> Vec<Id> {
        chain([id], self[id].children.iter().flat_map(|&child| self.descendants(child))).collect()
    }

    /// The parts whose names a part's code sees: itself, and those around it up to its module.
    pub fn scopes(&self, id: Id) -> impl Iterator<Item = Id> {
        self.ancestors(id).take_while_inclusive(|&id| !self[id].item.is_a_module())
    }

    /// The innermost module around a part, or the part itself if it is a module.
    pub fn module_of(&self, id: Id) -> Id {
        self.scopes(id).last().unwrap_or(id)
    }

    pub fn is_in_a_module(&self, id: Id) -> bool {
        self[id].parent.is_some_and(|parent| self[parent].item.is_a_module())
    }

    /// Whether a part has code that is built where it stands. A macro's is built in its calls.
    pub fn has_code_in_place(&self, id: Id) -> bool {
        self[id].item.has_code() && !self.is_in_a_macro(id)
    }

    /// Whether a part is a macro, or inside one.
    pub fn is_in_a_macro(&self, id: Id) -> bool {
        self.scopes(id).any(|scope| self[scope].item.is_a_macro())
    }

    /// The whole `use` for one of its imports. Any other part is its own statement.
    pub fn statement_of(&self, id: Id) -> Id {
        let uses = self.ancestors(id).skip(1).take_while(|&id| self[id].item.kind == Kind::Use);
        uses.last().unwrap_or(id)
    }

    /// The macro with `#[macro_export]` that a part is, or is inside of.
    pub fn exported_macro_around(&self, id: Id) -> Option<Id> {
        self.scopes(id).find(|&id| self[id].item.is_an_exported_macro())
    }
}

impl<'a> Part<'a> {
    pub fn tokens(&self) -> &'a Tokens {
        &self.home.source.tokens
    }

    /// The path of an import. `None` for any other part.
    pub fn imported_path(&self) -> Option<Path<'a>> {
        let Kind::Import(import) = &self.item.kind else { return None };
        let usage = if import.binds == Binds::Glob { Usage::Prefix } else { Usage::Import };
        Some(Path::of_import(self.tokens(), &import.path, usage))
    }
}

/// The tokens of an item that are code, and in none of its children.
fn own_code(item: &Item) -> Vec<Span> {
    if !item.has_code() {
        return Vec::new();
    }
    let children = item.children.iter().flat_map(|child| [child.span.start, child.span.end]);
    let bounds = chain!([item.span.start], children, [item.span.end]);
    bounds.tuples().map(|(start, end)| start..end).collect()
}
