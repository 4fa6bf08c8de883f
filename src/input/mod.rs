//! From bytes in judge format to cases. `page` turns all other input into that format.

mod cases;
mod decode;
mod reader;
mod values;

pub use cases::{Format, Layout, for_each_case, read_deck, read_row, read_tree_and_x};
pub use decode::{decode, read_bytes, read_stdin};
pub use reader::Reader;
pub(crate) use values::{is_null, parse_number};
