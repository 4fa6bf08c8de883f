//! Removes the parts that are not needed.

use crate::joiner::names::parts::{BINARY, Id, Parts};
use crate::joiner::needs::Needs;
use crate::joiner::syntax::items::Kind;
use crate::joiner::syntax::source::Edit;

/// The parts of a crate that are in the file, and the edits that remove all others.
#[derive(Default)]
pub struct Cut {
    pub kept: Vec<Id>,
    pub removals: Vec<Edit>,
}

impl Cut {
    pub fn of(parts: &Parts, needs: &Needs, root: Id) -> Self {
        let mut cut = Self::default();
        cut.visit(parts, needs, root);
        cut
    }

    /// Keeps or removes a part, and returns whether it is kept.
    fn visit(&mut self, parts: &Parts, needs: &Needs, id: Id) -> bool {
        let (part, removals_before) = (&parts[id], self.removals.len());
        let mut is_kept = needs.keeps(id) && !has_no_place(parts, id);
        if is_kept {
            self.kept.push(id);
            let mut has_a_child = false;
            for &child in &part.children {
                has_a_child |= self.visit(parts, needs, child);
            }
            // A `use` goes with its last import.
            is_kept = has_a_child || part.item.kind != Kind::Use;
        }
        if !is_kept {
            self.removals.truncate(removals_before);
            // The binary keeps all of its comments.
            self.removals.push(if part.root == BINARY {
                part.home.source.remove_code(part.item.span.clone())
            } else {
                part.home.source.remove(part.item)
            });
        }
        is_kept
    }
}

/// Whether a part at a crate's root would be wrong in the file, though it is needed at home.
fn has_no_place(parts: &Parts, id: Id) -> bool {
    let part = &parts[id];
    if parts[parts.statement_of(id)].parent != Some(part.root) {
        return false;
    }
    if part.root != BINARY {
        // The docs and the other inner attributes are those of a crate, and not of a module.
        return part.item.kind == Kind::Header && !part.item.has_attribute("allow");
    }
    // A joined crate's module has the name that `use NAME;` or `extern crate NAME;` would bind.
    let imported = match &part.item.kind {
        Kind::ExternCrate { name, .. } => Some(name.as_str()),
        _ => part.imported_path().and_then(|path| path.lone_name()),
    };
    let is_joined = parts.roots.iter().any(|&root| Some(&*parts[root].home.name) == imported);
    is_joined && imported == part.item.name()
}
