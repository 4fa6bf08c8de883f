//! From proconio's tokens to named values.

use super::bare_decks::BareDecks;
use super::handover::Handover;
use super::tidy::closing_bracket;
use crate::Error;
use crate::error::quote;
use proconio::source::{Source, once::OnceSource};
use std::collections::VecDeque;
use std::io::Cursor;
use std::mem;
use std::num::IntErrorKind;

/// The first token of a heading in Greed's sample files.
const HEADING: &str = "--";

/// Every read names its value, so that bad input gets an error where `input!` would panic.
pub struct Reader {
    tokens: OnceSource<Handover>,
    /// A copy of the next token while `has_peeked`, since proconio cannot put one back.
    peeked: String,
    has_peeked: bool,
    verdicts: [&'static str; 2],
    bare_decks: BareDecks,
}

impl Reader {
    pub(super) fn new(text: String, verdicts: [&'static str; 2]) -> Self {
        let tokens = OnceSource::new(Handover(Cursor::new(text)));
        Self {
            tokens,
            peeked: String::new(),
            has_peeked: false,
            verdicts,
            bare_decks: BareDecks::default(),
        }
    }

    /// Any one token.
    pub fn token(&mut self, name: &str) -> Result<&str, Error> {
        self.next().ok_or_else(|| Error::expected(name, None))
    }

    /// A whole number of at least 1.
    pub fn number(&mut self, name: &str) -> Result<u32, Error> {
        let token = self.token(name)?;
        let range = match token.parse() {
            Ok(number @ 1..) => return Ok(number),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => "a number below 2^32",
            _ => "a positive whole number",
        };
        Err(Error::expected(format!("{name} ({range})"), Some(token)))
    }

    /// A binary tree in level order.
    pub fn tree(&mut self) -> Result<Vec<Option<u32>>, Error> {
        self.list("a tree in brackets", |reader| {
            if reader.skip("null") || reader.skip("None") {
                return Ok(None);
            }
            reader.number("null or a node").map(Some)
        })
    }

    /// Cards in brackets, or bare, with or without their count first.
    pub fn deck(&mut self) -> Result<Vec<u32>, Error> {
        if self.bare_decks.is_empty() && self.at_bare_card() {
            let mut run = VecDeque::new();
            while self.at_bare_card() {
                run.push_back(self.number("a card")?);
            }
            self.bare_decks = BareDecks::new(run)?;
        }
        let bare = self.bare_decks.next();
        bare.unwrap_or_else(|| self.list("a deck", |reader| reader.number("a card")))
    }

    /// Reads a case between Greed's `-- Example 0` heading and recorded answers, if it has them.
    pub(super) fn pasted_case<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.bare_decks.is_empty() && self.skip(HEADING) {
            let is_number = |token: &str| token.parse::<u32>().is_ok();
            if !(self.skip("Example") && self.peek().is_some_and(is_number)) {
                return Err(Error::expected("a heading such as \"-- Example 0\"", self.peek()));
            }
            self.next();
        }
        let case = read(self)?;
        while self.at_verdict() {
            self.next();
        }
        Ok(case)
    }

    /// Items in brackets, with a comma in every gap or in none.
    fn list<T>(
        &mut self,
        name: &str,
        item: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let opening = self.token(name)?;
        let closing =
            closing_bracket(opening).ok_or_else(|| Error::expected(name, Some(opening)))?;
        let mut items = vec![item(self)?];
        let has_commas = self.peek() == Some(",");
        while !self.skip(&closing) {
            let separated = if has_commas { self.skip(",") } else { self.peek().is_some() };
            if !separated {
                return Err(Error::expected(format!("\",\" or {}", quote(&closing)), self.peek()));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Whatever cannot end a deck counts as a card, so that a bad one is named as such.
    fn at_bare_card(&mut self) -> bool {
        let is_card = |token: &str| token != HEADING && closing_bracket(token).is_none();
        self.peek().is_some_and(is_card) && !self.at_verdict()
    }

    fn at_verdict(&mut self) -> bool {
        self.verdicts.into_iter().any(|verdict| self.at(verdict))
    }

    fn at(&mut self, word: &str) -> bool {
        self.peek().is_some_and(|token| token.eq_ignore_ascii_case(word))
    }

    fn skip(&mut self, word: &str) -> bool {
        self.at(word) && self.next().is_some()
    }

    pub(super) fn is_empty(&mut self) -> bool {
        self.bare_decks.is_empty() && self.peek().is_none()
    }

    pub(super) fn peek(&mut self) -> Option<&str> {
        if !self.has_peeked {
            self.tokens.next_token()?.clone_into(&mut self.peeked);
            self.has_peeked = true;
        }
        Some(&self.peeked)
    }

    fn next(&mut self) -> Option<&str> {
        if mem::take(&mut self.has_peeked) { Some(&self.peeked) } else { self.tokens.next_token() }
    }
}
