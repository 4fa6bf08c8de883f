//! Finds the macros that a part calls. None is expanded: all of its rules count as if they stood in
//! the part, and each of its variables may be any of the arguments.

use super::built_in::is_a_built_in_item;
use super::parts::Id;
use super::resolve::{Names, Place};
use super::table::{ANY_NAME, Namespace, Target};
use crate::joiner::syntax::definitions::{Definition, bodies, definition, top_level};
use crate::joiner::syntax::items::Kind;
use crate::joiner::syntax::mentions::{Path, Usage};
use crate::joiner::syntax::tokens::{Span, Tokens};
use itertools::Itertools;
use std::collections::HashSet;

/// A part together with the macros that it calls, and those that they call.
pub struct Expansion<'n, 'a> {
    names: &'n Names<'a>,
    caller: Id,
    /// The caller, and then the macros.
    pub texts: Vec<Id>,
}

impl<'n, 'a> Expansion<'n, 'a> {
    pub fn of(names: &'n Names<'a>, caller: Id) -> Self {
        let mut expansion = Self { names, caller, texts: vec![caller] };
        let mut seen = HashSet::from([caller]);
        let mut done = 0;
        while let Some(&text) = expansion.texts.get(done) {
            let mut called = expansion.macros_called_in(text);
            done += 1;
            if done == expansion.texts.len() && expansion.takes_names() {
                called.extend(expansion.macros_among_arguments());
            }
            expansion.texts.extend(called.into_iter().filter(|&id| seen.insert(id)));
        }
        expansion
    }

    /// The macros that a text calls, and for a macro also those that it defines.
    fn macros_called_in(&self, text: Id) -> Vec<Id> {
        let parts = self.names.parts;
        let calls = parts[text].mentions.paths.iter().filter(|path| path.usage == Usage::MacroCall);
        let called = calls.flat_map(|path| self.macros_at(path, self.place_in(text)));
        let children = parts[text].children.iter().copied().filter(|_| text != self.caller);
        called.chain(children.filter(|&child| parts[child].item.is_a_macro())).collect()
    }

    fn macros_among_arguments(&self) -> Vec<Id> {
        let as_calls =
            self.arguments().map(|(path, place)| (path.used_as(Usage::MacroCall), place));
        as_calls.flat_map(|(call, place)| self.macros_at(&call, place)).collect()
    }

    fn macros_at(&self, call: &Path<'a>, place: Place) -> Vec<Id> {
        let targets = self.names.resolve(call, place).ends.into_iter().map(|end| end.target);
        targets.filter_map(Target::part).collect()
    }

    /// The place of the paths in one of the texts.
    pub fn place_in(&self, text: Id) -> Place {
        Place { written_in: text, used_in: self.caller }
    }

    /// Whether any name in the arguments may stand for a member, a module or a macro.
    pub fn takes_names(&self) -> bool {
        self.texts.iter().any(|&text| self.names.parts[text].mentions.takes_names)
    }

    /// The paths in all the texts.
    pub fn paths(&self) -> impl Iterator<Item = (&'a Path<'a>, Place)> {
        self.texts.iter().flat_map(move |&text| {
            let paths = self.names.parts[text].mentions.paths.iter();
            paths.map(move |path| (path, self.place_in(text)))
        })
    }

    /// The members that the texts use without a path, as in `.x()`.
    pub fn members(&self) -> impl Iterator<Item = &'a str> {
        self.texts.iter().flat_map(|&text| &self.names.parts[text].mentions.members).copied()
    }

    /// The names after `fn` and `const` in the texts.
    pub fn declared(&self) -> impl Iterator<Item = &'a str> {
        self.texts.iter().flat_map(|&text| &self.names.parts[text].mentions.declared).copied()
    }

    /// The paths in the arguments of all the calls.
    pub fn arguments(&self) -> impl Iterator<Item = (&'a Path<'a>, Place)> {
        self.paths().filter(|(path, _)| path.is_an_argument)
    }

    /// The paths of the joined modules that a variable may stand for, or may follow.
    pub fn modules_at_variables(&self) -> impl Iterator<Item = (&'a Path<'a>, Place)> {
        let open =
            self.paths().filter(|(path, _)| path.is_an_argument || path.usage == Usage::Prefix);
        open.filter(|&(path, place)| !self.names.modules_at(path, place).is_empty())
    }

    /// Whether a `use` with a variable, such as `use $m::*;`, may import from a joined module.
    pub fn imports_the_unknown(&self) -> bool {
        self.texts.iter().any(|&text| self.names.parts[text].mentions.imports_a_variable)
            && self.modules_at_variables().next().is_some()
    }

    /// The lone names in the arguments, which a macro's variable may define or call.
    pub fn argument_names(&self) -> impl Iterator<Item = &'a str> {
        let names = self.arguments().filter_map(|(path, _)| path.lone_name());
        names.filter(|name| !is_a_built_in_item(name) && !matches!(*name, "self" | "Self")).unique()
    }

    /// Each stretch of code in the texts, with the text that it is in.
    pub fn bodies(&self) -> impl Iterator<Item = (Id, &'a Tokens, Span)> {
        self.texts.iter().flat_map(|&text| {
            let part = &self.names.parts[text];
            bodies(part.tokens(), part.item)
                .into_iter()
                .map(move |body| (text, part.tokens(), body))
        })
    }

    /// What the caller may define in its module, if it is a call or an `extern` block there.
    pub fn definitions(&self) -> Vec<Definition<'a>> {
        if !self.stands_for_items() {
            return Vec::new();
        }
        let written = self.bodies().flat_map(|(_, tokens, body)| {
            top_level(tokens, body).filter_map(|at| definition(tokens, at))
        });
        let unknown = self
            .imports_the_unknown()
            .then_some(Definition { namespace: Namespace::Types, name: ANY_NAME });
        written.flat_map(|definition| self.with_arguments(definition)).chain(unknown).collect()
    }

    /// Whether the caller's code consists of items of its module, of which it says no more.
    pub fn stands_for_items(&self) -> bool {
        let parts = self.names.parts;
        matches!(parts[self.caller].item.kind, Kind::Call | Kind::Other)
            && parts.is_in_a_module(self.caller)
    }

    /// A definition as it is or, if its name is a variable, once for each name in the arguments.
    fn with_arguments(
        &self,
        Definition { namespace, name }: Definition<'a>,
    ) -> Vec<Definition<'a>> {
        if name.starts_with('$') {
            self.argument_names().map(|name| Definition { namespace, name }).collect()
        } else {
            vec![Definition { namespace, name }]
        }
    }
}
