//! `cargo sample NAME` tries one binary on its samples, as its site would.
//!
//! | Module | Job |
//! |---|---|
//! | `own_input` | the run of `--input` |
//! | `trial` | the samples in turn, and the report |
//! | `submission` | the single file |
//! | `joiner` | crates as modules of a binary, cut to what it needs |
//! | `verdict` | a run's line in the report |
//! | `checks` | the second run, which names a panic's line |
//! | `build` | the site's build, those with Rust's checks, and that of the single file |
//! | `problem` | a problem's source and samples in the crate |
//! | `runner` | pairing, running and comparing |

mod build;
mod checks;
#[path = "../common/mod.rs"]
pub mod common;
mod joiner;
mod own_input;
mod problem;
pub mod runner;
mod submission;
mod trial;
mod verdict;

use build::Builder;
use clap::Parser;
use common::process;
use common::screen::{Screen, complain, lost_report, quote_name};
use common::transcript::OwnInput;
use contest_solutions::cli::{CF1704F, LC1145, SRM641};
use itertools::Itertools;
use runner::Site;
use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use trial::Trial;

const FAILURE: u8 = 1;
const MISUSE: u8 = 2;

const RULES: &str = "\
An input and its answer are paired by their paths. Where one has `in`, the other
has `out`, `ans` or `expected`: 1.in and 1.out, in1.txt and ans1.txt, in/1.txt
and out/1.txt.

Outputs are compared word by word. If an answer has six or more decimals, the
problem's decimals may be off by 1e-6, absolute or relative. The comment
`// tolerance: 1e-9` in the source sets another error, and 0 asks for the exact
spelling.

                         AtCoder             Codeforces
  Set with --cfg         atcoder             ONLINE_JUDGE
  Environment            ATCODER=1           none
  Lines of input end in  \\n                  \\r\\n
  Case of yes and no     exact               any
  Stack                  1 GiB               256 MB
  Usual limits           2 s, 1,024 MB       2 s, 256 MB
  Largest file           512 KiB             64 KB

The site's build uses none of your features, profiles or rustflags. A sample
that fails is run again with Rust's checks on, to find a panic. An --input is
run again as at home: with those checks, your default features and rustflags,
lines that end in \\n, and no cfg of a site. Of stdout and of stderr, it shows up
to 2,000 lines.

A run over the usual limits passes with a remark, and is stopped after 10 s,
64 MB of output or, on Linux, 2 GB of memory. On Windows it does not get the
site's stack.

Only --submission checks the site's crates and their features, its Rust 1.89,
that Codeforces runs on Windows, and the size, with two bytes for a line end.
The file has only the items that it needs of the library and, for Codeforces,
of proconio, itertools, either and ac-library-rs. Unused imports from those, and
from crates that the site lacks, are dropped. So are the library's comments and
indentation, if the file is too large. A file for Codeforces suits any judge
that takes a whole program with no crates, which LeetCode does not.

The exit status is 0 for a pass, 1 for a failure and 2 for misuse.";

/// Builds src/bin/NAME.rs as its site does, and tries it on samples/NAME.
#[derive(Parser)]
#[command(bin_name = "cargo sample", after_help = RULES, next_line_help = true)]
struct Arguments {
    /// The name of a binary, or the path of its source
    name: String,

    /// The site. By default codeforces for a name such as cf4a, else atcoder
    #[arg(long, value_parser = ["atcoder", "codeforces"], value_name = "atcoder|codeforces")]
    #[arg(hide_possible_values = true)]
    site: Option<String>,

    /// Run just this input (`-` is stdin), and show all that is printed
    #[arg(long, value_name = "FILE", conflicts_with = "submission")]
    input: Option<PathBuf>,

    /// Print one file with what it needs of the library, and try that file
    #[arg(long)]
    submission: bool,
}

/// Why the command ends with no verdict.
enum Stop {
    Misuse(String),
    Failure(String),
}

impl From<String> for Stop {
    fn from(why: String) -> Self {
        Self::Failure(why)
    }
}

fn main() -> ExitCode {
    let outcome = serve(Arguments::parse());
    // By now the copies of the program are gone.
    process::die_if_interrupted();
    let (status, why) = match lost_report().map_or(outcome, |why| Err(why.into())) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => return ExitCode::from(FAILURE),
        Err(Stop::Failure(why)) => (FAILURE, why),
        Err(Stop::Misuse(why)) => (MISUSE, why),
    };
    complain(&why);
    ExitCode::from(status)
}

/// Does what the arguments ask, and returns whether the problem has passed.
fn serve(
    Arguments { name: typed, site: chosen_site, input, submission }: Arguments,
) -> Result<bool, Stop> {
    let root = &PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()));
    let binaries = problem::binaries(root);
    let file = Path::new(&typed).canonicalize().or_else(|_| root.join(&typed).canonicalize()).ok();
    let by_path =
        || binaries.iter().find(|(_, source)| root.join(source).canonicalize().ok() == file);
    let Some((name, source)) = binaries.get_key_value(&typed).or_else(by_path) else {
        let (name, nearest) = (quote_name(&typed), nearest(&typed, binaries.keys()));
        return Err(Stop::Misuse(format!("no binary {name}; the nearest: {nearest}")));
    };
    if submission && [CF1704F, LC1145, SRM641].iter().any(|it| it.name == name) {
        let command = format!("cargo run -q --bin {name} -- --submission");
        return Err(Stop::Misuse(format!("{name} prints its own: {command}")));
    }
    let input = input.map(|file| OwnInput::read(&file)).transpose().map_err(Stop::Misuse)?;

    process::prepare().map_err(|error| format!("cannot catch signals: {error}"))?;
    // The single file has stdout to itself.
    let screen = if submission { Screen::Stderr } else { Screen::Stdout };
    let builder = Builder::new(root, name, Site::of(name, chosen_site.as_deref()))?;
    screen.print(&format!("site: {}", builder.site.name));
    let trial = Trial { root, name, source, builder, screen, chosen_site };
    // Also before a single file, so that an error is told by the user's own lines.
    let program = trial.builder.build_for_site()?;
    if submission {
        let submission::Printed { program, fits } = submission::print_file(&trial, &program)?;
        return Ok(trial.try_samples(&program)? && fits);
    }
    Ok(match input {
        Some(input) => own_input::try_input(&trial, &program, input)?,
        None => trial.try_samples(&program)?,
    })
}

fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a String>) -> String {
    // It may be a mistyped path.
    let stem = Path::new(typed).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    names.k_smallest_by_key(3, |name| strsim::damerau_levenshtein(&stem, name)).join(", ")
}
