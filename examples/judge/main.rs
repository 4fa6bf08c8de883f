//! `cargo judge PROBLEM SOLUTION` finds a small case on which a solution fails.
//!
//! `problems` and `languages` are its two tables. `solution` makes a program of the user's words,
//! through `source` and `build` if they are a file. `trial` runs that on the problem's cases,
//! `failure` finds out what it can about the first bad run, and `report` words it.
//!
//! A wrong answer comes before a limit: a run may go on to five seconds and 1 GB, and only when
//! every answer is right does the judge report the run that was furthest over. A build gets 30
//! seconds. Java is held to its heap flag, and not to its peak memory.

mod arguments;
mod build;
mod failure;
mod languages;
mod narrow;
mod problems;
mod replay;
mod report;
mod solution;
mod spec;
mod system;
mod trial;

use arguments::Arguments;
use itertools::Itertools;
use spec::{Group, Limits};
use std::process::ExitCode;
use system::screen::{complain, megabytes, print, say, say_indented};
use system::{Stop, process};
use trial::{Outcome, Trial};

fn main() -> ExitCode {
    let outcome = serve();
    // By now the scratch folder and every process are gone.
    process::die_if_interrupted();
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Help(help)) => {
            print(&help);
            return ExitCode::SUCCESS;
        }
        Err(Stop::Failed) => return ExitCode::FAILURE,
        Err(Stop::DoesNotCompile(message)) => {
            say("does not compile:");
            say_indented(&message, 40);
            return ExitCode::FAILURE;
        }
        Err(Stop::Misuse(message)) => complain(&message),
        Err(Stop::CannotRun(error)) => complain(&format!("cannot run the solution: {error}")),
        Err(Stop::Interrupted) => complain("interrupted"),
    }
    ExitCode::from(2)
}

fn serve() -> Result<(), Stop> {
    let arguments = Arguments::read()?;
    let problem = arguments.problem;
    let groups = match &arguments.inputs[..] {
        [] => (problem.groups)(),
        files => files.iter().map(|file| replay::read_input(problem, file)).try_collect()?,
    };
    let time = arguments.time_limit.unwrap_or(problem.limits.time);
    let limits = Limits { time, ..problem.limits };

    process::prepare()?;
    let stack = limits.stack.and_then(process::set_stack);
    let scratch = tempfile::Builder::new().prefix("judge-").tempdir()?;
    // Tools print paths with their links resolved, and on macOS the temporary folder has one.
    let folder = if cfg!(unix) { scratch.path().canonicalize()? } else { scratch.path().into() };
    let mut trial = Trial::new(build::prepare(problem, &arguments.solution, &folder)?, limits);
    trial.remarks.extend(shortfalls(&limits, stack));
    judge(&mut trial, &groups, &arguments).map_err(|stop| match stop {
        Stop::CannotRun(error) => build::cannot_run(&trial.solution, &error),
        other => other,
    })
}

fn judge(trial: &mut Trial, groups: &[Group], arguments: &Arguments) -> Result<(), Stop> {
    let outcome = trial.run(groups)?;
    let failing = match &outcome {
        Outcome::AllRight => trial.report_limits("Every answer is right"),
        Outcome::GivenUp => trial.report_limits("Every answer so far is right"),
        Outcome::Failed(failure) => {
            trial.report_failure(failure);
            Some(&failure.plain.cases[..])
        }
    };
    let Some(cases) = failing else {
        trial.report_pass();
        return Ok(());
    };
    replay::save(cases, arguments, &trial.solution)?;
    Err(Stop::Failed)
}

/// What this system cannot do as the site does.
fn shortfalls(limits: &Limits, stack: Option<u64>) -> Vec<String> {
    let mut lines = Vec::new();
    if !process::CAN_WATCH {
        lines.push(
            "on this system time and memory are known only after a run, so the wall clock stops a \
             slow one, and nothing stops one that grows"
                .to_owned(),
        );
    }
    match (limits.stack, stack) {
        (Some(wanted), Some(given)) if given < wanted => lines.push(format!(
            "this system allows {} of stack, where the site gives {}",
            megabytes(given),
            megabytes(wanted)
        )),
        (Some(_), None) => {
            lines.push("on this system a command does not get the site's stack".into())
        }
        _ => {}
    }
    lines
}
