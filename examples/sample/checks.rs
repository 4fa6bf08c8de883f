//! The second run, which has Rust's checks on.

use crate::build::Program;
use crate::common::screen::{clipped, print, say};
use crate::problem;
use crate::runner::{Runner, Sample};
use itertools::Itertools;
use regex_lite::Regex;
use std::path::Path;

/// Tells of each panic once, with its line.
pub fn try_with_checks(runner: &Runner, root: &Path, failures: &[&Sample], program: &Program) {
    let panics = failures.iter().filter_map(|&sample| {
        // From there, a trace has the short paths that tell the crate's files from all others.
        let run =
            runner.run(sample, program.command().current_dir(root).env("RUST_BACKTRACE", "1"));
        Some((sample, panic_in(&run.ok()?.stderr.text)?))
    });
    for (sample, panic) in panics.unique_by(|(_, panic)| panic.clone()) {
        say(&format!("With Rust's checks on, {} panics at", sample.name()));
        print(&format!("  {}", clipped(&panic, 200)));
        if problem::would_wrap(&panic) {
            say("The site wraps there. If you mean it to, the fault lies elsewhere, and \
                 `wrapping_*` lets the checks go on.");
        }
    }
}

/// The place and the message of a panic. That of `sum()` has the user's line only in its trace.
fn panic_in(stderr: &str) -> Option<String> {
    let (_, panic) = stderr.split_once("panicked at ")?;
    let (first_place, rest) = panic.split_once(":\n")?;
    let own_line = Regex::new(r"(?:^| at \.[/\\])(src[/\\].+?:\d+)").expect("the pattern is valid");
    let place = own_line.captures(panic).map_or(first_place.into(), |found| found[1].to_owned());
    Some(format!("{place}: {}", rest.lines().next()?))
}
