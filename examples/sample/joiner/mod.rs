//! Joins crates to a binary, as one file that holds only what the binary needs of them.
//!
//! The binary stays at the root of the file, as it was written, and each crate becomes a module. So
//! attributes, macros, globs and visibility mean what they did. No syntax tree is printed: each
//! step edits the text, and so the comments stay.
//!
//! No macro is expanded, so a path that one puts together from several variables may be missed. The
//! file then does not build, and the caller tries the whole library. These forms get the compiler's
//! error either way: `mod x;` in a macro, `#[macro_export]` in a function or a macro, and
//! `#[fastout]` under another name.
//!
//! | Step | File | Job |
//! |---|---|---|
//! | Read | `syntax/tokens` | cuts a text into tokens |
//! | | `syntax/items` | has the types that describe an item |
//! | | `syntax/read` | reads tokens into items |
//! | | `syntax/source` | holds a text with its items, and edits it |
//! | | `syntax/cfg` | decides conditions on tests and features |
//! | | `syntax/mentions` | finds the paths and methods that code uses |
//! | | `syntax/definitions` | finds the definitions and `impl`s in a macro |
//! | | `syntax/compact` | drops comments and indentation |
//! | Prepare | `modules` | makes one text of a crate's files |
//! | | `fastout` | replaces `#[fastout]` with plain code |
//! | | `crates` | has the types of what the joiner is given |
//! | Resolve | `names/parts` | numbers the items of all crates |
//! | | `names/table` | holds what each name means in each scope |
//! | | `names/scopes` | fills that table with items and with what macros make |
//! | | `names/imports` | adds what imports bring |
//! | | `names/resolve` | follows a path through it |
//! | | `names/expansion` | finds the macros that an item calls, and what they define |
//! | | `names/built_in` | lists the names that need no import |
//! | Choose | `needs/mod` | follows kept code to all that it uses; **start here** |
//! | | `needs/rules` | says when an item is kept that no path names |
//! | | `needs/impls` | says when an `impl` can matter |
//! | | `needs/traits` | finds the traits that a method's call may need |
//! | | `needs/lacking` | says when an import that the site lacks can be dropped |
//! | | `needs/facts` | holds what is known so far, and tries those rules |
//! | Write | `writing/cuts` | removes what is not kept |
//! | | `writing/paths` | leads paths into the new modules |
//! | | `writing/exports` | stands in for `#[macro_export]` |
//! | | `writing/mod` | puts the file together |

pub mod crates;
pub mod fastout;
pub mod modules;
mod names;
mod needs;
pub mod syntax;
mod writing;

pub use writing::exports::WRAPPER_PREFIX;

use crates::{Crate, Outside};
use names::parts::Parts;
use needs::Needs;

pub struct Joined {
    pub text: String,
    /// The names of the crates that have become modules of the file.
    pub modules: Vec<String>,
    /// The names of what the site lacks, and the file uses or has lost an import of.
    pub lacking: Vec<String>,
}

/// Joins the crates to the first, which is the binary. Each may use those after it.
pub fn join(crates: &[Crate], outside: &Outside) -> Result<Joined, String> {
    let parts = Parts::of(crates);
    let names = names::scopes::names_of(&parts, outside);
    let needs = Needs::of(&names)?;
    let lacking = needs.lacking.iter().map(|&name| name.to_owned()).collect();
    let joined = parts.roots[1..].iter().filter(|&&root| needs.keeps(root));
    let modules = joined.map(|&root| parts[root].home.name.clone()).collect();
    Ok(Joined { text: writing::file(&names, &needs)?, modules, lacking })
}
