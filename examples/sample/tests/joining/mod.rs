//! The joiner alone, on texts. Only `itertools` builds anything.

mod itertools;
mod keeping;
mod reading;

use crate::joiner::crates::{Crate, Extent};
use crate::joiner::syntax::source::Source;

fn crate_of(name: &str, text: &str, extent: Extent) -> Crate {
    Crate { name: name.into(), source: Source::read(text).unwrap(), extent, lacks: &[] }
}
