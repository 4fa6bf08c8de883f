//! Runs a program on a sample, and says how it has failed.

mod compare;
mod pairs;
mod report;

pub use pairs::{Folder, Sample};

use crate::common::process::{self, Bounds, End, Run};
use crate::common::screen::{megabytes, seconds, wrapped};
use compare::{Difference, TOLERANCE, compare, has_many_decimals};
use contest_solutions::input::decode;
use report::Evidence;
use std::fs;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// AtCoder's.
const STACK: u64 = 1 << 30;

/// They leave room for the whole stack, so that an endless recursion is named as one.
const BOUNDS: Bounds = Bounds { time: Duration::from_secs(10), memory: 2 * STACK };

/// A run that is stopped with so many more bytes than the answer has was printing without end.
const ENDLESS_SURPLUS: usize = 10_000;

/// For the samples of one problem.
#[derive(Clone)]
pub struct Runner {
    root: PathBuf,
    /// Whether decimals may be off by the tolerance.
    is_tolerant: bool,
    pub bounds: Bounds,
}

impl Runner {
    pub fn new(Folder { root, samples, .. }: &Folder) -> Self {
        let answers = samples.iter().flat_map(|sample| &sample.answers);
        let is_tolerant =
            answers.flat_map(|file| read(root, file)).any(|it| has_many_decimals(&it));
        Self { root: root.clone(), is_tolerant, bounds: BOUNDS }
    }

    /// The error is the whole report.
    pub fn check(&self, sample: &Sample, program: &mut Command) -> Result<(), String> {
        let input = match (&sample.input, &sample.answers[..]) {
            (Some(input), [_, ..]) => read(&self.root, input)?,
            (Some(input), []) => return Err(format!("the input {input:?} has no answer")),
            (None, _) => return Err(format!("the answer {:?} has no input", sample.name())),
        };
        let run = self.run(program, &input).map_err(|error| format!("cannot run it: {error}"))?;
        for file in &sample.answers {
            let (expected, got) = (&read(&self.root, file)?, &run.stdout.text);
            let tolerance = if self.is_tolerant { TOLERANCE } else { 0.0 };
            let difference = compare(expected, got, tolerance).err();
            if let Some(fault) = self.fault(&run, file, expected, difference) {
                let evidence =
                    Evidence { input: &input, expected, got, difference, stderr: &run.stderr };
                return Err([wrapped("", &fault), evidence.lines()].concat().join("\n"));
            }
        }
        Ok(())
    }

    fn run(&self, program: &mut Command, input: &str) -> io::Result<Run> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        process::set_stack(STACK);
        // A trace would push the panic's message off the screen.
        program.stdin(stdin).env("RUST_BACKTRACE", "0");
        process::run(program, self.bounds, true)
    }

    fn fault(
        &self,
        run: &Run,
        file: &str,
        expected: &str,
        difference: Option<Difference>,
    ) -> Option<String> {
        let (got, stderr) = (&run.stdout.text, &run.stderr.text);
        let patience = seconds(self.bounds.time);
        Some(match run.end {
            End::EndlessOutput => {
                format!("endless output: stopped at {}", megabytes(process::MOST_OUTPUT as u64))
            }
            _ if run.took_too_long() && got.len() > expected.len() + ENDLESS_SURPLUS => {
                format!("endless output: stopped after {patience}")
            }
            End::OutOfTime => format!("too slow: stopped after {patience}"),
            End::Asleep => format!("too slow: stopped after {patience} of sleep or waiting"),
            End::OutOfMemory => {
                format!("too much memory: stopped at {}", megabytes(self.bounds.memory))
            }
            End::Exited(status) if status.success() => self.wrong_answer(file, got, difference?),
            End::Exited(_) if stderr.contains("panicked at") => "panicked".to_owned(),
            End::Exited(status) => format!("crashed ({status})"),
        })
    }

    fn wrong_answer(&self, file: &str, got: &str, difference: Difference) -> String {
        let (line, column) = (difference.expected.line + 1, difference.expected.column + 1);
        let mut fault = format!("wrong answer at line {line}, column {column} of {file}");
        if got.contains(char::REPLACEMENT_CHARACTER) {
            fault += "; the output is not UTF-8";
        } else if self.is_tolerant {
            fault += &format!("; decimals may be off by {TOLERANCE:e}");
        }
        fault
    }
}

/// The text as a site would have it, however it was saved.
fn read(root: &Path, file: &str) -> Result<String, String> {
    let bytes =
        fs::read(root.join(file)).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    let text = decode(&bytes).map_err(|error| format!("cannot read {file:?}:\n{error}"))?;
    Ok(text.replace("\r\n", "\n"))
}
