//! Tries a problem on all its samples, and prints the report.

use crate::build::{Builder, Program};
use crate::checks::{Suspect, try_with_checks};
use crate::common::screen::{Screen, escaped, shell_word};
use crate::problem;
use crate::runner::{Folder, Input, Sample};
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
}

impl Trial<'_> {
    pub fn folder(&self) -> Folder {
        Folder::read(&self.root.join("samples").join(self.name))
    }

    /// Whether every sample passes.
    pub fn try_samples(&self, program: &Program) -> Result<bool, String> {
        let Self { root, name, source, builder, screen } = self;
        let folder = self.folder();
        folder
            .others
            .iter()
            .for_each(|file| screen.say(&problem::ignored(&format!("{name}/{file}"))));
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
            show(
                *screen,
                &format!("{:width$}", escaped(sample.name())),
                run.as_ref().ok(),
                &verdict,
            );
            passed += usize::from(verdict.is_ok());
            let Ok(run) = run else { continue };
            if verdict.is_err() {
                failures.push((sample, !run.has_exited()));
            }
            // The others would most likely take as long.
            if !run.has_exited() {
                break;
            }
        }
        let suspects = failures.iter().filter_map(|&(sample, was_stopped)| {
            let input = runner.input(sample).and_then(Input::new).ok()?;
            Some(Suspect { name: sample.name(), input, was_stopped })
        });
        try_with_checks(builder, root, *screen, suspects);
        if samples.len() > 0 {
            screen.say(&format!(
                "not run, to spare the wait: {}",
                samples.map(Sample::name).join(", ")
            ));
        }
        screen.say(&format!("{passed} of {} passed", folder.samples.len()));
        if let Some(file) = failures.first().and_then(|(sample, _)| sample.input.as_ref()) {
            screen
                .print(&escaped(&format!("again: {}", self.command_for(&folder.root.join(file)))));
        }
        Ok(passed == folder.samples.len())
    }

    /// It works in the user's present folder.
    fn command_for(&self, input: &Path) -> String {
        let nearby = env::current_dir().ok().and_then(|here| input.strip_prefix(here).ok());
        let input = nearby.unwrap_or(input).to_string_lossy();
        format!("cargo sample {} --input {}", self.name, shell_word(&input))
    }
}
