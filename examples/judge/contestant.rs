//! From one run of the solution to a failure, or none.

use crate::Stop;
use crate::case::{Case, input_of};
use crate::compile::Form;
use crate::solution::{misuse, prepare};
use crate::supervise::{End, Run, supervise};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub struct Contestant {
    problem: String,
    command: Vec<OsString>,
    pub form: Option<Form>,
    input_file: PathBuf,
    pub slowest: Duration,
}

pub struct Failure {
    pub cases: Vec<Case>,
    pub run: Run,
    pub answers: String,
}

impl Contestant {
    pub fn new(problem: &str, words: &[OsString], folder: &Path) -> Result<Self, Stop> {
        let (command, form) = prepare(problem, words, folder)?;
        let (problem, input_file) = (problem.to_owned(), folder.join("input"));
        Ok(Self { problem, command, form, input_file, slowest: Duration::ZERO })
    }

    /// Runs the program once, on `cases` as one input.
    pub fn attempt(&mut self, cases: &[Case], limit: Duration) -> Result<Option<Failure>, Stop> {
        // A file, as on a judge: fast readers map it, and nobody waits for it to be read.
        fs::write(&self.input_file, input_of(cases))?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(File::open(&self.input_file)?);
        let run = supervise(&mut command, limit).map_err(|error| {
            misuse(&self.problem, format!("cannot run {:?}: {error}", self.command[0]))
        })?;
        let stdout = String::from_utf8_lossy(&run.stdout).into_owned();
        let answers = self.form.unwrap_or(Form::RustProgram).answers(stdout);
        let ended_well = matches!(run.end, End::Exited(status) if status.success());
        if ended_well && answers.split_whitespace().eq(cases.iter().map(Case::verdict)) {
            self.slowest = self.slowest.max(run.time);
            return Ok(None);
        }
        Ok(Some(Failure { cases: cases.to_vec(), run, answers }))
    }
}
