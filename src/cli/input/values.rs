//! Named values for `input!`. Each is read as a `Result`, where proconio's own types would panic.

use crate::Error;
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;
use std::num::IntErrorKind::PosOverflow;

/// A value's name, and how its token is parsed under that name.
pub struct Value<T>(&'static str, fn(&str, &str) -> Result<T, Error>);

impl<T> RuntimeReadable for Value<T> {
    type Output = Result<T, Error>;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let Self(name, parse) = self;
        parse(name, source.next_token().ok_or_else(|| Error::expected(name, None))?)
    }
}

/// A whole number of at least 1.
pub fn number(name: &'static str) -> Value<u32> {
    Value(name, parse_number)
}

/// A binary tree in level order, such as `[1,null,2]`.
pub const TREE: Value<Vec<Option<u32>>> = Value("a tree in brackets", |name, token| {
    let node = |item| (!is_null(item)).then(|| parse_number("null or a node", item)).transpose();
    items(name, token, '[', ']')?.map(node).collect()
});

/// A deck of cards, such as `{2,1}`.
pub const DECK: Value<Vec<u32>> = Value("a deck", |name, token| {
    items(name, token, '{', '}')?.map(|item| parse_number("a card", item)).collect()
});

/// Whether a list's item is a missing node, in LeetCode's spelling or Python's.
pub(crate) fn is_null(item: &str) -> bool {
    item.eq_ignore_ascii_case("null") || item.eq_ignore_ascii_case("None")
}

pub(crate) fn parse_number(name: &str, token: &str) -> Result<u32, Error> {
    let range = match token.parse() {
        Ok(number @ 1..) => return Ok(number),
        Err(error) if *error.kind() == PosOverflow => "a number below 2^32",
        _ => "a positive whole number",
    };
    Err(Error::expected(format!("{name} ({range})"), Some(token)))
}

fn items<'a>(
    name: &str,
    list: &'a str,
    open: char,
    close: char,
) -> Result<impl Iterator<Item = &'a str>, Error> {
    let inside = list.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
    // For a set of characters, `split` loops. On short items that beats its search for one.
    Ok(inside.ok_or_else(|| Error::expected(name, Some(list)))?.split([',']))
}
