//! The types that `problems` and `languages` fill.

mod problem;

pub use problem::{Case, Group, Limits, MB, Problem, Purpose, VALID};
