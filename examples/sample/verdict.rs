//! A run's line in the report: its time, its memory and its verdict.

use crate::build::Program;
use crate::common::process::Run;
use crate::common::screen::{Screen, megabytes};
use crate::runner::{self, Input, Runner, Sample, Site};
use itertools::{Itertools, chain};

/// What the report says of a run: its remarks if it passed, or else the evidence.
pub type Verdict = Result<String, String>;

/// Judges the program's run on `input`, by the sample's answer if there is one.
pub fn verdict(
    runner: &Runner,
    sample: Option<&Sample>,
    program: &Program,
    input: &Input,
    run: &Run,
) -> Verdict {
    let words = match runner.judge(sample, &mut program.command(), input, run)? {
        Some(how) => format!("ok, but not identical: {how}"),
        None if sample.is_none() => "ok, with no answer to compare".into(),
        None => "ok".into(),
    };
    Ok(chain!([words], over_usual_limits(input.site, run), runner::stderr(&run.stderr)).join("\n"))
}

pub fn show(screen: Screen, name: &str, run: Option<&Run>, (Ok(report) | Err(report)): &Verdict) {
    screen.print(&format!("{name} {:>16}  {report}", run.map_or(String::new(), usage)));
}

/// A run's time as a site counts it: the longer of its wall time and that of all its threads.
fn milliseconds(run: &Run) -> u128 {
    run.wall_time.max(run.time).as_millis()
}

fn usage(run: &Run) -> String {
    // The verdict of one that was stopped has the time.
    let time =
        if run.took_too_long() { String::new() } else { format!("{} ms", milliseconds(run)) };
    format!("{time} {:>7}", megabytes(run.memory.max(1)))
}

/// The remark on a run that most problems would not allow. It passes, since a statement may.
fn over_usual_limits(site: Site, run: &Run) -> Option<String> {
    let time = (milliseconds(run) > site.usual_time.value).then_some(site.usual_time.words);
    let memory = (run.memory > site.usual_memory.value).then_some(site.usual_memory.words);
    let limits = chain(time, memory).join(" and ");
    (!limits.is_empty()).then(|| format!("That is over {}'s usual limit of {limits}.", site.name))
}
