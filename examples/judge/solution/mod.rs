//! A solution that is ready to run, and what its runs can tell.

mod attempt;
mod cause;
mod file_name;
mod program;

pub use attempt::Attempt;
pub use cause::Cause;
pub use file_name::FileName;
pub use program::Program;

use crate::common::process::Output;
use crate::languages::LANGUAGES;
use crate::spec::{Form, Language, Source, pattern};
use std::fs;
use std::time::Duration;

/// The least time after which a run is stopped. It may exceed the site's limit, so that a slow
/// solution still gets its bug found.
pub const LEAST_PATIENCE: Duration = Duration::from_secs(5);

pub struct Solution {
    pub plain: Program,
    pub sanitized: Option<Program>,
    /// The solution's file. A command has none.
    pub origin: Option<Origin>,
}

/// The file from which the judge has built a solution.
pub struct Origin {
    pub language: &'static Language,
    pub form: &'static Form,
    pub name: FileName,
    pub source: Source,
    /// A sentence on the compiler and its flags.
    pub how: String,
    pub warnings: Vec<String>,
}

impl Solution {
    /// Whether the site's hidden code calls the solution, so that what it prints is no part of its
    /// answer.
    pub fn has_driver(&self) -> bool {
        self.plain.answers.is_some()
    }

    /// Notes the imports that Python's driver has forgiven. It does so only as it runs, and lists
    /// their lines beside its answers.
    pub fn learn_what_was_forgiven(&mut self) {
        let (Some(origin), Some(answers)) = (&mut self.origin, &self.plain.answers) else { return };
        let list = fs::read_to_string(answers.with_extension("forgiven")).unwrap_or_default();
        let lines: Vec<_> = list.lines().flat_map(str::parse).collect();
        // One that is indented stands under a condition.
        for import in
            origin.source.find_on(&lines, r"(?m)^from\s+\S+\s+import\s*(\([^)]*\)|[^#\n]*)")
        {
            origin.source.forgive(import);
        }
    }

    /// The languages that the solution may be in: its file's, or all for a command.
    pub fn languages(&self) -> &'static [Language] {
        self.origin.as_ref().map_or(LANGUAGES, |origin| std::slice::from_ref(origin.language))
    }

    /// A run's stderr with the user's file name in place of its copy's, and the same line ends on
    /// every system.
    fn readable(&self, stderr: &str) -> String {
        let text = stderr.replace("\r\n", "\n");
        self.origin.as_ref().map(|origin| origin.name.restore(&text)).unwrap_or(text)
    }

    /// What the solution itself has printed to stderr, without the trace of its crash.
    pub fn own_stderr(&self, attempt: &Attempt) -> Output {
        let Output { text, lost_lines } = &attempt.run.stderr;
        let mut text = self.readable(text);
        if !attempt.is_right()
            && let Some(cause) = self.cause_in_readable(&text)
        {
            text = pattern(cause.language.crash.trace).replace_all(&text, "").into_owned();
        }
        Output { text, lost_lines: *lost_lines }
    }

    /// Whether the run has died at its language's own limit on memory.
    pub fn has_a_full_heap(&self, attempt: &Attempt) -> bool {
        let mut signs = self.languages().iter().filter_map(|language| language.crash.heap_is_full);
        signs.any(|sign| attempt.run.stderr.text.contains(sign))
    }

    pub fn cause(&self, attempt: &Attempt) -> Option<Cause> {
        self.cause_in_readable(&self.readable(&attempt.run.stderr.text))
    }

    fn cause_in_readable(&self, stderr: &str) -> Option<Cause> {
        let file = self.origin.as_ref().map(|origin| &*origin.name.shown);
        let causes = self.languages().iter().filter_map(|it| Cause::find(it, stderr, file));
        // Languages share words such as "runtime error", but only one knows the file.
        causes.min_by_key(|cause| cause.place.is_none())
    }

    /// Whether a sanitized run has a report, or another answer. One that was only slow has neither.
    pub fn shows_a_fault(&self, sanitized: &Attempt) -> bool {
        if sanitized.run.succeeded() {
            return !sanitized.is_right();
        }
        let is_a_fault =
            |cause: Cause| !pattern(cause.language.crash.no_fault).is_match(&cause.what);
        self.cause(sanitized).is_some_and(is_a_fault)
    }
}
