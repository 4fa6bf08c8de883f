//! `cargo sample NAME` tries one binary on its samples, as its site would.
//!
//! | Module | Job |
//! |---|---|
//! | `trial` | the samples in turn, and the report |
//! | `submission` | the single file |
//! | `verdict` | a run's line in the report |
//! | `checks` | the second run, which names a panic's line |
//! | `build` | the site's build, the one with Rust's checks, and that of the single file |
//! | `problem` | a problem's source and samples in the crate |
//! | `runner` | pairing, running and comparing |

mod build;
mod checks;
#[path = "../common/mod.rs"]
pub mod common;
mod problem;
pub mod runner;
mod submission;
mod trial;
mod verdict;

use build::Builder;
use clap::Parser;
use common::process;
use common::screen::{complain, in_quotes, lost_report, print_file, say};
use contest_solutions::cli::{CF1704F, LC1145, SRM641};
use itertools::Itertools;
use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use trial::Trial;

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

    /// Print one file to submit, with what it needs of the library, and try that
    #[arg(long)]
    submission: bool,
}

fn main() -> ExitCode {
    let Arguments { name, submission } = Arguments::parse();
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()));
    let binaries = problem::binaries(&root);
    let Some(source) = binaries.get(&name) else {
        let nearest = nearest(&name, binaries.keys());
        complain(&format!("no binary {}; the nearest: {nearest}", in_quotes(&name)));
        return ExitCode::from(MISUSE);
    };
    if submission && [CF1704F, LC1145, SRM641].iter().any(|it| it.name == name) {
        complain(&format!("{name} prints its own: cargo run -q --bin {name} -- --submission"));
        return ExitCode::from(MISUSE);
    }
    let outcome = serve(&root, &name, source, submission);
    // By now the copies of the program are gone.
    process::die_if_interrupted();
    match lost_report().map_or(outcome, Err) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(why) => complain(&why),
    }
    ExitCode::from(FAILURE)
}

/// Whether it has passed.
fn serve(root: &Path, name: &str, source: &str, submits: bool) -> Result<bool, String> {
    process::prepare().map_err(|error| format!("cannot catch signals: {error}"))?;
    let trial = Trial { root, name, source, builder: Builder::new(root, name)? };
    // Also before a single file, so that an error is told by the user's own lines.
    let mut program = trial.builder.as_on_the_site()?;
    if submits {
        let file = submission::join(root, source)?;
        program = trial.builder.alone(&file)?;
        print_file(&file);
        say(&submission::summary(&file, &program.crates)?);
    }
    trial.try_samples(&program)
}

fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a String>) -> String {
    // People also type the path of the source.
    let stem = Path::new(typed).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    names.k_smallest_by_key(3, |name| strsim::damerau_levenshtein(&stem, name)).join(", ")
}
