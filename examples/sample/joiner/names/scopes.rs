//! Fills the table of names: with items, then with imports, and then with what macros make.

use super::expansion::Expansion;
use super::imports::{self, ScopedImport, is_unconditional, private_to};
use super::parts::{Id, Parts};
use super::resolve::Names;
use super::table::{Binding, NAMESPACES, Namespace, Table, Target};
use crate::joiner::crates::Outside;
use crate::joiner::syntax::definitions::{Definition, top_level};
use crate::joiner::syntax::items::Kind;
use itertools::{Itertools, chain, iproduct};
use std::collections::HashMap;

const RUSTS_OWN_CRATES: [&str; 3] = ["std", "core", "alloc"];

pub fn names_of<'a>(parts: &'a Parts<'a>, outside: &'a Outside) -> Names<'a> {
    let mut names = Names {
        parts,
        table: Table::default(),
        crates: crates_by_name(parts, outside),
        macro_uses: HashMap::new(),
        textual_macros: HashMap::new(),
    };
    parts.ids().for_each(|id| bind_item(&mut names, id));
    let written = parts.ids().filter(|&id| parts[id].item.is_an_import());
    let in_own_scope =
        |id| Some(ScopedImport::new(id, parts[parts.statement_of(id)].parent?, None));
    let mut imports = written.filter_map(in_own_scope).collect_vec();
    imports::bind_all(&mut names, &mut imports);

    for caller in parts.ids().filter(|&id| parts.has_code_in_place(id)) {
        let expansion = Expansion::of(&names, caller);
        imports.extend(imports_of(parts, &expansion, caller));
        for definition in expansion.definitions() {
            bind_definition(&mut names, definition, caller);
        }
    }
    imports::bind_all(&mut names, &mut imports);
    imports::bind_the_unresolved(&mut names, &mut imports);
    names
}

/// The table of [`Names::crates`]. Each joined crate gets every name, since the compiler has
/// already refused one that it may not use.
fn crates_by_name<'a>(
    parts: &Parts<'a>,
    outside: &'a Outside,
) -> HashMap<(Id, &'a str), Target<'a>> {
    let on_the_site = chain(RUSTS_OWN_CRATES, outside.on_the_site.iter().map(String::as_str));
    let all = chain!(
        on_the_site.map(|name| (name, Target::OnTheSite)),
        outside.lacking.iter().map(|name| (name.as_str(), Target::Lacking(name))),
        parts.roots.iter().map(|&root| (parts[root].home.name.as_str(), Target::Part(root))),
    );
    iproduct!(all, &parts.roots).map(|((name, target), &user)| ((user, name), target)).collect()
}

/// The binding of a part's own name to the part, in the scope around it.
fn own_binding<'a>(parts: &Parts, id: Id, name: &'a str, namespace: Namespace) -> Binding<'a> {
    let scope = parts[id].parent.unwrap_or(id);
    Binding {
        scope,
        name,
        namespace,
        target: Target::Part(id),
        binder: id,
        caller: None,
        private_to: private_to(parts, id, scope),
        is_certain: is_unconditional(parts, id),
    }
}

/// Enters the name that an item defines. Imports and calls come later.
fn bind_item<'a>(names: &mut Names<'a>, id: Id) {
    let (parts, part) = (names.parts, &names.parts[id]);
    let Some(name) = part.item.name() else { return };
    let own = |namespace| own_binding(parts, id, name, namespace);
    match &part.item.kind {
        _ if id == part.root => {
            for (name, namespace) in iproduct!(part.home.lacks, NAMESPACES) {
                let target = Target::Lacking(name);
                names.table.add(Binding { name, target, ..own(namespace) }, None);
            }
        }
        Kind::Macro { .. } => {
            bind_textually(names, name, id);
            if part.item.is_an_exported_macro() {
                // The module that it is in may be under a `cfg`.
                let (scope, is_certain) = (part.root, false);
                let binding =
                    Binding { scope, private_to: None, is_certain, ..own(Namespace::Macros) };
                names.table.add(binding, None);
            }
        }
        Kind::ExternCrate { .. } => bind_crate(names, own(Namespace::Types)),
        // The members of a trait or an `impl` are found by their names alone.
        _ if !parts.is_in_a_module(id) => {}
        Kind::Value { .. } => names.table.add(own(Namespace::Values), None),
        _ => names.table.add(own(Namespace::Types), None),
    }
}

/// Notes that a part defines a macro for the text below it, which `#[macro_use]` on its module
/// carries on past that module's end.
fn bind_textually<'a>(names: &mut Names<'a>, name: &'a str, id: Id) {
    let mut around = names.parts.ancestors(id).skip(1);
    if let Some(scope) = around.find(|&scope| !names.parts[scope].item.has_attribute("macro_use")) {
        names.textual_macros.entry((scope, name)).or_default().push(id);
    }
}

/// Binds the name of an `extern crate`. At a crate's root, that reaches all of its modules.
fn bind_crate<'a>(names: &mut Names<'a>, binding: Binding<'a>) {
    let part = &names.parts[binding.binder];
    let target = names.linked_crate(binding.binder);
    names.table.add(Binding { target, ..binding }, None);
    if binding.scope == part.root {
        names.crates.insert((part.root, binding.name), target);
    }
    if part.item.has_attribute("macro_use") {
        names.macro_uses.entry(part.root).or_default().extend(target.part());
    }
}

/// Binds a name that a macro's call may define to that call.
fn bind_definition<'a>(
    names: &mut Names<'a>,
    Definition { namespace, name }: Definition<'a>,
    call: Id,
) {
    if namespace == Namespace::Macros {
        return bind_textually(names, name, call);
    }
    let is_taken = names.in_scope(name, namespace, call).iter().any(|it| names.is_certain(it));
    if !is_taken {
        let own = own_binding(names.parts, call, name, namespace);
        names.table.add(Binding { private_to: None, is_certain: false, ..own }, None);
    }
}

/// The imports in the macros that a part calls, and in the part's own arguments. One that is in no
/// function reaches the module, if the part is a call there.
fn imports_of(parts: &Parts, expansion: &Expansion, caller: Id) -> Vec<ScopedImport> {
    let mut imports = Vec::new();
    for (text, tokens, body) in expansion.bodies() {
        let is_a_use = |id: &&Id| parts[**id].item.kind == Kind::Use;
        for &statement in parts[text].children.iter().filter(is_a_use) {
            let span = &parts[statement].item.span;
            let is_at_the_top = || top_level(tokens, body.clone()).any(|at| span.contains(&at));
            let scope = if expansion.stands_for_items() && is_at_the_top() {
                parts.module_of(caller)
            } else if text != caller && body.contains(&span.start) {
                caller
            } else {
                continue;
            };
            let own = parts.descendants(statement).into_iter();
            let own = own.filter(|&id| parts[id].item.is_an_import());
            imports.extend(own.map(|import| ScopedImport::new(import, scope, Some(caller))));
        }
    }
    imports
}
