//! Leaves out single imports, also where one `use` has several.

use super::syntax::items::{Import, Item, Kind};
use super::syntax::source::{Edit, Source};

/// The names of an import's path.
pub fn path_of<'a>(source: &'a Source, import: &Import) -> Vec<&'a str> {
    import.path.iter().map(|&at| source.tokens.word(at)).collect()
}

/// The edits that leave of a `use` only the imports that `keeps` picks.
pub fn pruned(source: &Source, branch: &Item, keeps: &dyn Fn(&Import) -> bool) -> Vec<Edit> {
    let is_kept = |item: &&Item| matches!(&item.kind, Kind::Import(import) if keeps(import));
    if branch.with_descendants().iter().any(is_kept) {
        branch.children.iter().flat_map(|child| pruned(source, child, keeps)).collect()
    } else {
        vec![source.remove(branch)]
    }
}

/// The edits that remove, at any depth, each import of a path for which `is_lacking` holds.
pub fn without(source: &Source, scope: &Item, is_lacking: &dyn Fn(&[&str]) -> bool) -> Vec<Edit> {
    // A module beside the import hides a crate of its name.
    let is_local = |name| scope.children.iter().any(|it| it.is_a_module() && it.name() == name);
    let keeps = |import: &Import| {
        let path = path_of(source, import);
        !is_lacking(&path) || is_local(path.first().copied())
    };
    let edits = scope.children.iter().flat_map(|item| match &item.kind {
        Kind::Use => pruned(source, item, &keeps),
        Kind::ExternCrate { name, .. } if is_lacking(&[name]) => vec![source.remove(item)],
        _ => without(source, item, is_lacking),
    });
    edits.collect()
}
