//! Rule 5: a skipped line that seems to hold a case is quoted. Better too often than too seldom.

use super::lists::{is_item, is_number};
use super::tokens::{SIGNS, ends_a_word};
use super::words::{Meaning, is_nearly_a_row, meaning};
use crate::cli::input::{Format, Layout};
use crate::error::quote_input;
use itertools::Itertools;

const MOST_QUOTED: usize = 5;

/// The warnings for the first few skipped lines that seem to hold a case, and a count of them all.
#[derive(Default)]
pub struct Skipped {
    pub warnings: Vec<String>,
    count: usize,
}

impl Skipped {
    pub fn add(&mut self, text: &str, line: usize, format: Format) {
        if !seems_to_hold_a_case(text, format) {
            return;
        }
        self.count += 1;
        self.warnings.truncate(MOST_QUOTED);
        self.warnings.push(if self.count <= MOST_QUOTED {
            format!("skipped {} on line {line}, though it may hold a case", quote_input(text))
        } else {
            format!("skipped {} such lines in all", self.count)
        });
    }
}

pub fn seems_to_hold_a_case(text: &str, format: Format) -> bool {
    let text = text.trim_end_matches([',', '.', ' ']);
    let has_values = match format.layout {
        Layout::Rows => has_a_row(text, format),
        // Dates and prints have a few numbers too, and even a small tree has five with n and x.
        Layout::Trees => {
            has_part_of_a_list(text) || has_a_run(text, 5, is_item) || names_a_number(text)
        }
        Layout::Decks => has_part_of_a_list(text) || has_a_run(text, 2, is_item) || is_number(text),
    };
    let label = text.split_once(SIGNS).filter(|(_, value)| !value.is_empty());
    let name = label.and_then(|(label, _)| meaning(label.trim()));
    has_values || matches!(name, Some(Meaning::Input | Meaning::List))
}

/// The Latin words and numbers of a text. Any sign parts them, and so does any other script, since
/// Chinese has no spaces.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether `length` words in a row satisfy `is_such`.
fn has_a_run(text: &str, length: usize, is_such: fn(&str) -> bool) -> bool {
    words(text).map(is_such).dedup_with_count().any(|(count, are_such)| are_such && count >= length)
}

fn has_part_of_a_list(text: &str) -> bool {
    // A link has numbers and brackets too, but not side by side.
    let pieces =
        || text.split(|it| ends_a_word(it) || ".?!".contains(it)).filter(|it| !it.is_empty());
    let has_two_items =
        || pieces().tuple_windows().any(|(one, next)| is_item(one) && is_item(next));
    // What is left of a list that was cut off, or the start of JSON.
    let value = text.rsplit(SIGNS).next().unwrap_or(text).trim_start();
    let after_opening = value.trim_start_matches(['[', '{', '(', ' ']);
    let is_cut_off =
        after_opening != value && after_opening.chars().all(|it| it.is_ascii_alphabetic());
    // Round brackets are common in prose, so they need two items.
    is_cut_off
        || (text.contains(['[', ']', '{', '}']) && pieces().any(is_item))
        || (text.contains(['(', ',']) && has_two_items())
}

/// Whether a text gives n or x a value, as `x = 2` and `x is 2` do, but not `n <= 100` or `n / 2`.
fn names_a_number(text: &str) -> bool {
    let is_a_name = |word: &str| matches!(meaning(word), Some(Meaning::N | Meaning::X));
    text.replace("->", "=").split(|it| "<≤>≥+-*/%".contains(it)).any(|side| {
        let words = words(side).filter(|word| !matches!(*word, "is" | "be" | "to"));
        words.tuple_windows().any(|(name, value)| is_number(value) && is_a_name(name))
    })
}

fn has_a_row(text: &str, format: Format) -> bool {
    let is_a_cell = |word: &str| matches!(word, "R" | "B" | "r" | "b");
    let is_a_row = |word: &str| is_nearly_a_row(word) && !format.is_verdict(word);
    is_a_cell(text) || has_a_run(text, 2, is_a_cell) || words(text).any(is_a_row)
}
