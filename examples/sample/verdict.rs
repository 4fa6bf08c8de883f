//! A run's line in the report: its time, its memory and its verdict.

use crate::build::Program;
use crate::checks::bounds_after;
use crate::common::process::Run;
use crate::common::screen::{Screen, megabytes};
use crate::runner::{self, Input, Runner, Sample, Site, fault_of};
use itertools::{Itertools, chain};

/// The lines on a pass, or the evidence of a failure.
pub type Verdict = Result<String, String>;

const ONLY_LINE_ENDS: &str = r"It fails only because the site's lines end in \r\n.";

/// Judges the program's run on `input`, by the sample's answer if there is one.
pub fn verdict(
    runner: &Runner,
    sample: Option<&Sample>,
    program: &Program,
    input: &Input,
    run: &Run,
) -> Verdict {
    let passes_on_unix = || {
        let (input, mut command) = (input.with_unix_line_ends().ok()?, program.command());
        check(runner, sample, &input.feed(&mut command, bounds_after(run)).ok()?).ok()
    };
    let words = check(runner, sample, run).map_err(|report| {
        let is_for_line_ends = input.site.line_end != "\n" && passes_on_unix().is_some();
        if is_for_line_ends { format!("{report}\n{ONLY_LINE_ENDS}") } else { report }
    })?;
    Ok(chain!([words], over_usual_limits(input.site, run), runner::stderr(&run.stderr)).join("\n"))
}

fn check(runner: &Runner, sample: Option<&Sample>, run: &Run) -> Verdict {
    let Some(sample) = sample else {
        return fault_of(run, None).map_or(Ok("ok, with no answer to compare".into()), Err);
    };
    let difference = runner.check(sample, run)?;
    Ok(difference.map_or("ok".into(), |how| format!("ok, but not identical: {how}")))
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
