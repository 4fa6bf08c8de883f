//! Lists in any kind of brackets.

use crate::Error;
use crate::input::is_null;
use itertools::Itertools;

fn closing_bracket(opening: char) -> Option<char> {
    match opening {
        '[' => Some(']'),
        '{' => Some('}'),
        '(' => Some(')'),
        '<' => Some('>'),
        _ => None,
    }
}

pub(super) fn is_bracket(character: char) -> bool {
    matches!(character, '[' | ']' | '{' | '}' | '(' | ')' | '<' | '>')
}

/// Any bracket ends a list, and so does a label's sign, lest `[1,2\nOutput: true` swallow the page.
fn ends_a_list(character: char) -> bool {
    is_bracket(character) || matches!(character, ':' | '=')
}

/// What follows the list whose opening bracket stood right before `inside`.
pub(super) fn after_list(inside: &str) -> &str {
    inside.split_once(ends_a_list).map_or("", |(_, after)| after)
}

/// Whether `text` holds nothing but numbers and nulls, as in `1, null, 2`.
pub(super) fn are_items(text: &str) -> bool {
    let is_item = |item: &str| item.bytes().all(|byte| byte.is_ascii_digit()) || is_null(item);
    text.split([',', ' ', '\n']).all(is_item)
}

/// Whether a list opens on `line`, as in `Try [1,2] too` but not `It has (2 nodes)`. The list may
/// run on in `onward`, which starts with that line.
pub(super) fn holds_a_list(line: &str, onward: &str) -> bool {
    line.char_indices().any(|(at, opening)| {
        closing_bracket(opening).is_some_and(|closing| {
            let rest = &onward[at + 1..];
            let (inside, after) = rest.split_at(rest.find(ends_a_list).unwrap_or(rest.len()));
            after.starts_with(closing) && inside.contains(char::is_numeric) && are_items(inside)
        })
    })
}

/// A list's items with bare commas between them. It must have a comma in every gap or in none.
pub(super) fn items(list: &str) -> Result<String, Error> {
    let closing = list.chars().next().and_then(closing_bracket).unwrap_or(']');
    let expected = |found| Err(Error::expected(format!("\",\" or \"{closing}\""), found));
    let Some(inside) = list[1..].strip_suffix(closing).map(str::trim) else {
        return expected(list[1..].matches(ends_a_list).next());
    };
    if !inside.contains(',') {
        return Ok(inside.split_whitespace().join(","));
    }
    let mut items = inside.split_terminator(',').map(str::trim);
    match items.clone().find_map(|item| item.split_whitespace().nth(1)) {
        None => Ok(items.join(",")),
        lacks_its_comma => expected(lacks_its_comma),
    }
}
