//! What a solution has printed, in the room that there is for it.

use crate::run::Transcript;
use crate::solution::{Attempt, Solution};
use crate::system::process::{Output, Size};
use crate::system::screen::{escaped, indented, megabytes};
use itertools::{Itertools, chain};

/// Of each stream, `--input` shows this many. Its help says so.
const MOST_LINES: usize = 2000;

/// Each stream of the run that holds something of the solution's own, with its name.
pub fn streams(attempt: &Attempt, solution: &Solution) -> Vec<(&'static str, Output)> {
    // A whole program's answers are on its stdout, and `got:` has shown those that matter.
    let is_just_answers =
        attempt.has_only_verdicts() || attempt.run.stdout.text.trim() == attempt.got_from(0);
    let has_prints = solution.has_driver() || !is_just_answers;
    let stdout = has_prints.then(|| ("stdout", attempt.run.stdout.clone()));
    let all = chain(stdout, [("stderr", solution.own_stderr(attempt))]);
    all.filter(|(_, output)| !output.text.trim().is_empty()).collect()
}

/// The streams in this many rows, or in two each if that is more.
pub fn fitted(streams: &[(&str, Output)], mut rows: usize) -> Vec<String> {
    let needs = |(_, output): &(&str, Output)| 1 + output.size().lines;
    let mut lines = Vec::new();
    for (index, (name, output)) in streams.iter().enumerate() {
        let later: usize = streams[index + 1..].iter().map(needs).sum();
        let share = (rows - later.min(rows / 2)).max(2);
        let shown = excerpt(name, output, share - 1, indented, "; --input shows more");
        rows = rows.saturating_sub(shown.len());
        lines.extend(shown);
    }
    lines
}

/// Each stream in full, up to a limit.
pub fn whole(Transcript { stdout, stderr, answers }: &Transcript) -> Vec<String> {
    let streams = [("stdout", stdout), ("stderr", stderr), ("answers", answers)];
    let used = streams.into_iter().filter(|(_, output)| !output.text.is_empty());
    used.flat_map(|(name, output)| {
        excerpt(name, output, MOST_LINES, |line| format!("  {}", escaped(line)), "")
    })
    .collect()
}

/// A heading, and at most so many lines from the start and the end. `show` may clip a line, and
/// `hint` is for a heading that tells of clipping.
fn excerpt(
    name: &str,
    output: &Output,
    most: usize,
    show: fn(&str) -> String,
    hint: &str,
) -> Vec<String> {
    let size = output.size();
    let text = || output.text.lines();
    let kept = if text().count() <= most {
        text().collect_vec()
    } else if most < 3 {
        text().tail(most).collect()
    } else {
        let first = most / 2;
        chain!(text().take(first), ["..."], text().tail(most - 1 - first)).collect()
    };
    let shown = kept.iter().map(|line| show(line)).collect_vec();
    let is_cut = |(line, shown): (&&str, &String)| shown.ends_with("...") && !shown.ends_with(line);
    let is_clipped =
        size.lines > most || output.lost.bytes > 0 || kept.iter().zip(&shown).any(is_cut);
    let heading = if is_clipped {
        format!("{name}, clipped (it printed {}{hint}):", in_words(size))
    } else {
        format!("{name}:")
    };
    chain([heading], shown).collect()
}

fn in_words(Size { bytes, lines }: Size) -> String {
    let amount = if bytes < 1 << 20 { format!("{bytes} bytes") } else { megabytes(bytes as u64) };
    format!("{amount} in {lines} {}", if lines == 1 { "line" } else { "lines" })
}
