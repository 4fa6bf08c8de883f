//! From bytes in judge format to cases. `page` turns all other input into that format.

mod cases;
mod decode;
mod reader;
mod values;

pub use cases::for_each_case;
pub use decode::{decode, read_bytes, read_stdin};
pub use reader::Reader;
pub use values::{DECK, TREE, check_cell_count, check_node_count, number};
pub(crate) use values::{is_null, parse_number};

/// How a problem's input holds its cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// The number of cases, then a length and a row for each.
    Rows,
    /// A tree, n and x for each case.
    Trees,
    /// A deck for each case.
    Decks,
}
