//! `cargo sample NAME` tries one binary on its samples, as its site would.
//!
//! | Module | Job |
//! |---|---|
//! | `build` | the site's build, and the one with Rust's checks |
//! | `problem` | a problem's source and samples in the crate |
//! | `runner` | pairing, running and comparing |

#![forbid(unsafe_code)]

mod build;
#[path = "../common/mod.rs"]
pub mod common;
mod problem;
pub mod runner;

use clap::Parser;
use common::process::{self, Run};
use common::screen::{clipped, complain, escaped, in_quotes, lost_report, megabytes, print, say};
use itertools::Itertools;
use runner::{Folder, Runner, Sample};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const FAILURE: u8 = 1;
const MISUSE: u8 = 2;

/// Builds src/bin/NAME.rs as AtCoder does, and tries it on the files in samples/NAME.
#[derive(Parser)]
#[command(
    bin_name = "cargo sample",
    after_help = "The exit status is 0 for a pass, 1 for a failure and 2 for misuse."
)]
struct Arguments {
    /// The exact name of a binary
    name: String,
}

fn main() -> ExitCode {
    let Arguments { name } = Arguments::parse();
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()));
    let binaries = problem::binaries(&root);
    let Some(source) = binaries.get(&name) else {
        let nearest = nearest(&name, binaries.keys());
        complain(&format!("no binary {}; the nearest: {nearest}", in_quotes(&name)));
        return ExitCode::from(MISUSE);
    };
    let outcome = try_problem(&root, &name, source);
    process::die_if_interrupted();
    match lost_report().map_or(outcome, Err) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(why) => complain(&why),
    }
    ExitCode::from(FAILURE)
}

fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a String>) -> String {
    // People also type the path of the source.
    let stem = Path::new(typed).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    names.k_smallest_by_key(3, |name| strsim::damerau_levenshtein(&stem, name)).join(", ")
}

/// Whether every sample passes.
fn try_problem(root: &Path, name: &str, source: &str) -> Result<bool, String> {
    let program = build::as_on_the_site(name)?;
    let folder = Folder::read(&root.join("samples").join(name));
    folder.others.iter().for_each(|file| say(&problem::ignored(&format!("{name}/{file}"))));
    if folder.samples.is_empty() {
        return Err(problem::no_samples(name));
    }
    let runner = problem::runner(root, source, &folder)?;
    process::prepare().map_err(|error| format!("cannot catch signals: {error}"))?;

    let width = folder.samples.iter().map(|it| it.name().chars().count()).max().unwrap_or(0);
    let fails = |sample: &&Sample| !try_sample(&runner, sample, &program, width);
    let failures = folder.samples.iter().filter(fails).collect_vec();
    // Last, since the second build replaces the first.
    if !failures.is_empty() {
        try_with_checks(&runner, &failures, &build::with_checks(name)?);
    }
    let count = folder.samples.len();
    say(&format!("{} of {count} passed", count - failures.len()));
    Ok(failures.is_empty())
}

/// Prints its line, and under that its stderr or the evidence. Gives whether it has passed.
fn try_sample(runner: &Runner, sample: &Sample, program: &Path, width: usize) -> bool {
    let run = runner.run(sample, &mut Command::new(program));
    let usage = run.as_ref().map_or(String::new(), usage);
    let outcome = run.and_then(|run| {
        let verdict = match runner.check(sample, &run)? {
            Some(how) => format!("ok, but not identical: {how}"),
            None => "ok".to_owned(),
        };
        Ok([vec![verdict], runner::stderr(&run.stderr)].concat().join("\n"))
    });
    let (Ok(report) | Err(report)) = &outcome;
    print(&format!("{:width$} {usage:16}  {report}", escaped(sample.name())));
    outcome.is_ok()
}

/// A site counts both the time that a program waits and that of all its threads.
fn usage(run: &Run) -> String {
    format!("{:5} ms {:>7}", run.wall_time.max(run.time).as_millis(), megabytes(run.memory.max(1)))
}

/// Tells of each panic once, with its line.
fn try_with_checks(runner: &Runner, failures: &[&Sample], program: &Path) {
    let panics = failures.iter().filter_map(|&sample| {
        let run = runner.run(sample, Command::new(program).env("RUST_BACKTRACE", "1"));
        Some((sample, build::panic_in(&run.ok()?.stderr.text)?))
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
