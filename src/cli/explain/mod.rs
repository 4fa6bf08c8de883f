//! The wording and drawings of `--explain`. A witness is the line that shows a way to win. It can
//! be checked by the rules, and tells nothing of the method.

mod deck;
mod row;
mod tree;

pub use deck::{deck, deck_witness};
pub use row::{row, row_witness};
pub use tree::{tree, tree_witness};
