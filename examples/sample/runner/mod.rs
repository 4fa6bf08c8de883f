//! Runs a program on a sample, and says how it has done. `cargo sample` and `cargo test` share it.

mod compare;
mod input;
mod pairs;
mod report;
mod site;
mod tolerance;

pub use input::Input;
pub use pairs::{Folder, Sample, files_below};
pub use report::{advises_a_trace, stderr};
pub use site::{ATCODER, Site};

use crate::common::process::{self, Bounds, End, Run};
use crate::common::screen::{crashed, megabytes, quote_name, seconds, wrapped};
use compare::{Difference, compare, with_lower_yes_and_no};
use contest_solutions::cli::input::decode;
use input::with_line_ends;
use itertools::{Itertools, chain};
use report::Evidence;
use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tolerance::Tolerance;

/// The bounds of a run. The whole stack fits, so that an endless recursion is named as one.
const BOUNDS: Bounds = Bounds { time: Duration::from_secs(10), memory: 2 * ATCODER.stack };

/// The bytes beyond the answer's length from which a stopped run counts as printing without end.
const ENDLESS_SURPLUS: usize = 10_000;

/// The exit status of a Rust program that has panicked.
const AFTER_A_PANIC: i32 = 101;

/// The time for a second run after one that had to be stopped. What causes a loop comes early.
const SHORT_WAIT: Duration = Duration::from_secs(3);

const ONLY_LINE_ENDS: &str = r"It fails only because the site's lines end in \r\n.";

/// Runs and checks the samples of one problem.
pub struct Runner {
    root: PathBuf,
    site: Site,
    tolerance: Tolerance,
    pub bounds: Bounds,
}

impl Runner {
    /// A runner for the solution whose text is `source`. The error is a fault in its comment on the
    /// tolerance.
    pub fn new(
        Folder { root, samples, .. }: &Folder,
        source: &str,
        site: Site,
    ) -> Result<Self, String> {
        let answers = samples.iter().flat_map(|sample| &sample.answers);
        let tolerance = Tolerance::of(source, answers.flat_map(|file| read(root, file)))?;
        Ok(Self { root: root.clone(), site, tolerance, bounds: BOUNDS })
    }

    /// A sample's input, ready to be fed as the site would.
    pub fn input(&self, sample: &Sample) -> Result<Input, String> {
        Input::new(self.input_text(sample)?, self.site)
    }

    /// Judges a run of `program` on `input`, by the sample's answers if there is a sample. As
    /// [`Self::check`], but the report also says if the site's line ends alone cause a failure.
    pub fn judge(
        &self,
        sample: Option<&Sample>,
        program: &mut Command,
        input: &Input,
        run: &Run,
    ) -> Result<Option<String>, String> {
        let check = |run: &Run| match sample {
            Some(sample) => self.check(sample, run),
            None => fault_of(run, None).map_or(Ok(None), Err),
        };
        let mut passes_on_unix = || {
            let run =
                input.with_unix_line_ends().and_then(|it| it.feed(program, bounds_after(run)));
            run.and_then(|run| check(&run)).is_ok()
        };
        check(run).map_err(|report| {
            let is_for_line_ends = self.site.line_end != "\n" && passes_on_unix();
            if is_for_line_ends { format!("{report}\n{ONLY_LINE_ENDS}") } else { report }
        })
    }

    /// Checks a run against a sample's answers. For a pass, returns how the output differs, if it
    /// does. The error is the whole report, which starts with the verdict.
    pub fn check(&self, sample: &Sample, run: &Run) -> Result<Option<String>, String> {
        let got = &run.stdout.text;
        let report = |fault: String, expected, difference| -> Result<_, String> {
            let input = &self.input_text(sample)?;
            let evidence = Evidence { input, expected, got, difference, stderr: &run.stderr };
            Err(evidence.under(fault.lines().flat_map(|line| wrapped("", line)).collect()))
        };
        let mut remark = None;
        for file in &sample.answers {
            let expected = read(&self.root, file)?;
            let (wanted, printed) = (self.as_compared(&expected), self.as_compared(got));
            let outcome = compare(&wanted, &printed, self.tolerance.error);
            let wrong = || outcome.err().map(|at| self.wrong_answer(file, &wanted, &printed, at));
            if let Some(fault) = fault_of(run, Some(&expected)).or_else(wrong) {
                return report(fault, Some(expected.clone()), outcome.err());
            }
            if expected.trim_end_matches('\n') != got.trim_end_matches('\n') {
                remark = Some(self.harmless_difference(&expected, got, outcome.ok().flatten()));
            }
        }
        if sample.answers.is_empty() {
            let input = quote_name(sample.input.as_deref().unwrap_or(""));
            let half = format!("the input {input} has no answer");
            return report(fault_of(run, None).unwrap_or(half), None, None);
        }
        Ok(remark)
    }

    fn input_text(&self, sample: &Sample) -> Result<String, String> {
        let half = || format!("the answer {} has no input", quote_name(sample.name()));
        read(&self.root, sample.input.as_ref().ok_or_else(half)?)
    }

    /// An answer or an output as the site's checker reads it.
    fn as_compared<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.site.takes_any_yes_or_no { with_lower_yes_and_no(text).into() } else { text.into() }
    }

    /// How an output that has passed differs from the answer. `error` is the largest of a decimal.
    fn harmless_difference(&self, expected: &str, got: &str, error: Option<f64>) -> String {
        let needs_any_case = compare(expected, got, self.tolerance.error).is_err();
        let case = needs_any_case.then(|| "a yes or no has another letter case".to_owned());
        let differences = chain(case, error.map(tolerance::in_words)).join(", and ");
        if differences.is_empty() { "only white space differs".into() } else { differences }
    }

    fn wrong_answer(&self, file: &str, expected: &str, got: &str, at: Difference) -> String {
        let (line, column) = (at.expected.line + 1, at.expected.column + 1);
        let allowed = self.tolerance.error;
        let remarks = if got.contains(char::REPLACEMENT_CHARACTER) {
            "The output is not UTF-8.".to_owned()
        } else if compare(&expected.to_lowercase(), &got.to_lowercase(), allowed).is_ok() {
            "Only the letter case differs.".to_owned()
        } else {
            self.tolerance.advice(expected, got).join("\n")
        };
        format!("wrong answer at line {line}, column {column} of {file}\n{remarks}")
    }
}

/// The bounds for a second run on the same input.
pub fn bounds_after(run: &Run) -> Bounds {
    if run.has_exited() { run.bounds } else { Bounds { time: SHORT_WAIT, ..run.bounds } }
}

/// Why a run has failed, whatever it has answered.
fn fault_of(run: &Run, expected: Option<&str>) -> Option<String> {
    let patience = seconds(run.bounds.time);
    let has_a_surplus =
        expected.is_some_and(|it| run.stdout.text.len() > it.len() + ENDLESS_SURPLUS);
    Some(match run.end {
        End::EndlessOutput => {
            format!("endless output: stopped at {}", megabytes(process::MOST_OUTPUT as u64))
        }
        _ if run.took_too_long() && has_a_surplus => {
            format!("endless output: stopped after {patience}")
        }
        End::OutOfTime => format!("too slow: stopped after {patience}"),
        End::Asleep => format!("too slow: stopped after {patience} of sleep or waiting"),
        End::OutOfMemory => format!("too much memory: stopped at {}", megabytes(run.bounds.memory)),
        End::Exited(status) if status.success() => return None,
        End::Exited(status) if status.code() == Some(AFTER_A_PANIC) => "panicked".to_owned(),
        End::Exited(status) => crashed(status),
    })
}

fn read(root: &Path, file: &str) -> Result<String, String> {
    let name = quote_name(file);
    let bytes =
        fs::read(root.join(file)).map_err(|error| format!("cannot read {name}: {error}"))?;
    let text = decode(&bytes).map_err(|error| format!("cannot read {name}:\n{error}"))?;
    Ok(with_line_ends(&text, "\n"))
}
