//! Rule 5: a skipped line that seems to hold a case is quoted. Better too often than too seldom.

use super::lists::{is_item, is_number};
use super::tokens::{SIGNS, ends_a_word};
use super::words::{Meaning, is_nearly_a_row, meaning};
use crate::error::quote;
use crate::input::{Format, Layout};
use itertools::Itertools;

const MOST_QUOTED: usize = 5;

/// The warnings for the first few such lines, and a count of them all.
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
            format!("skipped {} on line {line}, though it may hold a case", quote(text))
        } else {
            format!("skipped {} such lines in all", self.count)
        });
    }
}

pub fn seems_to_hold_a_case(text: &str, format: Format) -> bool {
    let words =
        || text.split(|it| ends_a_word(it) || ".?!".contains(it)).filter(|it| !it.is_empty());
    let has_two_items = || words().tuple_windows().any(|(one, next)| is_item(one) && is_item(next));
    // Round brackets are common in prose, so they need two items. A brace alone starts JSON.
    let has_part_of_a_list = (text.contains(['[', ']', '{', '}']) && words().any(is_item))
        || (text.contains(['(', ',']) && has_two_items())
        || text.trim_start_matches(['[', ' ']) == "{";
    let has_values = match format.layout {
        Layout::Rows => has_a_row(text, format),
        Layout::Trees => has_part_of_a_list,
        Layout::Decks => has_part_of_a_list || has_two_items() || is_number(text),
    };
    let label = text.split_once(SIGNS).filter(|(_, value)| !value.is_empty());
    let name = label.and_then(|(label, _)| meaning(label.trim()));
    has_values || matches!(name, Some(Meaning::Input | Meaning::List))
}

fn has_a_row(text: &str, format: Format) -> bool {
    // Chinese has no spaces, so any other script ends a word too.
    let mut words = text.split(|it: char| !it.is_ascii_alphanumeric());
    let is_one_cell = matches!(text, "R" | "B" | "r" | "b");
    is_one_cell || words.any(|word| is_nearly_a_row(word) && !format.is_verdict(word))
}
