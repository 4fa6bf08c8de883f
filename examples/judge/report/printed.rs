//! What a solution has printed.

use crate::common::screen::indented;
use crate::common::transcript::{self, excerpt};
use crate::solution::{Attempt, Solution};
use crate::trial::Transcript;
use itertools::chain;

/// The most lines that a report shows of each stream.
const IN_A_REPORT: usize = 4;

/// A few lines of each stream that holds something of the solution's own.
pub fn in_brief(attempt: &Attempt, solution: &Solution) -> Vec<String> {
    // A whole program's answers are on its stdout, and `got:` has shown those that matter.
    let is_just_answers =
        attempt.has_only_verdicts() || attempt.run.stdout.text.trim() == attempt.got_from(0);
    let has_prints = solution.has_driver() || !is_just_answers;
    let stderr = solution.own_stderr(attempt);
    let streams =
        chain(has_prints.then_some(("stdout", &attempt.run.stdout)), [("stderr", &stderr)]);
    let brief =
        |(name, output)| excerpt(name, output, IN_A_REPORT, "; --input shows more", indented);
    streams.flat_map(brief).collect()
}

pub fn in_full(Transcript { stdout, stderr, answers }: &Transcript) -> Vec<String> {
    let streams = [("stdout", stdout), ("stderr", stderr), ("answers", answers)];
    streams.map(|(name, output)| transcript::in_full(name, output)).concat()
}
