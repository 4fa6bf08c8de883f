//! `cargo judge PROBLEM SOLUTION` finds a small case on which a solution fails. The README
//! beside this file is its manual.
//!
//! A *run* is one process. An *attempt* is a run of the solution on some cases, a *trial* is all
//! its attempts, and a *finding* is what is known of the smallest that fails.
//!
//! Each module imports only from those below it.
//!
//! | Module | Job |
//! |---|---|
//! | `report` | the wording; the saved input and the command that replays it |
//! | `arguments`, `own_input` | options and help; the files of `--input` |
//! | `narrow` | from a failed run to the smallest one, and its cause |
//! | `trial` | the groups of cases in turn; time and memory |
//! | `build` | from the user's words to a solution, or a refusal |
//! | `solution` | a program that can be run, and one attempt |
//! | `languages` | a folder for each language |
//! | `problems` | each problem's limits and cases |
//! | `spec` | the types that those two tables fill |
//! | `stop` | the error type |
//! | `../common` | processes, the screen, the generators of cases |

mod arguments;
mod build;
#[path = "../common/mod.rs"]
pub mod common;
mod languages;
mod narrow;
mod own_input;
mod problems;
mod report;
mod solution;
mod spec;
mod stop;
mod trial;

use arguments::Arguments;
use common::process;
use common::screen::{complain, lost_report, print, say};
use itertools::Itertools;
use report::Report;
use solution::Attempt;
use spec::{Group, Limits};
use std::mem::take;
use std::process::ExitCode;
use stop::Stop;
use trial::Trial;

const PASS: u8 = 0;
const FAILURE: u8 = 1;
const MISUSE: u8 = 2;

fn main() -> ExitCode {
    let outcome = serve();
    // By now the scratch folder and every process are gone.
    process::die_if_interrupted();
    let status = outcome.unwrap_or_else(tell_why);
    let lost = lost_report().map(Stop::Misuse);
    ExitCode::from(lost.map_or(status, tell_why))
}

/// Does what the arguments ask, and returns the exit status.
fn serve() -> Result<u8, Stop> {
    let arguments = Arguments::read()?;
    let problem = arguments.problem;
    let own_inputs: Vec<_> =
        arguments.inputs.iter().map(|file| own_input::read(problem, file)).try_collect()?;
    let time = arguments.time_limit.unwrap_or(problem.limits.time);
    let limits = Limits { time, ..problem.limits };

    process::prepare().map_err(|error| Stop::Misuse(format!("cannot catch signals: {error}")))?;
    let stack = limits.stack.and_then(process::set_stack);
    let scratch = tempfile::Builder::new().prefix("judge-").tempdir().map_err(Stop::in_scratch)?;
    // Tools print paths with their links resolved, and on macOS the temporary folder has one.
    let resolved = scratch.path().canonicalize().ok().filter(|_| cfg!(unix));
    let folder = resolved.unwrap_or_else(|| scratch.path().into());
    let solution = build::prepare(problem, &arguments.solution, &folder)?;

    let groups = if own_inputs.is_empty() { (problem.groups)() } else { own_inputs };
    let mut trial = Trial::new(solution, limits);
    trial.remarks.extend(report::shortfalls(&limits, stack));
    let failure = run_groups(&mut trial, &groups)?;
    trial.solution.learn_what_was_forgiven();
    let report = Report { trial: &trial, arguments: &arguments };
    match failure {
        Some(attempt) => report.failure(&narrow::investigate(&trial, attempt)?),
        None if trial.has_exceeded_a_limit() => report.limits(),
        None => {
            report.pass();
            return Ok(PASS);
        }
    }
    Ok(FAILURE)
}

/// Runs the groups in turn, and returns the first attempt that fails.
fn run_groups(trial: &mut Trial, groups: &[Group]) -> Result<Option<Attempt>, Stop> {
    for group in groups {
        if !trial.needs(group) {
            continue;
        }
        let failure = trial.run(group)?;
        // Not before the program has started, so that a refusal stands alone.
        trial.remarks.drain(..).for_each(|remark| say(&remark));
        report::transcript(&take(&mut trial.transcript));
        if failure.is_some() || trial.has_given_up() {
            say(&format!("{}: failed", group.name));
            return Ok(failure);
        }
        say(&format!("{}: {} passed", group.name, group.cases.len()));
    }
    Ok(None)
}

/// Prints why the judge has stopped, and returns the exit status.
fn tell_why(stop: Stop) -> u8 {
    match stop {
        Stop::Help(help) => {
            print(&help);
            return PASS;
        }
        Stop::DoesNotCompile(message, advice) => {
            report::does_not_compile(&message, advice);
            return FAILURE;
        }
        Stop::Misuse(message) => complain(&message),
    }
    MISUSE
}
