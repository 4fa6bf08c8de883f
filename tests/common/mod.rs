//! What the test programs and the benchmark share. Each uses its own part, so each makes it public.

pub mod cases;
pub mod compile;
pub mod paths;
pub mod programs;

#[path = "../../examples/common/cases.rs"]
pub mod generators;
#[path = "../../examples/common/tool.rs"]
pub mod tool;
