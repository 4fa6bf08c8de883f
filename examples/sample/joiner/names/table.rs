//! The table of what each name means in each scope.

use super::parts::{Id, Parts};
pub use crate::joiner::syntax::definitions::Namespace;
use std::collections::{HashMap, HashSet};
use std::ops::Index;

/// The name under which a scope holds a glob whose names are not copied into it. That is one whose
/// names are unknown, as `std::cmp::*`, or a private one: each module may have `use crate::*`.
pub const ANY_NAME: &str = "*";

pub const NAMESPACES: [Namespace; 3] = [Namespace::Types, Namespace::Values, Namespace::Macros];

/// What a name stands for.
#[derive(Clone, Copy, Hash, PartialEq, Eq)]
pub enum Target<'a> {
    /// An item of a joined crate, or the call of a macro that defines the item.
    Part(Id),
    /// Something of `std`, or of a crate that the site has.
    OnTheSite,
    /// Something of the crate or procedural macro of this name, which the site lacks.
    Lacking(&'a str),
}

impl Target<'_> {
    pub fn part(self) -> Option<Id> {
        if let Self::Part(id) = self { Some(id) } else { None }
    }

    pub fn is_lacking(self) -> bool {
        matches!(self, Self::Lacking(_))
    }

    /// The module that this is, if it is one of a joined crate.
    pub fn module(self, parts: &Parts) -> Option<Id> {
        self.part().filter(|&id| parts[id].item.is_a_module())
    }
}

/// One meaning of a name in one scope.
#[derive(Clone, Copy, Hash, PartialEq, Eq)]
pub struct Binding<'a> {
    pub scope: Id,
    pub name: &'a str,
    pub namespace: Namespace,
    pub target: Target<'a>,
    /// The item or the import that gives the name this meaning.
    pub binder: Id,
    /// The part that calls the macro in which the binder stands, if it stands in one.
    pub caller: Option<Id>,
    /// The module outside which the name cannot be seen. `None` if it is public.
    pub private_to: Option<Id>,
    /// Whether the binder surely binds this name. One under a `cfg` or in a macro may not, and a
    /// glob gives way to any other.
    pub is_certain: bool,
}

/// The number of a binding.
#[derive(Clone, Copy, Hash, PartialEq, Eq)]
pub struct BindingId(usize);

/// A scope whose names can be used from some place.
#[derive(Clone)]
pub struct View {
    pub scope: Id,
    /// The part from which a name of the scope must be visible.
    pub viewer: Id,
    /// The private globs that lead to the scope.
    pub globs: Vec<BindingId>,
}

#[derive(Default)]
pub struct Table<'a> {
    list: Vec<Binding<'a>>,
    known: HashSet<Binding<'a>>,
    by_scope: HashMap<Id, Vec<BindingId>>,
    by_name: HashMap<(Id, &'a str), Vec<BindingId>>,
    /// For each binding that a glob has copied from another scope, the binding there.
    originals: HashMap<BindingId, BindingId>,
}

impl<'a> Index<BindingId> for Table<'a> {
    type Output = Binding<'a>;

    fn index(&self, BindingId(number): BindingId) -> &Binding<'a> {
        &self.list[number]
    }
}

impl<'a> Table<'a> {
    /// Adds a binding, unless the table has it. `original` is the one that a glob copies.
    pub fn add(&mut self, binding: Binding<'a>, original: Option<BindingId>) {
        if self.known.insert(binding) {
            let id = BindingId(self.list.len());
            self.list.push(binding);
            self.by_scope.entry(binding.scope).or_default().push(id);
            self.by_name.entry((binding.scope, binding.name)).or_default().push(id);
            self.originals.extend(original.map(|original| (id, original)));
        }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// The bindings of a scope, in the order in which they were added.
    pub fn in_scope(&self, scope: Id) -> &[BindingId] {
        self.by_scope.get(&scope).map_or(&[], Vec::as_slice)
    }

    /// The binding in another scope of which a glob has made this copy.
    pub fn original_of(&self, copy: BindingId) -> Option<BindingId> {
        self.originals.get(&copy).copied()
    }

    /// A scope as the part `user` sees it, and then each module that its private globs lead to.
    pub fn views(&self, parts: &Parts, scope: Id, user: Id) -> Vec<View> {
        let mut views = vec![View { scope, viewer: user, globs: Vec::new() }];
        let (mut followed, mut done) = (HashSet::new(), 0);
        while let Some(view) = views.get(done).cloned() {
            for glob in self.seen_in(parts, &view, ANY_NAME) {
                if let Some(module) = self[glob].target.module(parts)
                    && followed.insert(glob)
                {
                    let globs = [&view.globs[..], &[glob]].concat();
                    views.push(View { scope: module, viewer: view.scope, globs });
                }
            }
            done += 1;
        }
        views
    }

    /// The bindings of a name that a view shows.
    pub fn seen_in(&self, parts: &Parts, view: &View, name: &'a str) -> Vec<BindingId> {
        let all = self.by_name.get(&(view.scope, name)).into_iter().flatten().copied();
        all.filter(|&id| self[id].is_seen(parts, view.viewer)).collect()
    }
}

impl Binding<'_> {
    /// Whether code in the part `user` may use this binding.
    pub fn is_seen(&self, parts: &Parts, user: Id) -> bool {
        self.private_to.is_none_or(|module| parts.ancestors(user).any(|id| id == module))
    }
}
