//! Stands in for `#[macro_export]`, which would put a joined crate's macro at the root of the file.
//!
//! The macro stays where it is, so that it reaches the same text as before. A module around it
//! parts it from any function or module of its name, and imports carry that up to the crate's root:
//!
//! ```text
//! mod io {
//!     #[macro_use] pub(crate) mod __read {
//!         macro_rules! read { ... }
//!         pub(crate) use read;
//!     }
//! }
//! pub(crate) use self::io::__read::read;
//! ```

use crate::joiner::names::parts::{BINARY, Id, Part, Parts};
use crate::joiner::syntax::read::plain_name;
use crate::joiner::syntax::source::Edit;

/// How the name of the module around an exported macro starts.
pub const WRAPPER_PREFIX: &str = "__";

/// The edits that offer a part at the root of its crate's module, if it is an exported macro.
pub fn export_edits(parts: &Parts, id: Id) -> Vec<Edit> {
    let (part, source) = (&parts[id], &parts[id].home.source);
    let is_joined = part.root != BINARY && part.item.is_a_macro() && parts.is_in_a_module(id);
    let Some(export) = part.item.attribute("macro_export").filter(|_| is_joined) else {
        return Vec::new();
    };
    let name = spelling_of(part);
    let wrapper = format!("{WRAPPER_PREFIX}{}", plain_name(name));
    let mut cfgs = source.cfgs_of(part.item);
    let opening = format!("\n{cfgs}#[macro_use] pub(crate) mod {wrapper} {{\n");
    let mut edits = vec![
        source.insert_above(part.item, opening),
        source.remove_code(export.span.clone()),
        source.insert_after(part.item.span.end - 1, format!("\npub(crate) use {name};\n}}")),
    ];
    // At the crate's root the macro is imported, and in any other module its wrapper.
    let import_below = |above: &Part, cfgs: &str, wrapper: &str| {
        let is_at_the_root = above.parent == Some(part.root);
        let path = if is_at_the_root { format!("{wrapper}::{name}") } else { wrapper.to_owned() };
        source
            .insert_after(above.item.span.end - 1, format!("\n{cfgs}pub(crate) use self::{path};"))
    };
    if part.parent == Some(part.root) {
        edits.push(import_below(part, &cfgs, &wrapper));
    }
    for module in parts.ancestors(id).skip(1).take_while(|&module| module != part.root) {
        let module = &parts[module];
        cfgs += &source.cfgs_of(module.item);
        edits.push(import_below(module, &cfgs, &format!("{}::{wrapper}", spelling_of(module))));
    }
    edits
}

/// A part's name as the text has it, with any `r#`.
fn spelling_of<'a>(part: &Part<'a>) -> &'a str {
    let mut words =
        part.tokens().outermost(part.item.span.clone()).map(|at| part.tokens().word(at));
    words.find(|word| Some(plain_name(word)) == part.item.name()).unwrap_or_default()
}
