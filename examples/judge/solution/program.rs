//! A program that can be run on cases.

use super::attempt::Attempt;
use crate::common::process::{self, Bounds};
use crate::spec::{Case, MB, Pairs, Problem};
use crate::stop::Stop;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// The memory at which a run is stopped: well above any site's limit, and well below what hurts the
/// machine.
pub const MOST_MEMORY: u64 = 1024 * MB;

#[derive(Clone)]
pub struct Program {
    pub problem: &'static Problem,
    pub words: Vec<OsString>,
    /// What to tell the user if the program does not start.
    advice: String,
    input: PathBuf,
    /// The program's working folder, which is emptied for each run. `None` is the judge's own.
    pub folder: Option<PathBuf>,
    pub variables: Vec<(&'static str, &'static str)>,
    pub line_end: &'static str,
    /// The memory that the site counts for the program even if it touches none of it.
    pub least_memory: u64,
    /// Where a driver writes the answers. `None` if they are on stdout.
    pub answers: Option<PathBuf>,
}

impl Program {
    pub fn new(
        problem: &'static Problem,
        words: Vec<OsString>,
        scratch: &Path,
        advice: String,
    ) -> Self {
        let input = scratch.join("stdin");
        Self {
            problem,
            words,
            advice,
            input,
            folder: None,
            variables: Vec::new(),
            line_end: "\n",
            least_memory: 0,
            answers: None,
        }
    }

    pub fn with(&self, variables: Pairs) -> Self {
        Self { variables: [&self.variables, variables].concat(), ..self.clone() }
    }

    /// The text that the program reads for these cases.
    pub fn input(&self, cases: &[Case]) -> String {
        self.problem.input(cases).replace('\n', self.line_end)
    }

    /// Runs the program on `cases` as one input, and stops it after `time`.
    pub fn attempt(&self, cases: &[Case], time: Duration) -> Result<Attempt, Stop> {
        let (mut command, mut stdin) = self.command(cases).map_err(Stop::in_scratch)?;
        let bounds = Bounds { time, memory: MOST_MEMORY };
        let run = process::run(&mut command, bounds, self.answers.is_none());
        let mut run = run.map_err(|error| Stop::cannot_run(&self.words[0], error, &self.advice))?;
        run.memory = run.memory.max(self.least_memory);
        let returned = self.answers.as_ref().map(fs::read).transpose().map_err(Stop::in_scratch)?;
        let files = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut names = files.map(|file| file.file_name());
        Ok(Attempt {
            problem: self.problem,
            cases: cases.to_vec(),
            run,
            returned: returned.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
            is_sanitized: false,
            has_read: stdin.stream_position().is_ok_and(|position| position > 0),
            // The system leaves a core file after a crash.
            file_written: names.find(|name| !name.as_encoded_bytes().starts_with(b"core")),
        })
    }

    /// The command for a run on `cases`, and a handle that shares its position with the command's
    /// stdin.
    fn command(&self, cases: &[Case]) -> io::Result<(Command, File)> {
        // A file, as on a site: fast readers map it, and nobody waits for it to be read.
        fs::write(&self.input, self.input(cases))?;
        let stdin = File::open(&self.input)?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.clone()).stdin(stdin.try_clone()?);
        command.env("STAND_IN_LINE_END", self.line_end);
        if let Some(folder) = &self.folder {
            let _ = fs::remove_dir_all(folder);
            fs::create_dir_all(folder)?;
            command.current_dir(folder);
        }
        if let Some(file) = &self.answers {
            fs::write(file, "")?;
            command.env("STAND_IN_ANSWERS", file);
        }
        Ok((command, stdin))
    }
}
