//! What the joiner is given: the crates to join, and the names of those that stay outside.

use super::syntax::source::Source;

/// A crate that can go into the file.
pub struct Crate {
    /// The name by which code knows the crate.
    pub name: String,
    pub source: Source,
    pub extent: Extent,
    /// The names that the crate offers at home and the file cannot, such as procedural macros.
    pub lacks: &'static [&'static str],
}

/// How much of a crate the file holds. In either case, it has no import of another crate that
/// nothing uses.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Needed,
    Whole,
}

/// The crates that code may name and that are not joined, apart from Rust's own.
#[derive(Default)]
pub struct Outside {
    pub on_the_site: Vec<String>,
    pub lacking: Vec<String>,
}
