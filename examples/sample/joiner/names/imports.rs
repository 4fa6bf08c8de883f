//! Enters into the table the names that imports bring.

use super::parts::{Id, Parts};
use super::resolve::{Names, Place};
use super::table::{ANY_NAME, Binding, NAMESPACES, Namespace, Target};
use crate::joiner::syntax::items::{Kind, Visibility};
use crate::joiner::syntax::mentions::is_capitalised;
use std::collections::HashMap;

/// An import in one scope. One in a macro has a scope for each call.
pub struct ScopedImport {
    import: Id,
    scope: Id,
    /// The part that calls the macro in which the import stands, if it stands in one.
    caller: Option<Id>,
    /// For each module that a glob leads to, how many of its bindings have been looked at.
    copied: HashMap<Id, usize>,
    is_resolved: bool,
}

/// Binds all that these imports bring. One may need what another brings, so it goes in rounds.
pub fn bind_all<'a>(names: &mut Names<'a>, imports: &mut [ScopedImport]) {
    loop {
        let count = names.table.count();
        imports.iter_mut().for_each(|import| import.bind(names));
        if names.table.count() == count {
            return;
        }
    }
}

/// Takes each import that leads to nothing known, such as `Option::Some`, for one from the site.
pub fn bind_the_unresolved<'a>(names: &mut Names<'a>, imports: &mut [ScopedImport]) {
    for import in imports.iter_mut().filter(|import| !import.is_resolved) {
        for namespace in NAMESPACES {
            import.bind_to(names, Target::OnTheSite, namespace);
        }
    }
    bind_all(names, imports);
}

/// The module outside which an item, or the names of an import, cannot be seen.
pub fn private_to(parts: &Parts, binder: Id, scope: Id) -> Option<Id> {
    match parts[parts.statement_of(binder)].item.visibility {
        Visibility::Private => Some(parts.module_of(scope)),
        Visibility::Restricted => Some(parts[scope].root),
        Visibility::Public => None,
    }
}

/// Whether an item or an import stands directly in its module, and under no `cfg`.
pub fn is_unconditional(parts: &Parts, binder: Id) -> bool {
    let statement = parts.statement_of(binder);
    parts.is_in_a_module(statement) && parts[statement].item.cfgs().next().is_none()
}

impl ScopedImport {
    pub fn new(import: Id, scope: Id, caller: Option<Id>) -> Self {
        Self { import, scope, caller, copied: HashMap::new(), is_resolved: false }
    }

    fn bind<'a>(&mut self, names: &mut Names<'a>) {
        let Some(path) = names.parts[self.import].imported_path() else { return };
        let place = Place { written_in: self.import, used_in: self.caller.unwrap_or(self.import) };
        for meaning in names.resolve(&path, place).ends {
            self.is_resolved = true;
            self.bind_to(names, meaning.target, meaning.namespace);
        }
    }

    /// Binds what the import brings if its path leads to this target.
    fn bind_to<'a>(&mut self, names: &mut Names<'a>, target: Target<'a>, namespace: Namespace) {
        let parts = names.parts;
        let glob = Binding {
            scope: self.scope,
            name: ANY_NAME,
            namespace,
            target,
            binder: self.import,
            caller: self.caller,
            private_to: private_to(parts, self.import, self.scope),
            is_certain: false,
        };
        if let Some(name) = parts[self.import].item.name() {
            let hides_globs = match target {
                Target::Part(_) => true,
                // Only its name is known, of which only a capital tells the namespace.
                Target::OnTheSite => namespace == Namespace::Types && is_capitalised(name),
                // It may be dropped, so what it hides must be known.
                Target::Lacking(_) => false,
            };
            let is_certain = hides_globs && is_unconditional(parts, self.import);
            return names.table.add(Binding { name, is_certain, ..glob }, None);
        }
        let is_a_reexport =
            parts[parts.statement_of(self.import)].item.visibility != Visibility::Private;
        match target.part().map(|id| (id, &parts[id].item.kind)) {
            Some((module, Kind::Module { .. })) if is_a_reexport => {
                self.copy_bindings(names, module, glob)
            }
            Some((_, Kind::Type { variants, .. })) => {
                variants.iter().for_each(|name| names.table.add(Binding { name, ..glob }, None));
            }
            _ => names.table.add(glob, None),
        }
    }

    /// Gives the glob's scope a copy of each binding of a module that it can see.
    fn copy_bindings<'a>(&mut self, names: &mut Names<'a>, module: Id, glob: Binding<'a>) {
        let all = names.table.in_scope(module);
        let done = self.copied.insert(module, all.len()).unwrap_or(0);
        let new = all[done..].to_vec();
        for id in new {
            let original @ Binding { name, namespace, target, .. } = names.table[id];
            if original.is_seen(names.parts, self.scope) {
                // Both modules are around the glob, so the later one is the inner.
                let private_to = glob.private_to.max(original.private_to);
                names.table.add(Binding { name, namespace, target, private_to, ..glob }, Some(id));
            }
        }
    }
}
