//! When an `impl` can matter: once the types and traits in its heading are kept.

use super::facts::{Condition, Fact};
use crate::joiner::names::expansion::Expansion;
use crate::joiner::names::parts::Id;
use crate::joiner::names::resolve::{Names, Place};
use crate::joiner::names::table::Namespace;
use crate::joiner::syntax::definitions::Heading;
use crate::joiner::syntax::items::Kind;
use crate::joiner::syntax::mentions::{Mentions, Path};
use crate::joiner::syntax::tokens::TokenKind;
use itertools::Itertools;

/// The joined types and traits that something in a heading may stand for.
struct Candidates {
    parts: Vec<Id>,
    /// Whether it surely stands for one of them, and not for something of `std`, say.
    is_sure: bool,
}

/// The condition on which an `impl` can matter. `None` if its heading has nothing that is joined.
/// `place` is that of the heading, which is one of those in `expansion`.
pub fn condition<'a>(
    names: &Names<'a>,
    heading: &Heading,
    place: Place,
    expansion: &Expansion<'_, 'a>,
) -> Option<Condition<'a>> {
    let tokens = names.parts[place.written_in].tokens();
    let paths = Mentions::of(tokens, [heading.span.clone()]).paths;
    let is_computed = |path: &Path| heading.computed.iter().any(|span| span.contains(&path.start));
    let is_a_parameter = |path: &Path| heading.parameters.contains(&path.names[0]);
    let paths = paths.iter().filter(|path| !is_computed(path) && !is_a_parameter(path));
    // Code that used this `impl` would name that crate too.
    if paths.clone().any(|path| names.resolve(path, place).is_lacking()) {
        return Some(never());
    }
    let mut all = paths.map(|path| candidates(names, path, place)).collect_vec();
    if heading.span.clone().any(|at| tokens.is(at, TokenKind::Variable)) {
        all.push(among_arguments(names, expansion));
    }
    if !heading.computed.is_empty() {
        // It may be any type of the crate.
        all.push(Candidates { parts: vec![names.parts[place.used_in].root], is_sure: false });
    }
    all.retain(|candidates| !candidates.parts.is_empty());
    let any_of = |parts: Vec<Id>| parts.into_iter().map(Fact::Kept).collect_vec();
    let (sure, unsure): (Vec<_>, _) = all.into_iter().partition(|candidates| candidates.is_sure);
    if !sure.is_empty() {
        return Some(sure.into_iter().map(|candidates| any_of(candidates.parts)).collect());
    }
    // Rust lets a crate write an `impl` only if the heading has one of its own types or traits.
    let unsure = unsure.into_iter().flat_map(|candidates| candidates.parts).collect_vec();
    (!unsure.is_empty()).then(|| vec![any_of(unsure)])
}

/// The condition that no facts meet.
fn never<'a>() -> Condition<'a> {
    vec![Vec::new()]
}

/// What a macro's variable may stand for: any of the arguments.
fn among_arguments<'a>(names: &Names<'a>, expansion: &Expansion<'_, 'a>) -> Candidates {
    let each =
        expansion.arguments().map(|(path, place)| candidates(names, path, place)).collect_vec();
    let is_sure = each.iter().all(|candidates| candidates.is_sure);
    Candidates { parts: each.into_iter().flat_map(|it| it.parts).unique().collect(), is_sure }
}

fn candidates<'a>(names: &Names<'a>, path: &Path<'a>, place: Place) -> Candidates {
    let types_at = |path: &Path<'a>, place| {
        let ends = names.resolve(path, place).ends.into_iter();
        ends.filter(|end| end.namespace == Namespace::Types).map(|end| end.target.part())
    };
    let direct = types_at(path, place).collect_vec();
    let is_written_out =
        |id: Id| matches!(names.parts[id].item.kind, Kind::Type { .. } | Kind::Trait { .. });
    let is_sure = !direct.is_empty() && direct.iter().all(|part| part.is_some_and(is_written_out));

    // An alias may stand for any type that its definition names.
    let mut parts = direct.into_iter().flatten().collect_vec();
    let mut done = 0;
    while let Some(&id) = parts.get(done) {
        if matches!(names.parts[id].item.kind, Kind::Alias { .. }) {
            let named = names.parts[id].mentions.paths.iter();
            let named = named.flat_map(|path| types_at(path, Place::at(id))).flatten();
            parts = parts.into_iter().chain(named).unique().collect();
        }
        done += 1;
    }
    Candidates { parts, is_sure }
}
