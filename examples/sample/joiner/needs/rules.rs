//! The rules by which a part is kept though no path names it.

use super::facts::{Condition, Fact, Rule};
use super::impls;
use crate::joiner::crates::Extent;
use crate::joiner::names::expansion::Expansion;
use crate::joiner::names::parts::Id;
use crate::joiner::names::resolve::{Names, Place};
use crate::joiner::names::table::Target;
use crate::joiner::syntax::definitions::{heading, headings};
use crate::joiner::syntax::items::Kind;
use itertools::chain;

/// The attributes by which an item acts on the whole program.
const ACTS_UNNAMED: [&str; 4] = ["global_allocator", "no_mangle", "export_name", "link_section"];

const ALWAYS: Condition = Vec::new();

pub fn rules<'a>(names: &Names<'a>) -> Vec<Rule<'a>> {
    let rules_for =
        |keeps| conditions(names, keeps).into_iter().map(move |when| Rule { keeps, when });
    names.parts.ids().flat_map(rules_for).collect()
}

/// The conditions of which any one keeps a part.
fn conditions<'a>(names: &Names<'a>, id: Id) -> Vec<Condition<'a>> {
    let part = &names.parts[id];
    let is_whole = part.home.extent == Extent::Whole;
    let Some(parent) = part.parent else { return Vec::from_iter(is_whole.then_some(ALWAYS)) };
    match &part.item.kind {
        // A `use` is kept as the parent of an import.
        Kind::Use => Vec::new(),
        Kind::Import(_) | Kind::ExternCrate { .. } => Vec::from_iter(of_import(names, id)),
        _ if is_whole => vec![ALWAYS],
        Kind::Header => vec![with(parent)],
        _ if !names.parts.is_in_a_module(id) => of_member(names, id, parent),
        Kind::Impl { is_inherent: false, .. } => vec![of_impl(names, id)],
        Kind::Value { .. } | Kind::Call | Kind::Other => of_code(names, id, parent),
        _ => Vec::new(),
    }
}

/// The condition that another part is kept.
fn with<'a>(other: Id) -> Condition<'a> {
    vec![vec![Fact::Kept(other)]]
}

/// The condition on which an import stays though nothing uses it. That is so if it brings no code
/// into the file, and is no item of a module that is being cut.
fn of_import<'a>(names: &Names<'a>, id: Id) -> Option<Condition<'a>> {
    let parts = names.parts;
    let statement = parts.statement_of(id);
    let scope = parts[statement].parent?;
    let adds_nothing = |target: Target| match target {
        Target::Part(target) => parts[target].home.extent == Extent::Whole,
        Target::OnTheSite => true,
        Target::Lacking(_) => false,
    };
    let stays = match parts[id].imported_path() {
        Some(path) => {
            let is_cut = parts[id].home.extent == Extent::Needed && parts.is_in_a_module(statement);
            let targets =
                || names.resolve(&path, Place::at(id)).ends.into_iter().map(|it| it.target);
            !is_cut && targets().all(adds_nothing)
        }
        None => adds_nothing(names.linked_crate(id)),
    };
    stays.then(|| with(scope))
}

/// The conditions for an item in a trait, in an `impl` or in a block.
fn of_member<'a>(names: &Names<'a>, id: Id, parent: Id) -> Vec<Condition<'a>> {
    let part = &names.parts[id];
    let is_needed = part.item.name().map(|name| vec![Fact::NeedsMember { root: part.root, name }]);
    let has_a_body = part.tokens().word(part.item.span.end - 1) == "}";
    let condition = match names.parts[parent].item.kind {
        Kind::Impl { is_inherent: true, .. } => chain(of_impl(names, parent), is_needed).collect(),
        Kind::Trait { .. } if has_a_body => chain(with(parent), is_needed).collect(),
        _ => with(parent),
    };
    vec![condition]
}

/// The condition on which an `impl` can matter. One whose type is not known goes with its module.
fn of_impl<'a>(names: &Names<'a>, id: Id) -> Condition<'a> {
    let part = &names.parts[id];
    let mut outermost = part.tokens().outermost(part.item.span.clone());
    let keyword = outermost.find(|&at| part.tokens().word(at) == "impl");
    let condition = keyword.and_then(|keyword| {
        let heading = heading(part.tokens(), keyword);
        impls::condition(names, &heading, Place::at(id), &Expansion::of(names, id))
    });
    condition.unwrap_or_else(|| with(names.parts.module_of(id)))
}

/// The conditions for a function, a constant or a macro's call, which count as each `impl` in them.
fn of_code<'a>(names: &Names<'a>, id: Id, module: Id) -> Vec<Condition<'a>> {
    let expansion = Expansion::of(names, id);
    let mut lone_names = expansion.paths().filter_map(|(path, _)| path.lone_name());
    if lone_names.any(|name| ACTS_UNNAMED.contains(&name)) {
        return vec![ALWAYS];
    }
    let mut conditions = Vec::new();
    for (text, tokens, body) in expansion.bodies() {
        let place = expansion.place_in(text);
        for heading in headings(tokens, body) {
            conditions.extend(impls::condition(names, &heading, place, &expansion));
        }
    }
    let has_no_name = match names.parts[id].item.name() {
        Some(name) => name == "_",
        None => expansion.definitions().is_empty(),
    };
    if has_no_name && conditions.is_empty() {
        conditions.push(with(module));
    }
    conditions
}
