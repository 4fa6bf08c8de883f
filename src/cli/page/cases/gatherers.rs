//! How each problem's values make a case in judge format.

use crate::Error;
use crate::cli::input::parse_number;
use crate::cli::page::lists::items;
use crate::cli::page::tokens::{Kind, Token};
use crate::cli::page::words::Meaning;
use itertools::Itertools;
use std::mem::take;

/// What a value has led to: the case, if one has just become whole.
type Progress = Result<Option<String>, Error>;

#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    /// A label, or anything else that no value may cross.
    Label,
    LineEnd,
    CommaAndLineEnd,
}

pub trait Gatherer {
    /// Takes the next value. `name` is the meaning of the label before it.
    fn value(&mut self, value: Token, name: Meaning) -> Progress;

    /// Takes a gap between values, and gives the case that it ends. Only a deck of bare cards ends
    /// so.
    fn gap(&mut self, _gap: Gap) -> Option<String> {
        None
    }

    /// The case that this value shows to have ended at an earlier gap.
    fn ended_before(&mut self, _value: Token) -> Option<String> {
        None
    }

    /// Whether a case has some of its values.
    fn is_begun(&self) -> bool;

    /// Whether the page has promised more cases than it has given.
    fn awaits_cases(&self) -> bool {
        false
    }

    /// What should come next, in words.
    fn wanted(&self) -> String;
}

/// Gathers the cases of 1704F. Rows come alone, or after t and each after its n.
#[derive(Clone, Copy)]
pub enum Rows {
    Start,
    Alone,
    /// Waits for n, with the number of cases that are still to come.
    BeforeN(u32),
    /// Waits for a row, with the number of cases that are still to come, and n.
    BeforeRow(u32, u32),
}

impl Gatherer for Rows {
    fn value(&mut self, Token { kind, text, .. }: Token, _name: Meaning) -> Progress {
        let n = if let Self::BeforeRow(_, n) = *self { n as usize } else { text.len() };
        *self = match (*self, kind) {
            (Self::Start, Kind::Number) => {
                Self::BeforeN(parse_number("the number of cases", text)?)
            }
            (Self::Start | Self::Alone, Kind::Row) => Self::Alone,
            (Self::BeforeN(t @ 1..), Kind::Number) => Self::BeforeRow(t, parse_number("n", text)?),
            (Self::BeforeRow(t, _), Kind::Row) => Self::BeforeN(t - 1),
            _ => return Err(Error::expected(self.wanted(), Some(text))),
        };
        Ok((kind == Kind::Row).then(|| format!("{n} {text}")))
    }

    fn is_begun(&self) -> bool {
        matches!(self, Self::BeforeRow(..))
    }

    fn awaits_cases(&self) -> bool {
        matches!(self, Self::BeforeN(1..))
    }

    fn wanted(&self) -> String {
        String::from(match self {
            Self::Start => "the number of cases, or a row of R and B",
            Self::Alone | Self::BeforeRow(..) => "a row of R and B",
            Self::BeforeN(0) => "the end of the input",
            Self::BeforeN(_) => "n (a positive whole number)",
        })
    }
}

/// Gathers the tree, n and x, in any order. A number that is called neither is n, and then x.
#[derive(Default)]
pub struct Trees([Option<String>; 3]);

impl Gatherer for Trees {
    fn value(&mut self, Token { kind, text, .. }: Token, name: Meaning) -> Progress {
        let [tree, n, x] = &mut self.0;
        let is_n = name == Meaning::N || (name != Meaning::X && n.is_none());
        match kind {
            Kind::List if tree.is_none() => *tree = Some(format!("[{}]", items(text))),
            Kind::Number if is_n && n.is_none() => *n = Some(text.to_owned()),
            Kind::Number if !is_n && x.is_none() => *x = Some(text.to_owned()),
            _ => return Err(Error::expected(self.wanted(), Some(text))),
        }
        let [Some(tree), Some(n), Some(x)] = &mut self.0 else { return Ok(None) };
        // The tree may be most of the input, so it is not copied.
        let case = take(tree) + &format!(" {n} {x}");
        *self = Self::default();
        Ok(Some(case))
    }

    fn is_begun(&self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    fn wanted(&self) -> String {
        let first_missing = self.0.iter().position(Option::is_none).unwrap_or(0);
        ["a tree in brackets", "n", "x"][first_missing].to_owned()
    }
}

/// Gathers decks. Bare cards end at a label, or at the first line end that leaves no card missing.
/// After a comma they go on, unless a card comes again. A number before them is their length if it
/// is called n, stands alone, or is one card too many.
#[derive(Default)]
pub struct Decks {
    length: Option<usize>,
    cards: Vec<u32>,
    highest: usize,
    /// How many of the cards were a whole deck at a comma.
    whole: usize,
}

impl Decks {
    fn take_a_lone_number_for_the_length(&mut self) {
        if let (None, &[length]) = (self.length, &self.cards[..]) {
            *self = Self { length: Some(length as usize), ..Self::default() };
        }
    }
}

impl Gatherer for Decks {
    fn value(&mut self, Token { kind, text, .. }: Token, name: Meaning) -> Progress {
        if kind == Kind::List {
            self.take_a_lone_number_for_the_length();
            let deck = format!("{{{}}}", items(text));
            let has_its_length = self.length.is_none_or(|it| it == deck.split(',').count());
            if !self.cards.is_empty() || !has_its_length {
                return Err(Error::expected(self.wanted(), Some(text)));
            }
            self.length = None;
            return Ok(Some(deck));
        }
        let card = parse_number("a card", text)?;
        self.cards.push(card);
        self.highest = self.highest.max(card as usize);
        if name == Meaning::N {
            self.take_a_lone_number_for_the_length();
        }
        let is_whole = self.length == Some(self.cards.len());
        Ok(is_whole.then(|| braced(&take(self).cards)))
    }

    fn gap(&mut self, gap: Gap) -> Option<String> {
        self.take_a_lone_number_for_the_length();
        let count = self.cards.len();
        let lacks_cards = gap != Gap::Label && self.highest > count;
        if count == 0 || self.length.is_some() || lacks_cards {
            return None;
        }
        // A deck is even, so `4 1 3 2 4` has its length first.
        let is_one_too_many = count % 2 == 1 && self.highest < count;
        let has_its_length = is_one_too_many && self.cards[0] as usize == count - 1;
        if gap == Gap::CommaAndLineEnd && !has_its_length {
            self.whole = count;
            return None;
        }
        Some(braced(&take(self).cards[usize::from(has_its_length)..]))
    }

    fn ended_before(&mut self, value: Token) -> Option<String> {
        let is_a_new_card = || value.text.parse().is_ok_and(|card: usize| card > self.whole);
        if self.whole == 0 || is_a_new_card() {
            return None;
        }
        let deck = braced(&self.cards[..self.whole]);
        self.cards.drain(..take(&mut self.whole));
        self.highest = self.cards.iter().max().map_or(0, |&card| card as usize);
        Some(deck)
    }

    fn is_begun(&self) -> bool {
        self.length.is_some() || !self.cards.is_empty()
    }

    fn wanted(&self) -> String {
        match (self.length, self.cards.len()) {
            (None, 0) => "a deck".to_owned(),
            (None, _) => "a card".to_owned(),
            (Some(length), count) => format!("{length} cards after that length ({count} so far)"),
        }
    }
}

fn braced(cards: &[u32]) -> String {
    format!("{{{}}}", cards.iter().format(","))
}
