//! Tries a problem on all its samples, and prints the report.

use crate::build::{Builder, Program};
use crate::checks::{Suspect, try_with_checks};
use crate::common::screen::{Screen, escaped, shell_word};
use crate::problem;
use crate::runner::{Folder, Runner, Sample, bounds_after};
use crate::verdict::{show, verdict};
use itertools::Itertools;
use std::env;
use std::path::Path;

pub struct Trial<'a> {
    pub root: &'a Path,
    pub name: &'a str,
    /// The path of the binary's source.
    pub source: &'a str,
    pub builder: Builder,
    pub screen: Screen,
    /// The value of `--site`, if the user has given one.
    pub chosen_site: Option<String>,
}

impl Trial<'_> {
    pub fn folder(&self) -> Folder {
        Folder::read(&self.root.join("samples").join(self.name))
    }

    /// The runner for the problem, whose samples are in `folder`.
    pub fn runner(&self, folder: &Folder) -> Result<Runner, String> {
        problem::runner(self.root, self.source, folder, self.builder.site)
    }

    /// Runs the program on every sample, prints the report, and returns whether all have passed.
    pub fn try_samples(&self, program: &Program) -> Result<bool, String> {
        let Self { name, builder, screen, .. } = self;
        let folder = self.folder();
        for file in &folder.others {
            screen.say(&problem::ignored(&format!("{name}/{file}")));
        }
        if folder.samples.is_empty() {
            return Err(problem::no_samples(name));
        }
        let runner = self.runner(&folder)?;

        let width = folder.samples.iter().map(|it| it.name().chars().count()).max().unwrap_or(0);
        let judge = |sample| -> Result<_, String> {
            let input = runner.input(sample)?;
            let run = input.feed(&mut program.command(), runner.bounds)?;
            Ok((verdict(&runner, Some(sample), program, &input, &run), Some(run)))
        };
        let (mut passed, mut failures) = (0, Vec::new());
        let mut samples = folder.samples.iter();
        for sample in samples.by_ref() {
            let (verdict, run) = judge(sample).unwrap_or_else(|why| (Err(why), None));
            show(*screen, &format!("{:width$}", escaped(sample.name())), run.as_ref(), &verdict);
            passed += usize::from(verdict.is_ok());
            let Some(run) = run else { continue };
            if verdict.is_err() {
                failures.push((sample, bounds_after(&run)));
            }
            // The others would most likely take as long.
            if !run.has_exited() {
                break;
            }
        }
        // Each input is an open file, so they are made one at a time.
        let suspects = failures.iter().filter_map(|&(sample, bounds)| {
            let input = runner.input(sample).ok()?;
            Some(Suspect { name: sample.name(), input, bounds })
        });
        try_with_checks(builder, *screen, suspects);
        if samples.len() > 0 {
            let names = samples.map(Sample::name).join(", ");
            screen.say(&format!("not run, to spare the wait: {names}"));
        }
        screen.say(&format!("{passed} of {} passed", folder.samples.len()));
        if let Some(file) = failures.first().and_then(|(sample, _)| sample.input.as_ref()) {
            let command = self.command_for(&folder.root.join(file));
            screen.print(&escaped(&format!("again: {command}")));
        }
        Ok(passed == folder.samples.len())
    }

    /// The command that runs this input again, from the user's present folder.
    fn command_for(&self, input: &Path) -> String {
        let nearby = env::current_dir().ok().and_then(|here| input.strip_prefix(here).ok());
        let input = nearby.unwrap_or(input).to_string_lossy();
        let site = self.chosen_site.as_ref().map_or(String::new(), |it| format!(" --site {it}"));
        format!("cargo sample {}{site} --input {}", self.name, shell_word(&input))
    }
}
