//! What the test programs and the benchmark share. Each uses its own part, so each makes it public.

pub mod cases;
pub mod compile;
pub mod libtest;
#[path = "../../examples/common/mod.rs"]
pub mod of_examples;
pub mod paths;
pub mod programs;

pub use of_examples::{cargo, process, screen, source_text, tool, transcript};
