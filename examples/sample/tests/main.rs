//! Tries `cargo sample` and the samples of `cargo test` on problems that a user has added. Plain
//! `cargo test` leaves these out, and `cargo test --test commands` runs them.

#[path = "../../../tests/common/mod.rs"]
pub mod common;

#[path = "../joiner/mod.rs"]
pub mod joiner;
#[path = "../submission/published.rs"]
pub mod published;
#[path = "../runner/site.rs"]
pub mod site;

mod builds;
mod cargo_sample;
mod cargo_test;
mod debugging;
mod joining;
mod joins;
mod manifest;
mod own_crate;
mod refusals;
mod settings;
mod sites;
mod submission;
#[cfg(unix)]
mod unix;
