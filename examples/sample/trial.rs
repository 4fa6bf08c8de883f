//! Tries a problem on all its samples, and prints the report.

use crate::build::{Builder, Program};
use crate::checks::try_with_checks;
use crate::common::process::{self, Run};
use crate::common::screen::{escaped, megabytes, print, say};
use crate::problem;
use crate::runner::{self, Folder, Runner, Sample};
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
        let fails = |sample: &&Sample| !try_sample(&runner, sample, program, width);
        let failures = folder.samples.iter().filter(fails).collect_vec();
        if !failures.is_empty() && !process::is_interrupted() {
            try_with_checks(&runner, root, &failures, &builder.with_checks()?);
        }
        let count = folder.samples.len();
        say(&format!("{} of {count} passed", count - failures.len()));
        Ok(failures.is_empty())
    }
}

/// Prints its line, and under that its stderr or the evidence. Gives whether it has passed.
fn try_sample(runner: &Runner, sample: &Sample, program: &Program, width: usize) -> bool {
    let run = runner.run(sample, &mut program.command());
    let usage = run.as_ref().map_or(String::new(), usage);
    let outcome = run.and_then(|run| {
        let verdict = match runner.check(sample, &run)? {
            Some(how) => format!("ok, but not identical: {how}"),
            None => "ok".to_owned(),
        };
        Ok(chain!([verdict], over_usual_limits(&run), runner::stderr(&run.stderr)).join("\n"))
    });
    let (Ok(report) | Err(report)) = &outcome;
    print(&format!("{:width$} {usage:16}  {report}", escaped(sample.name())));
    outcome.is_ok()
}

/// A site counts both the time that a program waits and that of all its threads.
fn milliseconds(run: &Run) -> u128 {
    run.wall_time.max(run.time).as_millis()
}

fn usage(run: &Run) -> String {
    format!("{:5} ms {:>7}", milliseconds(run), megabytes(run.memory.max(1)))
}

/// It is no failure, since a statement may allow more.
fn over_usual_limits(run: &Run) -> Option<String> {
    let time = (milliseconds(run) > 2000).then_some("2 s");
    let memory = (run.memory > 1024 << 20).then_some("1,024 MB");
    let limits = chain(time, memory).join(" and ");
    (!limits.is_empty()).then(|| format!("That is over AtCoder's usual limit of {limits}."))
}
