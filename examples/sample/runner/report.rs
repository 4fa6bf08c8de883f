//! The evidence of a failure: on one screen, but for a small input.

use super::compare::{Difference, Place};
use crate::common::process::Output;
use crate::common::screen::{WIDTH, clipped, indented, wrapped};
use crate::common::transcript::head_and_tail;
use itertools::{Itertools, chain};
use std::ops::Range;

/// The most lines of an input that is shown whole.
const SMALL_INPUT_LINES: usize = 30;
const SMALL_INPUT_BYTES: usize = SMALL_INPUT_LINES * WIDTH;

/// The lines shown of an input that is not shown whole.
const LONG_INPUT_LINES: usize = 6;

const STDERR_LINES: usize = 5;

/// The lines shown of an output: the one that differs, and one on each side.
const OUTPUT_LINES: usize = 3;

/// How much of a long line is shown before the difference.
const LEAD_IN: usize = 30;

pub struct Evidence<'a> {
    pub input: &'a str,
    pub expected: Option<String>,
    pub got: &'a str,
    /// Where the output is wrong. `None` if it is not, and the sample has failed all the same.
    pub difference: Option<Difference>,
    pub stderr: &'a Output,
}

impl Evidence<'_> {
    /// The whole report: the verdict, and this evidence under it.
    pub fn under(&self, verdict: Vec<String>) -> String {
        [verdict, self.input(), self.outputs(), stderr(self.stderr)].concat().join("\n")
    }

    fn input(&self) -> Vec<String> {
        let count = lines(self.input).count();
        if count <= SMALL_INPUT_LINES {
            // The terminal wraps long lines, so long as they do not flood it.
            let width =
                if self.input.len() <= SMALL_INPUT_BYTES { 2 * SMALL_INPUT_BYTES } else { WIDTH };
            return excerpt("input", self.input, 0..count, None, width);
        }
        let cases = self.expected.as_deref().map_or(0, |it| lines(it).count());
        let case = self.difference.map_or(cases, |it| it.expected.line);
        let first = first_line_of_case(count, case, cases);
        excerpt("input", self.input, first..first + LONG_INPUT_LINES, None, WIDTH)
    }

    fn outputs(&self) -> Vec<String> {
        let Some(expected) = &self.expected else {
            return excerpt("got", self.got, 0..2 * OUTPUT_LINES, None, WIDTH);
        };
        let around = |name, text, place: Option<Place>| {
            let last_start = lines(text).count().saturating_sub(OUTPUT_LINES);
            let first = place.map_or(last_start, |it| it.line.saturating_sub(1).min(last_start));
            excerpt(name, text, first..first + OUTPUT_LINES, place, WIDTH)
        };
        let (in_expected, in_got) = self.difference.map(|it| (it.expected, it.got)).unzip();
        [around("expected", expected, in_expected), around("got", self.got, in_got)].concat()
    }
}

/// A text's lines, without the blanks at the end of a line or of the text.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_end().lines().map(str::trim_end)
}

/// The line from which a long input is shown. If it has as many lines for each line of the answer,
/// after at most a count, those are probably its cases. Any other is shown from the top.
fn first_line_of_case(input_lines: usize, case: usize, cases: usize) -> usize {
    let has_cases = (1..cases).contains(&case) && input_lines >= cases && input_lines % cases <= 1;
    if has_cases { input_lines % cases + case * (input_lines / cases) } else { 0 }
}

/// Shows a text as a heading and numbered lines. `place` is pointed at.
fn excerpt(
    name: &str,
    text: &str,
    shown: Range<usize>,
    place: Option<Place>,
    width: usize,
) -> Vec<String> {
    let heading = match lines(text).count() {
        0 => format!("{name}: nothing"),
        count if count <= shown.len() => format!("{name}:"),
        count => format!("{name}, of {count} lines:"),
    };
    let rows = lines(text).enumerate().take(shown.end).skip(shown.start).map(|(index, line)| {
        let column = place.filter(|place| place.line == index).map(|place| place.column);
        let margin = format!("{}{:5} | ", if column.is_some() { '>' } else { ' ' }, index + 1);
        margin.clone() + &window(line, column.unwrap_or(0), width - margin.len())
    });
    chain([heading], rows).collect()
}

/// The part of a line around `column`.
fn window(line: &str, column: usize, width: usize) -> String {
    let start = if column + LEAD_IN > width { column - LEAD_IN } else { 0 };
    let dots = if start > 0 { "..." } else { "" };
    clipped(
        &String::from_iter(chain(dots.chars(), line.chars().skip(start).take(width + 1))),
        width,
    )
}

/// Shows the first line of stderr and its last ones. The very last is a panic's message, so it may
/// be wrapped.
pub fn stderr(stderr: &Output) -> Vec<String> {
    let is_telling = |line: &&str| !line.is_empty() && !advises_a_trace(line);
    let telling = || lines(&stderr.text).filter(is_telling);
    let (heading, mut shown) = if telling().count() <= STDERR_LINES {
        ("stderr:".to_owned(), telling().collect_vec())
    } else {
        let ends = head_and_tail(telling(), 1, STDERR_LINES - 1);
        (format!("stderr, of {} lines:", stderr.line_count()), ends.collect())
    };
    let Some(last) = shown.pop() else { return Vec::new() };
    let others = shown.iter().map(|line| indented(line));
    chain!([heading], others, wrapped("  ", last)).collect()
}

/// Whether a line is Rust's advice to set `RUST_BACKTRACE`, which a run does not inherit.
pub fn advises_a_trace(line: &str) -> bool {
    line.starts_with("note: run with `RUST_BACKTRACE")
}
