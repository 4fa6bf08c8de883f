//! The wording and drawings of `--explain`. Each function returns the lines for one case.

mod deck;
mod row;
mod tree;

pub use deck::deck;
pub use row::row;
pub use tree::tree;
