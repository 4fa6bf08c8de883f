//! Gathers a page's labels and values into cases, and writes those in judge format.

use super::pieces::{Kind, Kind::*, LIST_ENDS, Pieces};
use crate::{Error, error::quote, input::Layout, input::values::parse_number};
use itertools::Itertools;
use std::mem::take;

const TREE_VALUES: [&str; 3] = ["a tree in brackets", "n", "x"];
const NAMES_FOR_N: [&str; 4] = ["n", "size", "length", "count"];

#[derive(Default)]
pub(super) struct Writer<'a> {
    pub(super) text: String,
    pub(super) cases: u32,
    /// The headings and labels that wait for a value: each one's kind, and whether it is numbered.
    waiting: Vec<(Kind, bool)>,
    last_label: &'a str,
    /// In the order of `TREE_VALUES`.
    tree: [Option<String>; 3],
    /// The cards of a deck with no brackets, after its length if `has_length`.
    bare: Vec<u32>,
    has_length: bool,
}

impl<'a> Writer<'a> {
    pub(super) fn label(&mut self, kind: Kind, text: &'a str) -> Result<(), Error> {
        let sort = (kind, text.contains(|c: char| c.is_ascii_digit()));
        let lost_its_case = sort != (Label, false) && self.waiting.contains(&sort);
        if lost_its_case || kind == Heading && self.waiting.is_empty() {
            self.end_case(Some(text))?;
        }
        self.waiting.push(sort);
        self.last_label = text;
        // A label parts a length from its cards, or else one deck from the next.
        self.has_length |= self.bare.len() == 1;
        if self.bare.len() == 1 { Ok(()) } else { self.end_deck() }
    }

    pub(super) fn value(&mut self, kind: Kind, text: &str, ahead: &Pieces) -> Result<(), Error> {
        self.waiting.clear();
        let label = take(&mut self.last_label);
        let words = label.trim_end_matches([':', '=']).split_whitespace();
        let name = words.last().unwrap_or("").to_ascii_lowercase();
        if ahead.layout == Layout::Counted {
            self.write(text, kind == Row);
        } else if ahead.layout != Layout::Decks {
            self.tree_value(kind, text, &name)?;
        } else if kind == List {
            let cards = items(text)?;
            if self.bare.len() == 1 {
                check_length(self.bare.remove(0), cards.split(',').count())?;
            }
            self.end_deck()?;
            self.write(&format!("{{{cards}}}"), true);
        } else {
            if self.bare.is_empty() {
                let kinds = ahead.clone().map(|piece| piece.0).take(4).collect_vec();
                let is_above_several = kinds.starts_with(&[LineEnd, Digits, Digits])
                    || kinds == [LineEnd, Digits, Comma, Digits];
                let is_named = NAMES_FOR_N.contains(&&*name) || label.starts_with("--");
                self.has_length |= is_above_several || is_named;
            }
            self.card(parse_number("a card", text)?);
        }
        Ok(())
    }

    fn tree_value(&mut self, kind: Kind, text: &str, name: &str) -> Result<(), Error> {
        let free = self.tree.iter().position(Option::is_none).unwrap_or(0);
        let slot = match name.as_bytes() {
            _ if NAMES_FOR_N.contains(&name) => 1,
            b"x" => 2,
            // A longer name may describe n or x, but one letter is some other variable.
            b"root" | [b'a'..=b'z'] => 0,
            _ => free,
        };
        if self.tree[slot].is_some() || (slot == 0) != (kind == List) {
            let found = if slot == free { text.to_owned() } else { format!("{name} = {text}") };
            return Err(Error::expected(TREE_VALUES[free], Some(&found)));
        }
        self.tree[slot] = Some(match kind {
            List => format!("[{}]", items(text)?),
            _ => parse_number(TREE_VALUES[slot], text)?.to_string(),
        });
        if self.tree.iter().all(Option::is_some) {
            let case = take(&mut self.tree).iter().flatten().join("\n");
            self.write(&case, true);
        }
        Ok(())
    }

    fn card(&mut self, card: u32) {
        self.bare.push(card);
        // No card recurs in a deck, but its length does.
        let (length, cards) = (self.bare[0], &self.bare[1..]);
        if cards.len() == length as usize && (self.has_length || cards.contains(&length)) {
            self.has_length = true;
            self.write_bare_deck();
        }
    }

    /// Checks that no case is owed or half read, where `found` stands.
    pub(super) fn end_case(&mut self, found: Option<&str>) -> Result<(), Error> {
        self.end_deck()?;
        let owed = match self.tree.iter().position(Option::is_none) {
            Some(free) if self.tree.iter().any(Option::is_some) => TREE_VALUES[free].to_owned(),
            _ if self.waiting.is_empty() => return Ok(()),
            _ => format!("a case after {}", quote(self.last_label)),
        };
        Err(Error::expected(owed, found))
    }

    pub(super) fn end_deck(&mut self) -> Result<(), Error> {
        if let (true, [length, cards @ ..]) = (take(&mut self.has_length), &self.bare[..]) {
            return check_length(*length, cards.len());
        } else if self.bare.iter().filter(|&&card| card == 1).count() > 1 {
            return Err(Error::new("card 1 comes twice; several decks need brackets or lengths"));
        } else if !self.bare.is_empty() {
            self.write_bare_deck();
        }
        Ok(())
    }

    fn write_bare_deck(&mut self) {
        let cards = take(&mut self.bare).iter().skip(self.has_length.into()).join(",");
        self.write(&format!("{{{cards}}}"), true);
    }

    fn write(&mut self, line: &str, ends_case: bool) {
        self.text.extend([line, "\n"]);
        self.cases += u32::from(ends_case);
    }
}

fn check_length(length: u32, cards: usize) -> Result<(), Error> {
    let fault = || Error::new(format!("expected {length} cards after that length, found {cards}"));
    (length as usize == cards).then_some(()).ok_or_else(fault)
}

/// A list's items with bare commas between them. It has a comma in every gap or in none.
fn items(list: &str) -> Result<String, Error> {
    let closing = LIST_ENDS["[{(<".find(&list[..1]).unwrap_or(0)];
    let expected = |found| Err(Error::expected(format!("\",\" or \"{closing}\""), found));
    let Some(inside) = list[1..].strip_suffix(closing).map(str::trim) else {
        return expected(list[1..].matches(LIST_ENDS).next());
    };
    let mut items = inside.split_terminator(',').map(str::trim);
    match items.clone().find_map(|item| item.split_whitespace().nth(1)) {
        None => Ok(items.join(",")),
        unparted if inside.contains(',') => expected(unparted),
        _ => Ok(inside.split_whitespace().join(",")),
    }
}
