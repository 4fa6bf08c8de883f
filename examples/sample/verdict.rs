//! A run's line in the report: its time, its memory and its verdict.

use crate::common::process::Run;
use crate::common::screen::{Screen, megabytes};
use crate::runner::{self, Runner, Sample};
use itertools::{Itertools, chain};

/// The lines on a pass, or the evidence of a failure.
pub type Verdict = Result<String, String>;

pub fn verdict(runner: &Runner, sample: &Sample, run: &Run) -> Verdict {
    Ok(match runner.check(sample, run)? {
        Some(how) => pass(&format!("ok, but not identical: {how}"), run),
        None => pass("ok", run),
    })
}

pub fn pass(words: &str, run: &Run) -> String {
    chain!([words.to_owned()], over_usual_limits(run), runner::stderr(&run.stderr)).join("\n")
}

pub fn show(screen: Screen, name: &str, run: Option<&Run>, (Ok(report) | Err(report)): &Verdict) {
    screen.print(&format!("{name} {:>16}  {report}", run.map_or(String::new(), usage)));
}

/// A site counts both the time that a program waits and that of all its threads.
fn milliseconds(run: &Run) -> u128 {
    run.wall_time.max(run.time).as_millis()
}

fn usage(run: &Run) -> String {
    // The verdict of one that was stopped has the time.
    let time =
        if run.took_too_long() { String::new() } else { format!("{} ms", milliseconds(run)) };
    format!("{time} {:>7}", megabytes(run.memory.max(1)))
}

/// It is no failure, since a statement may allow more.
fn over_usual_limits(run: &Run) -> Option<String> {
    let time = (milliseconds(run) > 2000).then_some("2 s");
    let memory = (run.memory > 1024 << 20).then_some("1,024 MB");
    let limits = chain(time, memory).join(" and ");
    (!limits.is_empty()).then(|| format!("That is over AtCoder's usual limit of {limits}."))
}
