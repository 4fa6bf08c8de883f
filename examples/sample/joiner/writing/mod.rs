//! Writes the file: the binary as it is, and below it a module for each crate that it needs.

mod cuts;
pub mod exports;
mod paths;

use super::crates::Crate;
use super::names::parts::{BINARY, Id};
use super::names::resolve::Names;
use super::names::table::Target;
use super::needs::Needs;
use super::syntax::items::Kind;
use super::syntax::source::Edit;
use super::syntax::tokens::Tokens;
use cuts::Cut;
use itertools::{Itertools, chain};
use std::collections::{HashMap, HashSet};

/// The line that allows in a joined macro what Rust allows only in another crate's.
const ALLOWANCE: &str = "#![allow(semicolon_in_expressions_from_macros, static_mut_refs)]\n";

/// The text of the file. The binary alone has only its unused imports removed.
pub fn file(names: &Names, needs: &Needs) -> Result<String, String> {
    let parts = names.parts;
    let roots = parts.roots.iter().copied().filter(|&root| needs.keeps(root)).collect_vec();
    let (mut kept, mut edits) = (Vec::new(), HashMap::new());
    for &root in &roots {
        let cut = Cut::of(parts, needs, root);
        kept.extend(cut.kept);
        edits.insert(root, cut.removals);
    }
    let binary = &parts[BINARY].home.source;
    if roots == [BINARY] {
        return Ok(binary.edited(edits.into_values().flatten()));
    }
    for (root, edit) in kept.iter().flat_map(|&id| edits_of(names, id)) {
        edits.entry(root).or_default().push(edit);
    }
    let mut take_edits = |root| edits.remove(&root).unwrap_or_default();

    let mut modules = format!("\n{}", links(names, &kept));
    for &root in &roots[1..] {
        let Crate { name, source, .. } = parts[root].home;
        let body = source.edited(take_edits(root));
        modules += &format!("#[allow(warnings, unused)]\nmod {name} {{\n{}\n}}\n", body.trim());
    }
    let place = place_of_modules(names, &Tokens::new(modules.clone())?);
    let insertion = Edit { bytes: place..place, text: modules };
    let has_macros =
        kept.iter().any(|&id| parts[id].root != BINARY && parts[id].item.is_an_exported_macro());
    let head = if has_macros { ALLOWANCE } else { "" };
    Ok(head.to_owned() + &binary.edited(chain([insertion], take_edits(BINARY))))
}

/// The edits that a kept part calls for, each with the root of the crate whose text it changes.
fn edits_of(names: &Names, id: Id) -> Vec<(Id, Edit)> {
    let own = chain!(
        paths::own_crate_edits(names.parts, id),
        paths::other_crate_edits(names, id),
        paths::link_edit(names, id),
        exports::export_edits(names.parts, id),
        macro_use_removal(names, id),
    );
    chain(own.map(|edit| (names.parts[id].root, edit)), paths::lent_macro_edits(names, id))
        .collect()
}

/// Whether a part is a link: an `extern crate` at a crate's root that names one of the site's.
fn is_a_link(names: &Names, id: Id) -> bool {
    let part = &names.parts[id];
    matches!(part.item.kind, Kind::ExternCrate { .. })
        && part.parent == Some(part.root)
        && names.linked_crate(id) == Target::OnTheSite
}

/// The edit that takes `#[macro_use]` from a joined crate's `extern crate`, since that may stand
/// only at the root of the file.
fn macro_use_removal(names: &Names, id: Id) -> Option<Edit> {
    let part = &names.parts[id];
    let attribute = part.item.attribute("macro_use")?;
    (part.root != BINARY && is_a_link(names, id))
        .then(|| part.home.source.remove_code(attribute.span.clone()))
}

/// Copies of the joined crates' `extern crate`s for the root of the file, from where they reach all
/// modules. A name that is bound there already is not bound again.
fn links(names: &Names, kept: &[Id]) -> String {
    let mut bound = HashSet::new();
    let links = kept.iter().filter(|&&id| is_a_link(names, id)).filter_map(|&id| {
        let part = &names.parts[id];
        let Kind::ExternCrate { name, alias } = &part.item.kind else { return None };
        let is_new = bound.insert(alias);
        let macro_use = if part.item.has_attribute("macro_use") { "#[macro_use] " } else { "" };
        let (cfgs, alias) = (part.home.source.cfgs_of(part.item), if is_new { alias } else { "_" });
        let renaming = if alias == name { String::new() } else { format!(" as {alias}") };
        let is_needed = part.root != BINARY && (is_new || !macro_use.is_empty());
        is_needed.then(|| format!("{cfgs}{macro_use}extern crate {name}{renaming};\n"))
    });
    links.collect()
}

/// The byte of the binary at which the modules go. That is its end, unless it defines a macro with
/// the name of one that they call: a macro reaches all the text below it, so they go above that.
fn place_of_modules(names: &Names, modules: &Tokens) -> usize {
    let (parts, binary) = (names.parts, &names.parts[BINARY].home.source);
    let is_a_bare_call =
        |&at: &usize| modules.word(at + 1) == "!" && modules.word_before(at) != "::";
    let called = modules.all().filter(is_a_bare_call).map(|at| modules.word(at));
    let clashing = called.filter_map(|name| names.textual_macros.get(&(BINARY, name))).flatten();
    let outermost = |&id: &Id| parts.ancestors(id).find(|&id| parts[id].parent == Some(BINARY));
    match clashing.filter_map(outermost).min() {
        Some(first) => binary.remove(parts[first].item).bytes.start,
        None => binary.text().len(),
    }
}
