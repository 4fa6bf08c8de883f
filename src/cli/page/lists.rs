//! Lists in any kind of brackets.

use crate::Error;
use crate::cli::input::is_null;
use itertools::Itertools;
use std::fmt::Display;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

pub fn is_bracket(character: char) -> bool {
    OPENING.contains(&character) || CLOSING.contains(&character)
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_item(word: &str) -> bool {
    is_number(word) || is_null(word)
}

/// The first word before any bracket that no list can hold.
pub fn first_stray(text: &str) -> Option<&str> {
    let before_bracket = text.split(is_bracket).next()?;
    before_bracket.split([',', ' ']).find(|word| !word.is_empty() && !is_item(word))
}

/// What follows the list at the start of `text`, or why it is no list. `None` if no bracket opens
/// `text`.
pub fn after_list(text: &str) -> Option<Result<&str, Error>> {
    let closing = CLOSING[OPENING.iter().position(|&opening| text.starts_with(opening))?];
    if let Some(stray) = first_stray(&text[1..]) {
        return Some(Err(Error::expected("a whole number in the list", Some(stray))));
    }
    let after = text[1..].trim_start_matches(|it| !is_bracket(it)).strip_prefix(closing);
    Some(after.ok_or_else(|| Error::new(format!("the list lacks its \"{closing}\""))))
}

/// Whether a list is still open at the end of `line`.
pub fn leaves_open(line: &str) -> bool {
    let last = line.rfind(is_bracket).map(|at| &line[at..]);
    last.and_then(|it| it.strip_prefix(OPENING)).is_some_and(|items| first_stray(items).is_none())
}

/// The items with bare commas between them. A comma may follow the last, but an empty place stays.
pub fn items(list: &str) -> impl Display {
    let places = list[1..list.len() - 1].trim().split_terminator(',');
    places.format_with(",", |place, write| write(&place.split_whitespace().format(",")))
}
