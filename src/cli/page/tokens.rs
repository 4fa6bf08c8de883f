//! Rule 2: a line holds values, verdicts and labels, and with anything else it is prose.

use super::lists::{after_list, is_bracket, is_number};
use super::words::{Meaning, is_nearly_a_row, is_ordinal, meaning};
use crate::cli::input::{Format, Layout};
use crate::row_game::tally::are_cells;
use std::mem::take;

const MOST_WORDS_IN_A_LABEL: usize = 3;

/// The signs that end a label.
pub const SIGNS: [char; 2] = [':', '='];

/// The characters that part values. The last is what is left of a fence.
const GAPS: [char; 3] = [' ', ',', '~'];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    /// Numbers and nulls in brackets.
    List,
    Row,
    Verdict,
    Label(Meaning),
    Note,
    Prose,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The line from this token on.
    pub onward: &'a str,
}

impl Token<'_> {
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::List | Kind::Row)
    }

    pub fn is_answer(&self) -> bool {
        matches!(self.kind, Kind::Verdict | Kind::Label(Meaning::Answer))
    }
}

/// A line's tokens. Prose or a note is the last of them, and has the rest of the line.
#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    format: Format,
    previous: Option<Kind>,
}

impl<'a> Tokens<'a> {
    pub fn of(line: &'a str, format: Format) -> Self {
        Self { rest: line, format, previous: None }
    }

    /// Whether a card is missing between two commas before `next`, as in `1,,2`.
    fn lacks_a_card_before(&self, next: &str) -> bool {
        let gap = &self.rest[..self.rest.len() - next.len()];
        let follows_a_card =
            self.format.layout == Layout::Decks && self.previous == Some(Kind::Number);
        follows_a_card && gap.matches(',').count() > 1 && is_number(split_value(next).0)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let onward = Some(self.rest.trim_start_matches(GAPS)).filter(|it| !it.is_empty())?;
        if self.lacks_a_card_before(onward) {
            let prose = take(&mut self.rest).trim_start();
            return Some(Token { kind: Kind::Prose, text: prose, onward: prose });
        }
        let leading = self.previous.is_none().then(|| numbering(onward)).flatten();
        let found = leading.or_else(|| value(onward, self.format));
        let (kind, after) = match found.or_else(|| label(onward, self.format)) {
            Some((Kind::Label(Meaning::Note), _)) => (Kind::Note, ""),
            found => found.unwrap_or((Kind::Prose, "")),
        };
        self.previous = Some(kind);
        self.rest = match split_word(after) {
            (".", after_full_stop) => after_full_stop,
            _ => after,
        };
        Some(Token { kind, text: &onward[..onward.len() - after.len()], onward })
    }
}

/// A token's kind, and the text after it.
type Found<'a> = Option<(Kind, &'a str)>;

/// Reads TopCoder's numbering of an example, such as `0)`.
fn numbering(text: &str) -> Found<'_> {
    let (word, rest) = split_word(text);
    Some((Kind::Label(Meaning::Heading), rest.strip_prefix(')').filter(|_| is_number(word))?))
}

/// Reads a value, a verdict or a `;`, which parts values as a label does.
fn value(text: &str, format: Format) -> Found<'_> {
    let has_rows = format.layout == Layout::Rows;
    match split_value(text) {
        ("", rest) if rest.starts_with(';') => Some((Kind::Label(Meaning::Nothing), &rest[1..])),
        ("", _) => Some((Kind::List, after_list(text).filter(|_| !has_rows)?.ok()?)),
        (word, rest) if is_number(word) => Some((Kind::Number, rest)),
        (word, rest) if has_rows && are_cells(word.as_bytes()) => Some((Kind::Row, rest)),
        (word, rest) => format.is_verdict(word).then_some((Kind::Verdict, rest)),
    }
}

/// The first word without a full stop at its end, and the rest.
fn split_value(text: &str) -> (&str, &str) {
    let (text, (word, _)) = (text.trim_start_matches(' '), split_word(text));
    text.split_at(word.strip_suffix('.').unwrap_or(word).len())
}

/// Reads a label: a few words before a sign, or a few known words, with any number after them.
fn label(text: &str, format: Format) -> Found<'_> {
    let (mut rest, mut meant) = (text, Meaning::Nothing);
    let (mut without_sign, mut is_all_known) = (None, true);
    for _ in 0..MOST_WORDS_IN_A_LABEL {
        let (word, after_word) = split_word(rest);
        if !may_be_in_a_label(word, format) {
            break;
        }
        let known = meaning(word);
        is_all_known &= known.is_some();
        meant = meant.followed_by(known.unwrap_or(Meaning::Nothing));
        let after_number = after_ordinal(after_word);
        if let Some(after_sign) = after_number.trim_start().strip_prefix(SIGNS) {
            return Some((Kind::Label(meant), after_sign));
        }
        if is_all_known {
            let end = if meant.may_name_a_number() { after_word } else { after_number };
            without_sign = Some((Kind::Label(meant), end));
        }
        rest = after_word;
    }
    without_sign
}

fn may_be_in_a_label(word: &str, format: Format) -> bool {
    let is_a_name = word.starts_with(char::is_alphabetic) && !word.contains(['<', '>']);
    let is_a_typo = format.layout == Layout::Rows && is_nearly_a_row(word);
    is_a_name && !is_a_typo && value(word, format).is_none()
}

/// Skips a label's number, if there is one. In `Input 2 1` and `Input 2,1` there is none.
fn after_ordinal(text: &str) -> &str {
    let (word, rest) = split_word(text);
    let has_inner_comma = rest.starts_with(',') && !rest.trim_start_matches(GAPS).is_empty();
    let has_more = has_inner_comma || is_number(split_value(rest).0);
    let is_a_value = is_number(word) && has_more;
    if !is_a_value && is_ordinal(word) { rest } else { text }
}

pub fn ends_a_word(character: char) -> bool {
    GAPS.contains(&character)
        || SIGNS.contains(&character)
        || is_bracket(character)
        || character == ';'
}

/// The first word, which is empty before a sign or a bracket, and the rest.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(' ');
    text.split_at(text.find(ends_a_word).unwrap_or(text.len()))
}
