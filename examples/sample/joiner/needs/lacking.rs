//! When an import from a crate that the site lacks is dropped, though kept code has its name.
//!
//! That name may be a variable's, or stand under a `cfg` that the site skips. If not, the compiler
//! misses the import, and the file is refused. But if the name would then mean something else, the
//! file might build and give another answer. There the import stays, so that it is refused too.

use crate::joiner::names::built_in::{is_a_built_in_item, is_a_built_in_macro};
use crate::joiner::names::parts::Id;
use crate::joiner::names::resolve::{Names, Resolution};
use crate::joiner::names::table::{ANY_NAME, Target};
use crate::joiner::syntax::mentions::{Path, Usage};
use itertools::chain;

/// Whether a path, used in the part `user`, would mean nothing without the lacking imports.
pub fn can_lose_its_imports(names: &Names, path: &Path, resolution: &Resolution, user: Id) -> bool {
    if !resolution.is_lacking() {
        return false;
    }
    let bindings = chain(&resolution.passed, &resolution.ends).flat_map(|it| &it.bindings);
    let mut scopes = chain(names.parts.scopes(user), bindings.map(|&id| names.table[id].scope));
    let is_built_in = match path.usage {
        // This is the path of an import that stays.
        Usage::Import | Usage::Prefix => return false,
        Usage::MaybeLocal => return true,
        Usage::MacroCall => is_a_built_in_macro,
        Usage::TypeOrValue => is_a_built_in_item,
    };
    !is_built_in(path.names[0]) && !scopes.any(|scope| has_a_glob_from_the_site(names, scope))
}

/// Whether a scope has a glob such as `std::collections::*`, which may bring any name.
fn has_a_glob_from_the_site(names: &Names, scope: Id) -> bool {
    let views = names.table.views(names.parts, scope, scope);
    let mut globs = views.iter().flat_map(|view| names.table.seen_in(names.parts, view, ANY_NAME));
    globs.any(|glob| names.table[glob].target == Target::OnTheSite)
}
