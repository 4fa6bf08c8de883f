//! ShufflingCardsDiv2's cases: a list, or bare numbers, with or without its length first.

use super::{Gatherer, words};
use crate::Error;
use crate::input::parse_number;
use crate::page::notes::is_only_numbers;
use crate::page::piece::{Kind, Piece, is_number};
use crate::page::roles::Part;
use crate::page::words::Meaning;
use crate::page::{Page, lists};
use itertools::Itertools;
use std::mem::take;

#[derive(Default)]
pub(super) struct Decks {
    /// The bare numbers of the deck that is being read.
    numbers: Vec<u32>,
    /// Whether the first of them is known to be a length. It is so for each later deck of a run.
    has_length: bool,
}

impl Decks {
    fn list(&mut self, list: &str, page: &mut Page) -> Result<(), Error> {
        let cards = lists::items(list)?;
        // One number before a list is its length: `n = 2, deck = {2,1}`.
        if let [length] = self.numbers[..] {
            check_length(length, cards.split(',').count())?;
            self.numbers.clear();
        }
        self.end_run(page)?;
        page.add_case(&["{", &cards, "}"]);
        Ok(())
    }

    fn number(&mut self, number: u32, page: &mut Page) {
        self.numbers.push(number);
        let (length, cards) = (self.numbers[0], &self.numbers[1..]);
        // No card recurs in a deck, but its length does: `4 1 3 2 4`.
        let is_whole =
            cards.len() == length as usize && (self.has_length || cards.contains(&length));
        if is_whole {
            add_deck(cards, page);
            (self.numbers, self.has_length) = (Vec::new(), true);
        }
    }

    /// No more bare numbers follow, so those left are one deck with no length.
    fn end_run(&mut self, page: &mut Page) -> Result<(), Error> {
        let Self { numbers, has_length } = take(self);
        match &numbers[..] {
            [] => Ok(()),
            [length, cards @ ..] if has_length => check_length(*length, cards.len()),
            cards if cards.iter().filter(|&&card| card == 1).count() > 1 => {
                Err(Error::new("card 1 comes twice; several decks need brackets or lengths"))
            }
            cards => {
                add_deck(cards, page);
                Ok(())
            }
        }
    }
}

impl Gatherer for Decks {
    fn value(&mut self, value: &Part, label: Option<Piece>, page: &mut Page) -> Result<(), Error> {
        if value.piece.kind == Kind::List {
            return self.list(value.piece.text, page);
        }
        if self.numbers.is_empty() {
            let is_announced = label.is_some_and(|label| announces_a_length(label, value));
            self.has_length |= is_announced || stands_above_cards(value);
        }
        self.number(parse_number("a card", value.piece.text)?, page);
        Ok(())
    }

    /// It parts a length from its cards, as in `4 cards: 1 3 2 4`, or else one deck from the next.
    fn gap(&mut self, page: &mut Page) -> Result<(), Error> {
        if self.numbers.len() == 1 {
            self.has_length = true;
            return Ok(());
        }
        self.end_run(page)
    }

    fn end_case(&mut self, _found: Option<&str>, page: &mut Page) -> Result<(), Error> {
        self.end_run(page)
    }

    fn holds_a_case(&self, note: &Part) -> bool {
        let line = note.piece.text;
        let is_bare_line = is_only_numbers(line) && words(line).count() > 1;
        is_bare_line
            || has_cards_among_words(line)
            || has_its_last_card_below(note)
            || lists::holds_a_list(line, note.onward.rest)
    }
}

/// `n = 4` and `deck size: 4\n` do, but `Small n: 4 1 3 2` describes the deck, and in `n = 1 2` no
/// length can be meant. Greed's files have a length under each `-- Example 0`.
fn announces_a_length(label: Piece, number: &Part) -> bool {
    let is_even = number.piece.text.parse().is_ok_and(|it: u32| it.is_multiple_of(2));
    let names_a_size = is_even && matches!(label.last_meaning(), Some(Meaning::N | Meaning::Size));
    let is_greeds = label.text.starts_with("--");
    let ends_its_line = || kinds_after(number).next() == Some(Kind::LineEnd);
    let is_a_variable = names_a_size && label.kind == Kind::Name;
    is_a_variable || ((names_a_size || is_greeds) && ends_its_line())
}

/// `4\n1 3 2` has lost a card, and is not the deck 4, 1, 3, 2.
fn stands_above_cards(number: &Part) -> bool {
    let mut kinds = kinds_after(number);
    let starts_next_line = kinds.next_tuple() == Some((Kind::LineEnd, Kind::Number));
    starts_next_line && kinds.take(2).find(|&kind| kind != Kind::Comma) == Some(Kind::Number)
}

fn kinds_after(value: &Part) -> impl Iterator<Item = Kind> {
    value.onward.skip(1).map(|piece| piece.kind)
}

/// Every deck has the cards 1 and 2, so `Try 4 3 2 1.` may hold one, but not `positions 1, 3, 5`.
fn has_cards_among_words(line: &str) -> bool {
    let is_1_or_2 = |word: &&str| matches!(*word, "1" | "2");
    let runs = words(line).chunk_by(|word| is_number(word));
    runs.into_iter().any(|(_, run)| run.filter(is_1_or_2).unique().count() == 2)
}

/// In `Explanation: 1\n2`, neither line looks like a deck without the other.
fn has_its_last_card_below(note: &Part) -> bool {
    let Some((line, rest)) = note.onward.rest.split_once('\n') else { return false };
    let below = rest.lines().next().unwrap_or_default();
    let cards = (words(line).last(), below.trim());
    matches!(cards, (Some("1"), "2") | (Some("2"), "1"))
}

fn add_deck(cards: &[u32], page: &mut Page) {
    page.add_case(&["{", &cards.iter().join(","), "}"]);
}

fn check_length(length: u32, cards: usize) -> Result<(), Error> {
    if length as usize == cards {
        return Ok(());
    }
    Err(Error::new(format!("expected {length} cards after that length, found {cards}")))
}

#[cfg(test)]
mod tests {
    use super::super::{Layout, assert_gathers};

    #[test]
    fn decks_are_gathered_or_named() {
        let cut_short = "case 1: expected 4 cards after that length, found 3";
        assert_gathers(
            Layout::Decks,
            &[
                ("[2 1] 2 (1,2)", "{2,1} {1,2}"),
                ("2 1; a = 1 2", "{2,1} {1,2}"),
                ("2 2 1 2 1 2", "{2,1} {1,2}"),
                ("4\n1\n3\n2", "{4,1,3,2}"),
                ("Small n: 4 1 3 2", "{4,1,3,2}"),
                ("n = 1 2", "{1,2}"),
                ("Small n: 1\n2", "{1,2}"),
                ("4\n1, 3, 2", cut_short),
                ("n = 4 1 3 2", cut_short),
                ("Sample Input 1 Copy\n3 2 4", "{3,2,4}"),
                ("deck size: 4\n1\n3\n2", cut_short),
                ("4 cards: 1 3 2", cut_short),
                ("{1,2} yes\nOr (2,1).\nTry 4 3 2 1.\n2\n2\n1", "{1,2} ! ! !"),
                ("{1,2} yes\nExplanation: 1\n2", "{1,2} !"),
                ("{1,2} yes\nNote\nMine: 2\n1\n", "{1,2} !"),
                ("{1,2} yes\nSee positions 1, 3, 5 of round 2.\n2", "{1,2}"),
            ],
        );
    }
}
