//! Follows a path to what it names, as the compiler does. Where the answer depends on a `cfg` or on
//! a macro, it gives every meaning that the path may have.

use super::parts::{Id, Parts};
use super::table::{BindingId, NAMESPACES, Namespace, Table, Target};
use crate::joiner::syntax::items::Kind;
use crate::joiner::syntax::mentions::{Path, Usage};
use std::collections::HashMap;

/// All that is known of the names in the joined crates.
pub struct Names<'a> {
    pub parts: &'a Parts<'a>,
    pub table: Table<'a>,
    /// The crates that a path can start at, by the root of the crate that uses them and their name.
    pub crates: HashMap<(Id, &'a str), Target<'a>>,
    /// The roots of the joined crates that each crate imports with `#[macro_use]`, by its own root.
    pub macro_uses: HashMap<Id, Vec<Id>>,
    /// The macros that reach the text below them, by the scope in which that ends and their name.
    pub textual_macros: HashMap<(Id, &'a str), Vec<Id>>,
}

/// The two parts on which a path's meaning depends. They differ for a path in a macro.
#[derive(Clone, Copy)]
pub struct Place {
    /// The part whose text has the path.
    pub written_in: Id,
    /// The part in whose scope the path is looked up.
    pub used_in: Id,
}

impl Place {
    /// The place of a path that is looked up where it is written.
    pub fn at(part: Id) -> Self {
        Self { written_in: part, used_in: part }
    }
}

/// One meaning of one name of a path.
#[derive(Clone)]
pub struct Meaning<'a> {
    pub target: Target<'a>,
    pub namespace: Namespace,
    /// The bindings that give this meaning. A crate's name, for one, needs none.
    pub bindings: Vec<BindingId>,
}

#[derive(Default)]
pub struct Resolution<'a> {
    /// The meanings of the path's names before its last.
    pub passed: Vec<Meaning<'a>>,
    /// The meanings of the whole path. That of `Type::member` is the type.
    pub ends: Vec<Meaning<'a>>,
    /// The names that follow something else than a joined module, and so may be members.
    pub members: Vec<&'a str>,
}

impl Resolution<'_> {
    /// Whether the path leads to a crate that the site lacks, and nowhere else.
    pub fn is_lacking(&self) -> bool {
        !self.ends.is_empty() && self.ends.iter().all(|end| end.target.is_lacking())
    }
}

impl<'a> Names<'a> {
    pub fn resolve(&self, path: &Path<'a>, place: Place) -> Resolution<'a> {
        let mut resolution = Resolution::default();
        for (index, &name) in path.names.iter().enumerate() {
            let is_last = index + 1 == path.names.len();
            let namespaces = if is_last { namespaces_of(path.usage) } else { &[Namespace::Types] };
            let outer = std::mem::take(&mut resolution.ends);
            for &namespace in namespaces {
                if index == 0 {
                    resolution.ends.extend(self.first_meanings(path, namespace, place));
                }
                for meaning in &outer {
                    resolution.ends.extend(self.inside(meaning.target, name, namespace, place));
                }
            }
            let is_in_a_module =
                !outer.is_empty() && outer.iter().all(|it| it.target.module(self.parts).is_some());
            if index > 0 && !is_in_a_module {
                resolution.members.push(name);
            }
            resolution.passed.extend(outer);
        }
        // Only an import or a prefix can end at a module. Any other path is a variable of its name.
        if matches!(path.usage, Usage::MaybeLocal | Usage::TypeOrValue) {
            resolution.ends.retain(|meaning| meaning.target.module(self.parts).is_none());
        }
        resolution
    }

    /// The modules of joined crates that a path may name.
    pub fn modules_at(&self, path: &Path<'a>, place: Place) -> Vec<Id> {
        let ends = self.resolve(&path.used_as(Usage::Prefix), place).ends;
        ends.iter().filter_map(|end| end.target.module(self.parts)).collect()
    }

    /// The meanings of a path's first name.
    fn first_meanings(
        &self,
        path: &Path<'a>,
        namespace: Namespace,
        place: Place,
    ) -> Vec<Meaning<'a>> {
        let (name, user) = (path.names[0], place.used_in);
        let just = |target| vec![Meaning { target, namespace, bindings: Vec::new() }];
        let own_module = Target::Part(self.parts.module_of(user));
        match (name, namespace) {
            ("crate", Namespace::Types) => just(Target::Part(self.parts[user].root)),
            ("$crate", Namespace::Types) => just(Target::Part(self.parts[place.written_in].root)),
            ("self", Namespace::Types) => just(own_module),
            ("super", Namespace::Types) => {
                // A module inside code is no part, and its `super` is the module around that code.
                let mut around = self.parts.scopes(place.written_in);
                let may_be_deeper = around.any(|id| self.parts[id].mentions.has_a_module);
                let own = if may_be_deeper { just(own_module) } else { Vec::new() };
                [own, self.inside(own_module, name, namespace, place)].concat()
            }
            (_, Namespace::Macros) => match self.crate_that_lends(name, place) {
                Some(root) => self.inside(Target::Part(root), name, namespace, place),
                None => self.macros_in_scope(name, user),
            },
            _ => {
                let local =
                    if path.is_global { vec![] } else { self.in_scope(name, namespace, user) };
                match self.crates.get(&(self.parts[user].root, name)) {
                    Some(&target) if local.is_empty() && can_be_a_crate(path, namespace) => {
                        just(target)
                    }
                    _ => local,
                }
            }
        }
    }

    /// The meanings of a name that follows `outer::`.
    fn inside(
        &self,
        outer: Target<'a>,
        name: &'a str,
        namespace: Namespace,
        place: Place,
    ) -> Vec<Meaning<'a>> {
        let unbound = |target| Meaning { target, namespace, bindings: Vec::new() };
        let Some(module) = outer.module(self.parts) else { return vec![unbound(outer)] };
        if name == "super" {
            let parent = self.parts[module].parent.filter(|_| namespace == Namespace::Types);
            return Vec::from_iter(parent.map(|parent| unbound(Target::Part(parent))));
        }
        self.bound(module, name, namespace, place.used_in)
    }

    /// The meanings that a name may have in one scope, for code in the part `user`.
    fn bound(&self, scope: Id, name: &'a str, namespace: Namespace, user: Id) -> Vec<Meaning<'a>> {
        let mut meanings = Vec::new();
        for view in self.table.views(self.parts, scope, user) {
            let seen = self.table.seen_in(self.parts, &view, name).into_iter();
            meanings.extend(seen.filter(|&id| self.table[id].namespace == namespace).map(|id| {
                let bindings = [&view.globs[..], &[id]].concat();
                Meaning { target: self.table[id].target, namespace, bindings }
            }));
        }
        if meanings.iter().any(|meaning| self.is_certain(meaning)) {
            meanings.retain(|meaning| self.is_certain(meaning));
        }
        meanings
    }

    /// Whether a meaning hides those that a glob or a macro may give to the same name.
    pub fn is_certain(&self, meaning: &Meaning) -> bool {
        meaning.bindings.iter().all(|&id| self.table[id].is_certain)
    }

    /// The meanings of a name in all the scopes that a part sees.
    pub fn in_scope(&self, name: &'a str, namespace: Namespace, user: Id) -> Vec<Meaning<'a>> {
        self.parts.scopes(user).flat_map(|scope| self.bound(scope, name, namespace, user)).collect()
    }

    /// The macros of a name that are defined above a part or in it, or that are imported there.
    fn macros_in_scope(&self, name: &'a str, user: Id) -> Vec<Meaning<'a>> {
        let scopes = self.parts.ancestors(user);
        let textual = scopes.filter_map(|scope| self.textual_macros.get(&(scope, name))).flatten();
        let is_above = |&&id: &&Id| id <= user || !self.parts.is_in_a_module(id);
        let namespace = Namespace::Macros;
        let meaning = |&id| Meaning { target: Target::Part(id), namespace, bindings: Vec::new() };
        textual.filter(is_above).map(meaning).chain(self.in_scope(name, namespace, user)).collect()
    }

    /// The root of the crate whose macro a bare name calls with no import: through `#[macro_use]`
    /// on an `extern crate`, or through `local_inner_macros` on the macro that has the call.
    pub fn crate_that_lends(
        &self,
        name: &'a str,
        Place { written_in, used_in }: Place,
    ) -> Option<Id> {
        let exports = |&root: &Id| !self.bound(root, name, Namespace::Macros, used_in).is_empty();
        let around = self.parts.exported_macro_around(written_in).map(|id| &self.parts[id]);
        let export = around.and_then(|part| part.item.attribute("macro_export"));
        if export.is_some_and(|export| !export.arguments.is_empty()) {
            return Some(self.parts[written_in].root).filter(exports);
        }
        let imported = self.macro_uses.get(&self.parts[used_in].root)?;
        let lender = imported.iter().copied().rfind(exports)?;
        // An import from `std`, such as that of `max`, is known by its name alone. It is no macro.
        let own = self.macros_in_scope(name, used_in);
        own.iter().all(|meaning| meaning.target == Target::OnTheSite).then_some(lender)
    }

    /// The crate that an `extern crate` names.
    pub fn linked_crate(&self, link: Id) -> Target<'a> {
        let part = &self.parts[link];
        let known = match &part.item.kind {
            Kind::ExternCrate { name, .. } if name == "self" => Some(Target::Part(part.root)),
            Kind::ExternCrate { name, .. } => self.crates.get(&(part.root, name)).copied(),
            _ => None,
        };
        known.unwrap_or(Target::OnTheSite)
    }

    /// The root of the joined crate that a path's first name stands for, if it does.
    pub fn crate_at_start(&self, path: &Path<'a>, user: Id) -> Option<Id> {
        let target = *self.crates.get(&(self.parts[user].root, path.names.first()?))?;
        let meanings = self.first_meanings(path, Namespace::Types, Place::at(user));
        let is_the_crate = can_be_a_crate(path, Namespace::Types)
            && meanings.iter().all(|meaning| meaning.target == target);
        target.module(self.parts).filter(|_| is_the_crate)
    }
}

/// The namespaces in which the last name of a path is looked up.
fn namespaces_of(usage: Usage) -> &'static [Namespace] {
    match usage {
        Usage::Import => &NAMESPACES,
        Usage::Prefix => &[Namespace::Types],
        Usage::MacroCall => &[Namespace::Macros],
        Usage::MaybeLocal | Usage::TypeOrValue => &[Namespace::Types, Namespace::Values],
    }
}

/// Whether a path's first name can be that of a crate. A lone name in code cannot.
fn can_be_a_crate(path: &Path, namespace: Namespace) -> bool {
    let is_lone_in_code =
        path.names.len() == 1 && !matches!(path.usage, Usage::Import | Usage::Prefix);
    namespace == Namespace::Types && !is_lone_in_code
}
