//! Chooses what a binary needs of the joined crates.
//!
//! 1. The binary is kept, but for its imports from other crates.
//! 2. A path in kept code keeps what it names, and each import and module that it leads through.
//! 3. A method's name in kept code keeps each method of that name, in a kept type or trait, and
//!    each trait in scope that has one. Types are not inferred.
//! 4. An `impl` is kept once each type and trait in its heading is, so never for one that the
//!    site lacks.
//! 5. The code of a macro counts as standing in each of its calls. So a call is kept as the
//!    definitions and `impl`s in the macro would be, and with its module if there are none.
//!
//! Too much makes a file large, but too little may change its answer. So in doubt a part is kept.

mod facts;
mod impls;
mod lacking;
mod rules;
mod traits;

use super::names::expansion::Expansion;
use super::names::parts::{BINARY, Id};
use super::names::resolve::{Names, Place};
use super::names::table::{BindingId, Target, View};
use super::syntax::mentions::{Path, Usage};
use facts::{Fact, Facts};
use itertools::{Itertools, chain};
use lacking::can_lose_its_imports;
use std::collections::{BTreeSet, HashMap};
use traits::Traits;

pub struct Needs<'n, 'a> {
    names: &'n Names<'a>,
    facts: Facts<'a>,
    /// The names of what the site lacks, and kept code uses or has in scope.
    pub lacking: BTreeSet<&'a str>,
    /// The traits of each scope that kept code sees.
    traits: HashMap<Id, Traits<'a>>,
}

impl<'n, 'a> Needs<'n, 'a> {
    /// Follows all needs. The error names a form that one file cannot hold.
    pub fn of(names: &'n Names<'a>) -> Result<Self, String> {
        let facts = Facts::new(rules::rules(names));
        let mut needs = Self { names, facts, lacking: BTreeSet::new(), traits: HashMap::new() };
        while let Some(fact) = needs.facts.take_new() {
            match fact {
                Fact::Kept(part) => needs.follow_part(part)?,
                Fact::Used(binding) => needs.follow_binding(binding)?,
                Fact::HasCode(scope) => needs.keep_traits(scope, |traits| traits.unknown.clone()),
                Fact::UsesMember { scope, name } => needs.keep_traits(scope, |traits| {
                    traits.by_member.get(name).cloned().unwrap_or_default()
                }),
                Fact::NeedsMember { .. } => {}
            }
        }
        Ok(needs)
    }

    pub fn keeps(&self, part: Id) -> bool {
        self.facts.holds(Fact::Kept(part))
    }

    /// Keeps what a kept part needs.
    fn follow_part(&mut self, id: Id) -> Result<(), String> {
        let parts = self.names.parts;
        self.facts.add(Fact::Kept(parts[id].parent.unwrap_or(id)));
        // A macro's code is followed at each of its calls.
        if parts.is_in_a_macro(id) {
            return Ok(());
        }
        match parts[id].imported_path() {
            Some(path) => self.follow_path(&path, Place::at(id)),
            None if parts[id].item.has_code() => self.follow_code(id),
            None => Ok(()),
        }
    }

    /// Keeps what a part's code uses, with the macros that it calls.
    fn follow_code(&mut self, id: Id) -> Result<(), String> {
        let (parts, expansion) = (self.names.parts, Expansion::of(self.names, id));
        parts.scopes(id).for_each(|scope| self.facts.add(Fact::HasCode(scope)));
        expansion.texts.iter().for_each(|&text| self.facts.add(Fact::Kept(text)));
        for (path, place) in expansion.paths() {
            self.follow_path(path, place)?;
        }
        expansion.members().for_each(|name| self.use_member(name, id));
        // The name of a function in a module is not that of a member.
        let own_name = parts[id].item.name().filter(|_| parts.is_in_a_module(id));
        for name in expansion.declared().filter(|&name| Some(name) != own_name) {
            self.need_member(name, id);
        }
        if expansion.takes_names() {
            self.follow_variables(&expansion, id)?;
        }
        if expansion.imports_the_unknown() {
            self.keep_imported_modules(&expansion)?;
        }
        Ok(())
    }

    /// Keeps what a macro's variables may name, in forms such as `x.$f()`, `$m!()`, `$m::f` and
    /// `math::$f`.
    fn follow_variables(
        &mut self,
        expansion: &Expansion<'_, 'a>,
        caller: Id,
    ) -> Result<(), String> {
        expansion.argument_names().for_each(|name| self.use_member(name, caller));
        for (path, place) in expansion.arguments() {
            self.follow_path(&path.used_as(Usage::MacroCall), place)?;
        }
        let last_names = chain(expansion.members(), expansion.argument_names()).collect_vec();
        for (path, place) in expansion.modules_at_variables() {
            for name in &last_names {
                self.follow_path(&path.followed_by(name), place)?;
            }
        }
        Ok(())
    }

    /// Keeps all of each module from which a `use` with a variable may import.
    fn keep_imported_modules(&mut self, expansion: &Expansion<'_, 'a>) -> Result<(), String> {
        for (path, place) in expansion.modules_at_variables() {
            self.follow_path(&path.used_as(Usage::Prefix), place)?;
            for module in self.names.modules_at(path, place) {
                let all = self.names.parts.descendants(module);
                all.into_iter().for_each(|part| self.facts.add(Fact::Kept(part)));
            }
        }
        Ok(())
    }

    fn follow_path(&mut self, path: &Path<'a>, place: Place) -> Result<(), String> {
        self.check_bare_crate(path, place)?;
        let resolution = self.names.resolve(path, place);
        let loses_imports = can_lose_its_imports(self.names, path, &resolution, place.used_in);
        for meaning in chain(resolution.passed, resolution.ends) {
            self.keep_target(meaning.target);
            if !(loses_imports && meaning.target.is_lacking()) {
                meaning
                    .bindings
                    .into_iter()
                    .for_each(|binding| self.facts.add(Fact::Used(binding)));
            }
        }
        if !self.names.parts[place.written_in].item.is_an_import() {
            resolution.members.iter().for_each(|name| self.use_member(name, place.used_in));
        }
        Ok(())
    }

    /// Refuses a `crate::` in an exported macro that its own crate calls. It means the caller's
    /// crate, and the file has one text for all callers.
    fn check_bare_crate(
        &self,
        path: &Path,
        Place { written_in, used_in }: Place,
    ) -> Result<(), String> {
        let parts = self.names.parts;
        let is_affected =
            path.names.len() > 1 && path.names[0] == "crate" && parts[used_in].root != BINARY;
        let around = is_affected.then(|| parts.exported_macro_around(written_in)).flatten();
        let Some(name) = around.and_then(|id| parts[id].item.name()) else { return Ok(()) };
        Err(format!(
            "write `$crate` for `crate` in the exported macro `{name}`, which the library calls"
        ))
    }

    fn keep_target(&mut self, target: Target<'a>) {
        match target {
            Target::Part(part) => self.facts.add(Fact::Kept(part)),
            Target::Lacking(name) => drop(self.lacking.insert(name)),
            Target::OnTheSite => {}
        }
    }

    /// Keeps all that gives a name one of its meanings.
    fn follow_binding(&mut self, id: BindingId) -> Result<(), String> {
        let (parts, binding) = (self.names.parts, self.names.table[id]);
        let original = self.names.table.original_of(id);
        self.keep_target(binding.target);
        original.into_iter().for_each(|original| self.facts.add(Fact::Used(original)));
        chain([binding.binder], binding.caller).for_each(|part| self.facts.add(Fact::Kept(part)));
        // An import in a macro leads on from each of the macro's calls.
        match (parts[binding.binder].imported_path(), binding.caller) {
            (Some(path), Some(used_in)) => {
                self.follow_path(&path, Place { written_in: binding.binder, used_in })
            }
            _ => Ok(()),
        }
    }

    /// Notes that code in a part uses a member of this name.
    fn use_member(&mut self, name: &'a str, user: Id) {
        for scope in self.names.parts.scopes(user) {
            self.facts.add(Fact::UsesMember { scope, name });
        }
        self.need_member(name, user);
    }

    /// Keeps the members of this name, in a part's crate and in the later ones, which it may use.
    fn need_member(&mut self, name: &'a str, user: Id) {
        let parts = self.names.parts;
        let roots = parts.roots.iter().filter(|&&root| root >= parts[user].root);
        roots.for_each(|&root| self.facts.add(Fact::NeedsMember { root, name }));
    }

    /// Keeps the traits that `pick` chooses of those in a scope. One that the site lacks is only
    /// noted, since nothing may use it.
    fn keep_traits(&mut self, scope: Id, pick: impl Fn(&Traits<'a>) -> Vec<BindingId>) {
        let (names, table) = (self.names, &self.names.table);
        for View { scope, viewer, globs } in table.views(names.parts, scope, scope) {
            let traits = self.traits.entry(scope).or_insert_with(|| Traits::in_scope(names, scope));
            for id in pick(traits).into_iter().filter(|&id| table[id].is_seen(names.parts, viewer))
            {
                if let Target::Lacking(name) = table[id].target {
                    self.lacking.insert(name);
                } else {
                    chain(&globs, [&id]).for_each(|&binding| self.facts.add(Fact::Used(binding)));
                }
            }
        }
    }
}
