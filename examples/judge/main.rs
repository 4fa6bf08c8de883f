//! `cargo judge PROBLEM SOLUTION` finds a small case on which a solution fails.

mod case;
mod contestant;
mod groups;
mod narrow;
mod report;
mod solution;

// The build steps and the runner are those of the tests.
#[allow(dead_code, reason = "the tests use the rest")]
mod cases;
#[path = "../../tests/common/compile.rs"]
mod compile;
mod random;
#[path = "../../tests/common/supervise.rs"]
mod supervise;

use case::{Case, input_of};
use compile::Form;
use contestant::Contestant;
use groups::{MIXED, MOST_CASES, MOST_CELLS};
use report::{print, say, say_indented};
use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::process::{self, ExitCode};
use std::time::Duration;
use std::{env, fs, io};

const PROBLEMS: [&str; 3] = ["cf1704f", "lc1145", "srm641"];
const USAGE: &str = "usage: cargo judge cf1704f|lc1145|srm641 FILE, or a command in place of FILE";
const TIME_LIMIT: Duration = Duration::from_secs(5);

enum Stop {
    Misuse(String),
    DoesNotCompile(String),
    /// It has been reported.
    Failed,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Misuse(format!("cannot write under the target folder: {error}"))
    }
}

fn main() -> ExitCode {
    match serve(&env::args_os().skip(1).collect::<Vec<_>>()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Misuse(message)) => {
            eprintln!("judge: {message}");
            return ExitCode::from(2);
        }
        Err(Stop::DoesNotCompile(message)) => {
            say("does not compile:");
            say_indented(&message, 40);
        }
        Err(Stop::Failed) => {}
    }
    ExitCode::FAILURE
}

fn serve(arguments: &[OsString]) -> Result<(), Stop> {
    let (problem, words) = match arguments {
        [flag] if flag == "--help" || flag == "-h" => {
            say(USAGE);
            return Ok(());
        }
        [problem, words @ ..] if !words.is_empty() => (problem.to_string_lossy(), words),
        _ => return Err(Stop::Misuse(USAGE.into())),
    };
    if !PROBLEMS.contains(&&*problem) {
        return Err(Stop::Misuse(format!("no problem {problem:.40?}; {USAGE}")));
    }
    // This program is target/debug/examples/judge, wherever target is.
    let saved = env::current_exe()?.ancestors().nth(3).unwrap_or("target".as_ref()).join("judge");
    let scratch = saved.join(process::id().to_string());
    fs::create_dir_all(&scratch)?;
    let contestant = Contestant::new(&problem, words, &scratch);
    let outcome = contestant.and_then(|contestant| judge(&problem, contestant, &saved));
    // Windows may still hold the program, and a leftover does no harm.
    let _ = fs::remove_dir_all(scratch);
    outcome
}

fn judge(problem: &str, mut contestant: Contestant, saved: &Path) -> Result<(), Stop> {
    // TopCoder starts each case afresh, so nothing can carry over there.
    let most_cases = if contestant.form == Some(Form::TopCoderClass) { 1 } else { MOST_CASES };
    let mut passed = 0;
    for (name, cases) in groups::groups(problem) {
        if name == MIXED && most_cases == 1 {
            continue;
        }
        for batch in batches(&cases, most_cases) {
            let Some(failure) = contestant.attempt(batch, TIME_LIMIT)? else { continue };
            say(&format!("{name}: failed"));
            let failure = narrow::narrow(&mut contestant, failure)?;
            report::report(&failure);
            // Named by its content, so that no run overwrites another's.
            let input = input_of(&failure.cases);
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&input) as u32;
            let file = saved.join(format!("{problem}-{hash:08x}.in"));
            fs::write(&file, input)?;
            print(&format!("input: {}", file.display()));
            return Err(Stop::Failed);
        }
        say(&format!("{name}: {} passed", cases.len()));
        passed += cases.len();
    }
    let slowest = contestant.slowest.as_millis();
    say(&format!("all {passed} cases passed; the slowest run took {slowest} ms"));
    Ok(())
}

/// Splits `cases` into inputs that keep to the judge's limits.
fn batches(cases: &[Case], most_cases: usize) -> impl Iterator<Item = &[Case]> {
    let mut rest = cases;
    std::iter::from_fn(move || {
        let sums = rest.iter().take(most_cases).scan(0, |sum, case| {
            *sum += case.size();
            Some(*sum)
        });
        let count = sums.take_while(|&sum| sum <= MOST_CELLS).count();
        (!rest.is_empty()).then(|| rest.split_off(..count.max(1)))?
    })
}
