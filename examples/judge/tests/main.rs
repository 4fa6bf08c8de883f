//! Tries `cargo judge` as a user would. Its tests are made at run time, since they depend on the
//! files in `../solutions` and on the toolchains that the machine has. Plain `cargo test`
//! leaves them out, and `cargo test --test judge` runs them all.

#[path = "../../../tests/common/mod.rs"]
pub mod common;

/// A test for each function, under its name, with the tool that it needs.
macro_rules! tests {
    ($($function:ident $(needs $tool:ident)?),* $(,)?) => {
        vec![$(Test::new(stringify!($function), $function)$(.needs(&$tool))?),*]
    };
}

mod arguments;
#[cfg(unix)]
mod commands;
mod harness;
pub mod parts;
#[cfg(target_os = "linux")]
mod processes;
mod reports;
mod solutions;
mod submissions;
#[cfg(unix)]
mod toolchains;
#[cfg(target_os = "linux")]
mod windows;

use clap::Parser;
use common::libtest::Flags;
use harness::Test;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut tests = solutions::tests();
    tests.extend(submissions::tests());
    tests.extend(arguments::tests());
    tests.extend(parts::tests());
    tests.extend(reports::tests());
    #[cfg(unix)]
    tests.extend(commands::tests().into_iter().chain(toolchains::tests()));
    #[cfg(target_os = "linux")]
    tests.extend(processes::tests().into_iter().chain(windows::tests()));
    Flags::parse().run(tests.into_iter().map(Test::into_trial).collect())
}
