//! Finds where an output first differs from the answer.

use itertools::{EitherOrBoth, Itertools};

/// Absolute or relative, as AtCoder's statements usually have it.
pub const TOLERANCE: f64 = 1e-6;

/// An answer with this many decimals was rounded, and its spelling is not the task.
const MANY_DECIMALS: usize = 6;

/// All are counted from 0. Decimals that match may differ in length, so each text has its column.
#[derive(Clone, Copy, Default)]
pub struct Difference {
    pub line: usize,
    pub expected_column: usize,
    pub got_column: usize,
}

pub fn has_many_decimals(answer: &str) -> bool {
    let numbers = answer.split_whitespace().filter(|word| number(word).is_some());
    let mut fractions = numbers.filter_map(|word| Some(word.split_once('.')?.1));
    fractions.any(|it| it.bytes().take_while(u8::is_ascii_digit).count() >= MANY_DECIMALS)
}

/// Blanks at the end of a line or of the text make no difference.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

pub fn first_difference(expected: &str, got: &str, is_tolerant: bool) -> Option<Difference> {
    lines(expected).zip_longest(lines(got)).enumerate().find_map(|(line, both)| {
        let (expected_column, got_column) = match both {
            EitherOrBoth::Both(expected, got) => columns(expected, got, is_tolerant)?,
            _ => (0, 0),
        };
        Some(Difference { line, expected_column, got_column })
    })
}

/// Where each line parts from the other.
fn columns(expected: &str, got: &str, is_tolerant: bool) -> Option<(usize, usize)> {
    let (mut expected_column, mut got_column) = (0, 0);
    for words in expected.split(' ').zip_longest(got.split(' ')) {
        let EitherOrBoth::Both(expected, got) = words else {
            return Some((expected_column, got_column));
        };
        let is_match = expected == got || (is_tolerant && are_close(expected, got));
        if !is_match {
            let shared = expected.chars().zip(got.chars()).take_while(|(a, b)| a == b).count();
            return Some((expected_column + shared, got_column + shared));
        }
        expected_column += expected.chars().count() + 1;
        got_column += got.chars().count() + 1;
    }
    None
}

fn are_close(expected: &str, got: &str) -> bool {
    let is_whole = |word: &str| !word.contains(['.', 'e', 'E']);
    if is_whole(expected) && is_whole(got) {
        return false;
    }
    // Binary fractions can put a difference of exactly the tolerance just above it.
    let tolerance = TOLERANCE + 1e-15;
    let numbers = number(expected).zip(number(got));
    numbers.is_some_and(|(expected, got)| {
        (expected - got).abs() <= tolerance * expected.abs().max(1.0)
    })
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}
