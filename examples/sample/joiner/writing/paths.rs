//! Rewrites the paths whose meaning changes when each crate becomes a module, `crate::NAME`.

use crate::joiner::names::expansion::Expansion;
use crate::joiner::names::parts::{BINARY, Id, Parts};
use crate::joiner::names::resolve::Names;
use crate::joiner::syntax::items::{Kind, Visibility};
use crate::joiner::syntax::mentions::Usage;
use crate::joiner::syntax::source::Edit;
use itertools::chain;

/// What `crate` means in an item.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// The file's root.
    Binary,
    /// The module of the item's crate.
    Joined,
    /// The crate of the macro's caller, which is the binary. `$crate` means the module.
    ExportedMacro,
}

/// The path of the module that stands for the crate with this root.
pub fn module_path(parts: &Parts, root: Id) -> String {
    if root == BINARY { "crate".into() } else { format!("crate::{}", parts[root].home.name) }
}

/// The edits of `crate`, `$crate` and `pub use` in a part. Those of a module are in its children.
pub fn own_crate_edits(parts: &Parts, id: Id) -> Vec<Edit> {
    let part = &parts[id];
    if !parts.is_in_a_module(id) {
        return Vec::new();
    }
    let origin = match part.root {
        BINARY => Origin::Binary,
        _ if part.item.is_an_exported_macro() => Origin::ExportedMacro,
        _ => Origin::Joined,
    };
    let (tokens, module) = (part.tokens(), module_path(parts, part.root));
    let spelling = |at| match (tokens.word_before(at), tokens.word(at), tokens.word(at + 1)) {
        // A joined macro is no longer public, so no import of it may be.
        (_, "pub", "use") => Some("pub(crate)".to_owned()),
        (_, "$crate", _) if origin != Origin::Binary => Some(format!("${module}")),
        _ if origin != Origin::Joined => None,
        ("extern", "crate", _) => None,
        ("(", "crate", ")") if tokens.word_before(at - 1) == "pub" => Some(format!("in {module}")),
        (_, "crate", _) => Some(module.clone()),
        _ => None,
    };
    let first_child = part.item.children.first().filter(|_| part.item.is_a_module());
    let own = part.item.span.start..first_child.map_or(part.item.span.end, |it| it.span.start);
    own.filter_map(|at| Some(part.home.source.replace(at..at + 1, spelling(at)?))).collect()
}

/// The edits that lead a part's paths from another crate's name to its module.
pub fn other_crate_edits(names: &Names, id: Id) -> Vec<Edit> {
    let part = &names.parts[id];
    let imported = part.imported_path();
    let edits = chain(&part.mentions.paths, &imported).filter_map(|path| {
        let root = names.crate_at_start(path, id)?;
        let start = path.start - usize::from(path.is_global);
        Some(part.home.source.replace(start..path.start + 1, module_path(names.parts, root)))
    });
    edits.collect()
}

/// The edits that give a path to each call of a macro that came with no import, in a part or in the
/// macros that it calls. Each is paired with the root of the crate whose text it changes.
pub fn lent_macro_edits(names: &Names, id: Id) -> Vec<(Id, Edit)> {
    let parts = names.parts;
    if !parts.has_code_in_place(id) {
        return Vec::new();
    }
    let expansion = Expansion::of(names, id);
    let calls = expansion.paths().filter(|(path, _)| path.usage == Usage::MacroCall);
    let edits = calls.filter_map(|(path, place)| {
        let lender = names.crate_that_lends(path.lone_name()?, place)?;
        let text = &parts[place.written_in];
        let call = format!("{}::{}", module_path(parts, lender), text.tokens().word(path.start));
        Some((text.root, text.home.source.replace(path.start..path.start + 1, call)))
    });
    edits.collect()
}

/// The edit that makes a `use` of an `extern crate` that names a joined crate.
pub fn link_edit(names: &Names, id: Id) -> Option<Edit> {
    let part = &names.parts[id];
    let Kind::ExternCrate { alias, .. } = &part.item.kind else { return None };
    let root = names.linked_crate(id).part().filter(|&root| root != BINARY)?;
    let (cfgs, module) = (part.home.source.cfgs_of(part.item), module_path(names.parts, root));
    let visibility = if part.item.visibility == Visibility::Private { "" } else { "pub(crate) " };
    let text = format!("{cfgs}{visibility}use {module} as {alias};");
    Some(part.home.source.replace(part.item.span.clone(), text))
}
