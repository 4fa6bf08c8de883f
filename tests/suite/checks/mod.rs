//! Assertions that each problem makes on its own cases.

pub mod explain;
pub mod input;
pub mod submission;
