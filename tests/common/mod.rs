//! What the test programs and the benchmark share. Each uses its own part, so each makes it public.

pub mod cases;
pub mod compile;
pub mod paths;
pub mod process;

// Borrowed from the judge.
#[path = "../../examples/judge/problems/cases.rs"]
pub mod generators;
#[path = "../../examples/judge/spec/tool.rs"]
pub mod tool;
