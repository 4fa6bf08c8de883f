//! From bytes in judge format to cases. `page` turns all other input into that format.

mod cases;
mod decode;
mod reader;
mod values;

pub(crate) use cases::for_each_case;
pub use cases::{Format, Layout, read_deck, read_row, read_tree_and_x};
pub use decode::{decode, read_bytes, read_stdin};
pub use reader::Reader;
pub(crate) use values::{is_null, parse_number};
