//! One run of a solution on some cases, and what its answers show.

use crate::common::process::Run;
use crate::common::screen::quote_name;
use crate::spec::{Case, Problem};
use itertools::{Either, Itertools};
use std::ffi::OsString;

#[derive(Clone)]
pub struct Attempt {
    pub problem: &'static Problem,
    pub cases: Vec<Case>,
    pub run: Run,
    /// What a driver has written, where a blank is part of an answer. `None` for a whole program.
    pub returned: Option<String>,
    pub is_sanitized: bool,
    /// Whether the program has read from stdin. One that maps the file, or opens it anew, seems not
    /// to.
    pub has_read: bool,
    /// The name of a file that the program has left in its folder.
    pub file_written: Option<OsString>,
}

impl Attempt {
    pub fn expected(&self) -> impl Iterator<Item = &'static str> {
        self.cases.iter().map(|case| self.problem.verdict(case))
    }

    pub fn got(&self) -> impl Iterator<Item = &str> {
        match &self.returned {
            None => Either::Left(self.run.stdout.text.split_whitespace()),
            Some(text) => Either::Right(text.split_terminator('\0')),
        }
    }

    pub fn is_right(&self) -> bool {
        self.run.succeeded() && self.got().eq(self.expected())
    }

    pub fn has_any_verdict(&self) -> bool {
        self.got().any(|word| self.problem.verdicts().contains(&word))
    }

    pub fn has_only_verdicts(&self) -> bool {
        self.got().all(|word| self.problem.verdicts().contains(&word))
    }

    pub fn has_a_verdict_for_each_case(&self) -> bool {
        self.has_only_verdicts() && self.got().count() == self.cases.len()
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
            // A crash can lose answers not yet written, and the narrowing ended at its case.
            self.cases.len() - 1
        } else {
            self.first_wrong()
        }
    }

    /// Whether the answers give no sign of where the run went wrong.
    pub fn blames_no_case(&self) -> bool {
        self.is_right() || (!self.run.has_exited() && self.got().next().is_none())
    }

    /// The answers, with quotes around any whose ends could not be seen.
    pub fn visible_answers(&self) -> impl Iterator<Item = String> {
        let needs_quotes = |answer: &str| answer.is_empty() || answer.contains(char::is_whitespace);
        self.got().map(
            move |answer| if needs_quotes(answer) { quote_name(answer) } else { answer.to_owned() },
        )
    }

    /// A few answers from `start` on, for a report.
    pub fn got_from(&self, start: usize) -> String {
        let got = self.visible_answers().skip(start).take(10).join(" ");
        if got.is_empty() { "nothing".to_owned() } else { got }
    }
}
