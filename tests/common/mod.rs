//! What the test programs and the benchmark share.

#![allow(dead_code, reason = "each program uses its own part")]

pub mod cases;
pub mod compile;
pub mod paths;
pub mod process;
#[path = "../../examples/judge/problems/random.rs"]
pub mod random;
pub mod samples;
