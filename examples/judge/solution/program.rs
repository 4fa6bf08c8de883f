//! One run of a solution on some cases.

use crate::spec::Pairs;
use crate::spec::{Case, MB, Problem};
use crate::system::Stop;
use crate::system::process::{self, Bounds, Run};
use itertools::{Either, Itertools};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{ErrorKind, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// A run is stopped here, well above any site's limit and well below what hurts the machine.
pub const MOST_MEMORY: u64 = 1024 * MB;

#[derive(Clone)]
pub struct Program {
    pub problem: &'static Problem,
    pub words: Vec<OsString>,
    pub input: PathBuf,
    /// It is emptied for each run. `None` is the judge's own working folder.
    pub folder: Option<PathBuf>,
    pub variables: Vec<(&'static str, &'static str)>,
    /// Where a driver writes the answers. `None` if they are on stdout.
    pub answers: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Attempt {
    pub problem: &'static Problem,
    pub cases: Vec<Case>,
    pub run: Run,
    answers: Answers,
    /// Whether it has read from stdin. One that maps the file, or opens it anew, seems not to.
    pub has_read: bool,
    /// The name of a file that it has left in its folder.
    pub file_written: Option<OsString>,
}

#[derive(Clone)]
enum Answers {
    /// A whole program's, with any blanks between them.
    OnStdout,
    /// What a driver has written. A blank there is part of the answer.
    Returned(String),
}

impl Program {
    pub fn new(problem: &'static Problem, words: Vec<OsString>, scratch: &Path) -> Self {
        let input = scratch.join("stdin");
        Self { problem, words, input, folder: None, variables: Vec::new(), answers: None }
    }

    pub fn with(&self, variables: Pairs) -> Self {
        Self { variables: [&self.variables, variables].concat(), ..self.clone() }
    }

    /// Runs it on `cases` as one input, and stops it after `time`.
    pub fn attempt(&self, cases: &[Case], time: Duration) -> Result<Attempt, Stop> {
        // A file, as on a site: fast readers map it, and nobody waits for it to be read.
        fs::write(&self.input, self.problem.input(cases))?;
        let mut input = File::open(&self.input)?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.clone()).stdin(input.try_clone()?);
        if let Some(folder) = &self.folder {
            let _ = fs::remove_dir_all(folder);
            fs::create_dir_all(folder)?;
            command.current_dir(folder);
        }
        if let Some(file) = &self.answers {
            fs::write(file, "")?;
        }
        let bounds = Bounds { time, memory: MOST_MEMORY };
        let run =
            process::run(&mut command, bounds, self.answers.is_none()).map_err(
                |error| match error.kind() {
                    ErrorKind::Interrupted => Stop::Interrupted,
                    _ => Stop::CannotRun(error),
                },
            )?;
        let answers = match &self.answers {
            Some(file) => Answers::Returned(String::from_utf8_lossy(&fs::read(file)?).into_owned()),
            None => Answers::OnStdout,
        };
        // The two handles share their position.
        let has_read = input.stream_position()? > 0;
        let files = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        // The system leaves a core file after a crash.
        let file_written = files
            .map(|file| file.file_name())
            .find(|name| !name.as_encoded_bytes().starts_with(b"core"));
        Ok(Attempt {
            problem: self.problem,
            cases: cases.to_vec(),
            run,
            answers,
            has_read,
            file_written,
        })
    }
}

impl Attempt {
    pub fn expected(&self) -> impl Iterator<Item = &'static str> {
        self.cases.iter().map(|case| self.problem.verdict(case))
    }

    pub fn got(&self) -> impl Iterator<Item = &str> {
        match &self.answers {
            Answers::OnStdout => Either::Left(self.run.stdout.text.split_whitespace()),
            Answers::Returned(text) => Either::Right(text.split_terminator('\0')),
        }
    }

    pub fn is_right(&self) -> bool {
        self.run.succeeded() && self.got().eq(self.expected())
    }

    pub fn has_a_verdict_for_each_case(&self) -> bool {
        self.got().all(|word| self.problem.verdicts.contains(&word))
            && self.got().count() == self.cases.len()
    }

    /// The index of the first case that lacks its right answer, or of the last case if none does.
    pub fn first_wrong(&self) -> usize {
        let right = self.expected().zip(self.got()).take_while(|(expected, got)| expected == got);
        right.count().min(self.cases.len() - 1)
    }

    /// The index of the case most likely at fault, in a run that has been narrowed down.
    pub fn suspect(&self) -> usize {
        if self.blames_no_case() {
            self.cases.iter().position_max_by_key(|case| case.size).unwrap_or(0)
        } else if self.run.has_crashed() {
            // A crash can lose answers that were not yet written, and the narrowing ended at its case.
            self.cases.len() - 1
        } else {
            self.first_wrong()
        }
    }

    /// Whether the answers give no sign of where the run went wrong. Then the largest is the suspect.
    pub fn blames_no_case(&self) -> bool {
        self.is_right() || (!self.run.has_exited() && self.got().next().is_none())
    }

    /// The answers, with quotes around any whose ends could not be seen.
    pub fn visible_answers(&self) -> impl Iterator<Item = String> {
        let needs_quotes = |answer: &str| answer.is_empty() || answer.contains(char::is_whitespace);
        self.got().map(move |it| if needs_quotes(it) { format!("{it:?}") } else { it.to_owned() })
    }

    /// A few answers from `start` on, for a report.
    pub fn got_from(&self, start: usize) -> String {
        let got = self.visible_answers().skip(start).take(10).join(" ");
        if got.is_empty() { "nothing".to_owned() } else { got }
    }
}
