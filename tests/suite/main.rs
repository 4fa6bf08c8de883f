//! Every test but the samples and the judge's. A problem's tests have its binary's name in their
//! path, and no others do, so that `cargo test cf1704f` runs just those.

#![forbid(unsafe_code)]

mod checks;
#[path = "../common/mod.rs"]
pub mod common;
#[path = "../../examples/sample/runner/mod.rs"]
pub mod samples;

mod cf1704f;
mod lc1145;
mod runner;
mod shared;
mod srm641;
