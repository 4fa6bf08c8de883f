//! What the test programs and the benchmark share. Each uses its own part, so each makes it public.

pub mod cases;
pub mod compile;
pub mod paths;
pub mod process;
pub mod samples;

// The judge's tables. They look for each other at the crate's root.
#[path = "../../examples/judge/languages/mod.rs"]
pub mod languages;
#[path = "../../examples/judge/problems/mod.rs"]
pub mod problems;
#[path = "../../examples/judge/spec/mod.rs"]
pub mod spec;

pub use problems::random;
