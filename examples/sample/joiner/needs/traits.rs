//! Finds the traits in a scope. A method's call needs its trait there, though no path names it.

use crate::joiner::names::expansion::Expansion;
use crate::joiner::names::parts::Id;
use crate::joiner::names::resolve::Names;
use crate::joiner::names::table::{ANY_NAME, Binding, BindingId, Namespace, Target};
use crate::joiner::syntax::items::Kind;
use crate::joiner::syntax::mentions::is_capitalised;
use itertools::Itertools;
use std::collections::HashMap;

/// The bindings of one scope that bring a trait, or may do so.
pub struct Traits<'a> {
    /// Those of joined traits, by the name of each of their members.
    pub by_member: HashMap<&'a str, Vec<BindingId>>,
    /// Those whose members cannot be known, since they come from a crate that is not joined.
    pub unknown: Vec<BindingId>,
}

impl<'a> Traits<'a> {
    pub fn in_scope(names: &Names<'a>, scope: Id) -> Self {
        let all = names.table.in_scope(scope).iter().copied();
        let types = all.filter(|&id| names.table[id].namespace == Namespace::Types);
        let with_members = |id: BindingId| {
            let members = names.table[id].target.part().map(|part| members_of_trait(names, part));
            members.into_iter().flatten().map(move |member| (member, id))
        };
        Self {
            by_member: types.clone().flat_map(with_members).into_group_map(),
            unknown: types.filter(|&id| may_be_an_unknown_trait(names, names.table[id])).collect(),
        }
    }
}

fn may_be_an_unknown_trait(names: &Names, Binding { name, target, .. }: Binding) -> bool {
    match target {
        Target::OnTheSite => name == ANY_NAME || name == "_" || is_capitalised(name),
        // A glob that a macro has made, or one of a module that a macro has made.
        Target::Part(_) => name == ANY_NAME && target.module(names.parts).is_none(),
        Target::Lacking(_) => true,
    }
}

/// The names of the members of a trait, or of the traits that a macro's call may define. Any other
/// part has none.
fn members_of_trait<'a>(names: &Names<'a>, id: Id) -> Vec<&'a str> {
    let parts = names.parts;
    let defines_a_trait = || {
        let expansion = Expansion::of(names, id);
        expansion.bodies().any(|(_, tokens, body)| tokens.words(body).contains("trait"))
    };
    let of_child = |&child: &Id| match parts[child].item.name() {
        Some(name) => vec![name],
        None => members_made_by(names, child),
    };
    match parts[id].item.kind {
        Kind::Trait { .. } => parts[id].children.iter().flat_map(of_child).collect(),
        Kind::Call if defines_a_trait() => members_made_by(names, id),
        _ => Vec::new(),
    }
}

/// The names of the methods and constants that a macro's call may make.
fn members_made_by<'a>(names: &Names<'a>, call: Id) -> Vec<&'a str> {
    let expansion = Expansion::of(names, call);
    expansion.declared().chain(expansion.argument_names()).collect()
}
