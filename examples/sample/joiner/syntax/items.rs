//! The types that describe a source's items.

use super::tokens::Span;
use itertools::chain;

/// An item of a module, of a trait or of an `impl`; or a branch of a `use`.
pub struct Item {
    pub kind: Kind,
    /// The item's attributes. Those of a module include the `#![...]` at the top of its body.
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    /// All of the item's tokens, from its first attribute or doc comment on.
    pub span: Span,
    /// The items in its braces, if it is a module, a trait or an `impl`. The branches of a `use`.
    /// The imports and macros in the blocks of any other item.
    pub children: Vec<Item>,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    /// An inner attribute, `#![...]`, or a `//!` comment.
    Header,
    /// `mod name { ... }`.
    Module {
        name: String,
    },
    /// `mod name;`.
    ModuleInFile {
        name: String,
    },
    /// A `use`, or a branch of one that has braces.
    Use,
    /// A branch of a `use` that has no braces.
    Import(Import),
    /// `extern crate name as alias;`. Without `as`, the alias is the name.
    ExternCrate {
        name: String,
        alias: String,
    },
    /// `macro_rules! name`.
    Macro {
        name: String,
    },
    /// The call of a macro.
    Call,
    /// A struct, an enum or a union. Only an enum has variants.
    Type {
        name: String,
        variants: Vec<String>,
    },
    /// `type name = ...;`.
    Alias {
        name: String,
    },
    Trait {
        name: String,
    },
    /// A function, a constant or a static.
    Value {
        name: String,
    },
    /// An `impl`. `is_inherent` if it is of no trait.
    Impl {
        is_inherent: bool,
    },
    /// Anything else, such as an `extern` block.
    Other,
}

/// One thing that a `use` imports.
#[derive(Debug, PartialEq)]
pub struct Import {
    /// The tokens of the whole path's names, without a final `*` or `self`.
    pub path: Vec<usize>,
    pub binds: Binds,
}

/// What an import brings into scope.
#[derive(Debug, PartialEq)]
pub enum Binds {
    /// One name: that after `as`, or else the last of the path.
    Name(String),
    /// All that the path offers, as with `*`.
    Glob,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    Private,
    /// `pub(crate)`, `pub(super)` or `pub(in ...)`.
    Restricted,
    Public,
}

#[derive(Clone)]
pub struct Attribute {
    /// The last name of the attribute's path, as `fastout` in `#[proconio::fastout]`.
    pub name: String,
    /// The tokens in the brackets after the name.
    pub arguments: Span,
    /// All of the attribute's tokens, from its `#` on.
    pub span: Span,
}

impl Item {
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.attribute(name).is_some()
    }

    pub fn cfgs(&self) -> impl Iterator<Item = &Attribute> {
        self.attributes.iter().filter(|attribute| attribute.name == "cfg")
    }

    /// The name that the item defines or imports, if it has just one.
    pub fn name(&self) -> Option<&str> {
        match &self.kind {
            Kind::Module { name }
            | Kind::ModuleInFile { name }
            | Kind::Import(Import { binds: Binds::Name(name), .. })
            | Kind::ExternCrate { alias: name, .. }
            | Kind::Macro { name }
            | Kind::Type { name, .. }
            | Kind::Alias { name }
            | Kind::Trait { name, .. }
            | Kind::Value { name } => Some(name),
            _ => None,
        }
    }

    pub fn is_a_module(&self) -> bool {
        matches!(self.kind, Kind::Module { .. })
    }

    pub fn is_an_import(&self) -> bool {
        matches!(self.kind, Kind::Import(_))
    }

    pub fn is_a_macro(&self) -> bool {
        matches!(self.kind, Kind::Macro { .. })
    }

    pub fn is_an_exported_macro(&self) -> bool {
        self.is_a_macro() && self.has_attribute("macro_export")
    }

    /// Whether the item has types or expressions. The others only arrange names.
    pub fn has_code(&self) -> bool {
        !matches!(
            self.kind,
            Kind::Header
                | Kind::Module { .. }
                | Kind::ModuleInFile { .. }
                | Kind::Use
                | Kind::Import(_)
                | Kind::ExternCrate { .. }
        )
    }

    /// The item and all items inside it, in the order of the text.
    pub fn with_descendants(&self) -> Vec<&Item> {
        chain([self], self.children.iter().flat_map(Item::with_descendants)).collect()
    }
}
