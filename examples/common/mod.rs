//! What the commands in `examples` and the tests share. With no `main.rs`, it is no target itself.
//! Each program uses its own part, so each makes it public.
//!
//! `leetcode_driver.rs` is no module: it compiles only around a solution.

pub mod cargo;
pub mod cases;
pub mod process;
pub mod screen;
pub mod source_text;
pub mod tool;
pub mod transcript;
pub mod unix_names;
