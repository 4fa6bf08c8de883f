//! What a solution has printed.

use crate::common::process::Output;
use crate::common::screen::{escaped, indented};
use crate::solution::{Attempt, Solution};
use crate::trial::Transcript;
use itertools::{Itertools, chain};

/// Of each stream, a report shows this many lines.
const IN_A_REPORT: usize = 4;

/// `--input` shows this many.
const IN_A_TRANSCRIPT: usize = 2000;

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
    let whole = |line: &str| format!("  {}", escaped(line));
    let streams = [("stdout", stdout), ("stderr", stderr), ("answers", answers)];
    streams.map(|(name, output)| excerpt(name, output, IN_A_TRANSCRIPT, "", whole)).concat()
}

/// A heading, and at most so many lines from the start and the end. `hint` is for a clipped one.
fn excerpt(
    name: &str,
    output: &Output,
    most: usize,
    hint: &str,
    show: fn(&str) -> String,
) -> Vec<String> {
    let (lines, count) = (|| output.text.lines(), output.line_count());
    if output.text.trim().is_empty() {
        Vec::new()
    } else if count <= most {
        chain([format!("{name}:")], lines().map(show)).collect()
    } else {
        let ends = chain!(lines().take(most / 2 - 1), ["..."], lines().tail(most / 2));
        let heading = format!("{name}, clipped (it printed {count} lines{hint}):");
        chain([heading], ends.map(show)).collect()
    }
}
