//! What the test programs and the benchmark share.

#![allow(dead_code, reason = "each program uses its own part")]

#[path = "../../examples/judge/cases.rs"]
pub mod cases;
pub mod compile;
pub mod paths;
pub mod process;
#[path = "../../examples/judge/random.rs"]
pub mod random;
pub mod samples;
