//! Tries a problem on all its samples, and prints the report.

use crate::build::{Builder, Program};
use crate::checks::{Suspect, bounds_after, try_with_checks};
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
    /// The value of `--site`, if the user has given one.
    pub chosen_site: Option<String>,
}

impl Trial<'_> {
    pub fn folder(&self) -> Folder {
        Folder::read(&self.root.join("samples").join(self.name))
    }

    /// Runs the program on every sample, prints the report, and returns whether all have passed.
    pub fn try_samples(&self, program: &Program) -> Result<bool, String> {
        let Self { root, name, source, builder, screen, .. } = self;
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
        let (mut passed, mut suspects, mut first_failure) = (0, Vec::new(), None);
        let mut samples = folder.samples.iter();
        for sample in samples.by_ref() {
            let label = format!("{:width$}", escaped(sample.name()));
            let input = runner.input(sample).and_then(|text| Input::new(text, builder.site));
            let run = input
                .and_then(|input| Ok((input.feed(&mut program.command(), runner.bounds)?, input)));
            let Ok((run, input)) = run.map_err(|why| show(*screen, &label, None, &Err(why))) else {
                continue;
            };
            let verdict = verdict(&runner, Some(sample), program, &input, &run);
            show(*screen, &label, Some(&run), &verdict);
            passed += usize::from(verdict.is_ok());
            if verdict.is_err() {
                first_failure = first_failure.or(sample.input.as_ref());
                let (name, bounds) = (sample.name(), bounds_after(&run));
                suspects.push(Suspect { name, input, bounds, stderr: None });
            }
            // The others would most likely take as long.
            if !run.has_exited() {
                break;
            }
        }
        try_with_checks(builder, *screen, suspects);
        if samples.len() > 0 {
            screen.say(&format!(
                "not run, to spare the wait: {}",
                samples.map(Sample::name).join(", ")
            ));
        }
        screen.say(&format!("{passed} of {} passed", folder.samples.len()));
        if let Some(file) = first_failure {
            screen
                .print(&escaped(&format!("again: {}", self.command_for(&folder.root.join(file)))));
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
