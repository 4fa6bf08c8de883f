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
    let mut edits = vec![
        source
            .insert_above(part.item, format!("\n{cfgs}#[macro_use] pub(crate) mod {wrapper} {{\n")),
        source.remove_code(export.span.clone()),
        source.insert_after(part.item.span.end - 1, format!("\npub(crate) use {name};\n}}")),
    ];
    for holder in parts.ancestors(id).take_while(|&holder| holder != part.root) {
        let (holder, mut path) = (&parts[holder], vec!["self"]);
        if holder.item.is_a_module() {
            cfgs += &source.cfgs_of(holder.item);
            path.push(spelling_of(holder));
        }
        path.push(&wrapper);
        if holder.parent == Some(part.root) {
            path.push(name);
        } else if !holder.item.is_a_module() {
            continue;
        }
        let import = format!("\n{cfgs}pub(crate) use {};", path.join("::"));
        edits.push(source.insert_after(holder.item.span.end - 1, import));
    }
    edits
}

/// A part's name as the text has it, with any `r#`.
fn spelling_of<'a>(part: &Part<'a>) -> &'a str {
    let mut words =
        part.tokens().outermost(part.item.span.clone()).map(|at| part.tokens().word(at));
    words.find(|word| Some(plain_name(word)) == part.item.name()).unwrap_or_default()
}
