//! Tries a problem on all its samples, and prints the report.

use crate::build::{Builder, Program};
use crate::checks::{self, Suspect, try_with_checks};
use crate::common::process::Run;
use crate::common::screen::{escaped, megabytes, print, say};
use crate::problem;
use crate::runner::{self, Folder, Input, Runner, Sample};
use itertools::{Itertools, chain};
use std::path::Path;

pub struct Trial<'a> {
    pub root: &'a Path,
    pub name: &'a str,
    /// The path of the binary's source.
    pub source: &'a str,
    pub builder: Builder,
}

impl Trial<'_> {
    /// Whether every sample passes.
    pub fn try_samples(&self, program: &Program) -> Result<bool, String> {
        let Self { root, name, source, builder } = self;
        let folder = Folder::read(&root.join("samples").join(name));
        folder.others.iter().for_each(|file| say(&problem::ignored(&format!("{name}/{file}"))));
        if folder.samples.is_empty() {
            return Err(problem::no_samples(name));
        }
        let runner = problem::runner(root, source, &folder)?;

        let width = folder.samples.iter().map(|it| it.name().chars().count()).max().unwrap_or(0);
        let (mut passed, mut failures) = (0, Vec::new());
        let mut samples = folder.samples.iter();
        for sample in samples.by_ref() {
            let run = runner.run(sample, &mut program.command());
            let verdict =
                run.as_ref().map_err(String::clone).and_then(|it| verdict(&runner, sample, it));
            show(&format!("{:width$}", escaped(sample.name())), run.as_ref().ok(), &verdict);
            passed += usize::from(verdict.is_ok());
            let Ok(run) = run else { continue };
            if verdict.is_err() {
                failures.push((sample, checks::bounds_after(&run)));
            }
            // The others would most likely take as long.
            if !run.has_exited() {
                break;
            }
        }
        let suspects = failures.iter().filter_map(|&(sample, bounds)| {
            let input = runner.input(sample).and_then(Input::new).ok()?;
            Some(Suspect { name: sample.name(), input, bounds })
        });
        try_with_checks(builder, root, suspects);
        if samples.len() > 0 {
            say(&format!("not run, to spare the wait: {}", samples.map(Sample::name).join(", ")));
        }
        say(&format!("{passed} of {} passed", folder.samples.len()));
        Ok(passed == folder.samples.len())
    }
}

/// The lines on a pass, or the evidence of a failure.
type Verdict = Result<String, String>;

fn verdict(runner: &Runner, sample: &Sample, run: &Run) -> Verdict {
    let words = match runner.check(sample, run)? {
        Some(how) => format!("ok, but not identical: {how}"),
        None => "ok".to_owned(),
    };
    Ok(chain!([words], over_usual_limits(run), runner::stderr(&run.stderr)).join("\n"))
}

fn show(name: &str, run: Option<&Run>, (Ok(report) | Err(report)): &Verdict) {
    print(&format!("{name} {:>16}  {report}", run.map_or(String::new(), usage)));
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
