//! Compares an output with the answer as the sites do: word by word.

use itertools::{EitherOrBoth, Itertools};

/// A place in a text. Its line and column are counted from 0.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// Where two texts first part.
#[derive(Clone, Copy)]
pub struct Difference {
    pub expected: Place,
    pub got: Place,
}

/// Compares an output with the answer. For a match, returns the largest error if any decimal is
/// spelt otherwise. A tolerance of 0 allows none.
pub fn compare(expected: &str, got: &str, tolerance: f64) -> Result<Option<f64>, Difference> {
    // Binary fractions can put an error of exactly the tolerance just above it.
    let is_allowed = |error: &f64| tolerance > 0.0 && *error <= tolerance + f64::EPSILON;
    let mut largest = None;
    for words in expected.split_whitespace().zip_longest(got.split_whitespace()) {
        let (expected, got) = match words {
            EitherOrBoth::Both(wanted, word) if wanted == word => continue,
            EitherOrBoth::Both(wanted, word) => {
                if let Some(error) = error(wanted, word).filter(is_allowed) {
                    largest = Some(error.max(largest.unwrap_or(0.0)));
                    continue;
                }
                let shared = wanted.chars().zip(word.chars()).take_while(|(a, b)| a == b).count();
                (place_of(wanted, shared, expected), place_of(word, shared, got))
            }
            EitherOrBoth::Left(wanted) => {
                let missing = place_of(wanted, 0, expected);
                (missing, place_after(got, missing))
            }
            EitherOrBoth::Right(word) => {
                let surplus = place_of(word, 0, got);
                (place_after(expected, surplus), surplus)
            }
        };
        return Err(Difference { expected, got });
    }
    Ok(largest)
}

/// The text with each word `yes` and `no` in lower case. Every word keeps its place.
pub fn with_lower_yes_and_no(text: &str) -> String {
    let pieces = text.split_inclusive(char::is_whitespace).flat_map(|piece| {
        let word = piece.trim_end();
        let lower = ["yes", "no"].into_iter().find(|lower| word.eq_ignore_ascii_case(lower));
        [lower.unwrap_or(word), &piece[word.len()..]]
    });
    pieces.collect()
}

/// The lesser of a number's absolute and relative error. Two whole numbers have none: they are
/// exact.
fn error(expected: &str, got: &str) -> Option<f64> {
    let is_whole = |word: &str| !word.contains(['.', 'e', 'E']);
    if is_whole(expected) && is_whole(got) {
        return None;
    }
    let (expected, got) = (number(expected)?, number(got)?);
    Some((expected - got).abs() / expected.abs().max(1.0))
}

pub fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The place so many characters into `word`, which is a slice of `text`.
fn place_of(word: &str, characters: usize, text: &str) -> Place {
    let before = &text[..word.as_ptr().addr() - text.as_ptr().addr()];
    let indent = before.chars().rev().take_while(|&it| it != '\n').count();
    Place { line: before.matches('\n').count(), column: indent + characters }
}

/// Where `text` would go on with a word that stands at `other` in the other text.
fn place_after(text: &str, other: Place) -> Place {
    match text.split_whitespace().next_back() {
        Some(last) if other.column > 0 => place_of(last, last.chars().count() + 1, text),
        _ => Place { line: text.trim_end().lines().count(), column: 0 },
    }
}
