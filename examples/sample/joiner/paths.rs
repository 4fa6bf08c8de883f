//! Rewrites the paths whose meaning changes when a crate becomes the module `crate::NAME`.

use super::mentions::goes_on_with_a_path;
use super::syntax::items::Item;
use super::syntax::source::{Edit, Source};

/// Where an item comes from, which decides what `crate` means in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Program,
    Library,
    /// A macro that the library exports. In it, a bare `crate` means the caller's.
    ExportedMacro,
}

/// The edits that lead an item's paths into the module `name`. Calls of `macros` get a path.
pub fn respelt(
    source: &Source,
    item: &Item,
    origin: Origin,
    name: &str,
    macros: &[&str],
) -> Vec<Edit> {
    let (tokens, module) = (&source.tokens, format!("crate::{name}"));
    let spelling = |at| match (tokens.word_before(at), tokens.word(at), tokens.word(at + 1)) {
        (_, "$crate", _) if origin != Origin::Program => Some(format!("${module}")),
        ("extern", ..) => None,
        _ if goes_on_with_a_path(tokens, at) => None,
        ("(", "crate", ")") if origin == Origin::Library && tokens.word_before(at - 1) == "pub" => {
            Some(format!("in {module}"))
        }
        (_, "crate", _) if origin == Origin::Library => Some(module.clone()),
        // A macro is no longer public, so no import of it may be.
        (_, "pub", "use") => Some("pub(crate)".into()),
        (_, "::", first) if first == name => Some("crate::".into()),
        (_, first, "::") | ("use", first, _) if first == name => Some(module.clone()),
        (_, called, "!") if macros.contains(&called) => Some(format!("{module}::{called}")),
        _ => None,
    };
    item.span.clone().filter_map(|at| Some(source.replace(at..at + 1, spelling(at)?))).collect()
}
