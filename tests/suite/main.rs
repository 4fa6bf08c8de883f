//! The tests of the three binaries and their library, and of the rules by which samples are run.
//! A problem's tests have its binary's name in their path, and no others do, so that
//! `cargo test cf1704f` runs just those.
//!
//! | Elsewhere | Tests | In plain `cargo test` |
//! |---|---|---|
//! | `src` | the docs' examples, and a few private parts | yes |
//! | `tests/samples.rs` | each sample | yes |
//! | `tests/cpp.rs` | the submission in C++ | yes |
//! | `examples/sample/tests` | `cargo sample` on a user's crate | no: `--test commands` |
//! | `examples/judge/tests` | `cargo judge` | no: `--test judge` |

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
