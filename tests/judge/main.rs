//! Tries `cargo judge` as a user would. Its tests are made at run time, since they depend on the
//! files in `tests/solutions` and on the toolchains that the machine has.

#![forbid(unsafe_code)]

#[path = "../common/mod.rs"]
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

use common::process::BINARIES;
use libtest_mimic::Arguments;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    let mut tests = solutions::tests();
    tests.extend(submissions::tests());
    tests.extend(arguments::tests());
    tests.extend(parts::tests());
    tests.extend(reports::tests());
    #[cfg(unix)]
    tests.extend(commands::tests().into_iter().chain(toolchains::tests()));
    #[cfg(target_os = "linux")]
    tests.extend(processes::tests());
    // `cargo test` and `cargo test cf1704f` stay quick. Other filters run their slow tests too.
    let runs_slow = arguments.filter.as_deref().is_some_and(|filter| !BINARIES.contains(&filter));
    let trials = tests.into_iter().map(|test| test.into_trial(runs_slow)).collect();
    libtest_mimic::run(&arguments, trials).exit_code()
}
