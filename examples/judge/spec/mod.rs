//! The types that `problems` and `languages` fill. Nothing here starts a process.

mod advice;
mod language;
mod markers;
mod problem;
mod source;

pub use crate::common::tool::Tool;
pub use advice::advice;
pub use language::{Complaint, Crash, Form, Language, Pairs, Unknown, Words, Workspace, words};
pub use problem::{Case, Group, Limits, MB, Problem, Purpose, VALID};
pub use source::{RENAMED_MAIN, Source, pattern, spaces};
