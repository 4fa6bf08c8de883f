//! What stage 3 can see of a line without reading it. `line` runs on to the end of the page.

use super::cut::Pieces;
use super::lists;
use super::piece::{Kind, Piece};
use crate::input::Layout;
use crate::is_reachable;
use itertools::Itertools;

/// No value has more labels and line ends before it. The bound keeps the time linear.
const MOST_BEFORE_A_VALUE: usize = 12;

const COUNT_N_AND_ROW: [Kind; 3] = [Kind::Number, Kind::Number, Kind::Row];

/// Whether the line has no prose before its answer, as in `{2,1} Returns: Possible or so`.
pub(super) fn is_free_of_prose(line: Pieces) -> bool {
    !opening(line).any(|piece| matches!(piece.kind, Kind::Prose | Kind::NoteLabel))
}

/// Whether the line has a list, bare cards, or n and a row before any prose. They may be damaged.
pub(super) fn has_values_of_a_case(line: Pieces) -> bool {
    let kinds = || opening(line).map(|piece| piece.kind);
    let has_pair = |wanted| kinds().tuple_windows().any(|pair: (Kind, Kind)| pair == wanted);
    match line.layout {
        Layout::Rows => has_pair((Kind::Number, Kind::Row)),
        Layout::Decks => kinds().contains(&Kind::List) || has_pair((Kind::Number, Kind::Number)),
        Layout::Trees => kinds().contains(&Kind::List),
    }
}

/// Whether a whole case comes after nothing but labels. `A = {1,2,3}` and `Stdout:\n[1]` are none.
pub(super) fn starts_a_whole_case(line: Pieces) -> bool {
    let Some(case) = next_value(line) else { return false };
    let is_whole = match line.layout {
        Layout::Rows => values(case).take(3).map(|value| value.kind).eq(COUNT_N_AND_ROW),
        Layout::Decks => deck_size(case).is_some() || is_a_length_and_its_deck(case),
        Layout::Trees => is_a_tree_with_n_and_x(case),
    };
    is_whole && is_free_of_prose(case)
}

/// Whether a whole case comes next, and then `Possible` or `Returns: Possible`.
pub(super) fn starts_an_answered_case(line: Pieces) -> bool {
    starts_a_whole_case(line) && has_own_verdict(line)
}

fn has_own_verdict(line: Pieces) -> bool {
    let Some(case) = next_value(line) else { return false };
    let mut kinds = case.map(|piece| piece.kind);
    let is_bare = kinds.next() == Some(Kind::Number);
    // A tree goes on with its n and x. After a deck's list, they would start the next case.
    let is_a_tree = line.layout != Layout::Decks;
    let is_in_the_case = |kind: &Kind| match kind {
        Kind::Comma | Kind::LineEnd => true,
        Kind::Number => is_a_tree || is_bare,
        Kind::Name => is_a_tree,
        _ => false,
    };
    let mut after_case = kinds.skip_while(is_in_the_case);
    after_case.find(|kind| !matches!(kind, Kind::AnswerLabel | Kind::LineEnd))
        == Some(Kind::Verdict)
}

/// The page from its next value on, unless a heading, an answer or prose comes first.
fn next_value(mut pieces: Pieces) -> Option<Pieces> {
    for _ in 0..MOST_BEFORE_A_VALUE {
        let before = pieces;
        match pieces.next()?.kind {
            Kind::Number | Kind::Row | Kind::List => return Some(before),
            Kind::Name | Kind::OtherLabel | Kind::AnswerLabel | Kind::NoteLabel => {}
            Kind::LineEnd | Kind::Comma => {}
            _ => return None,
        }
    }
    None
}

/// The values up to the next heading, answer or prose.
fn values(mut pieces: Pieces) -> impl Iterator<Item = Piece> {
    std::iter::from_fn(move || {
        pieces = next_value(pieces)?;
        pieces.next()
    })
}

/// They may come in any order. `sizes = [1,1,8], best = 8, needed = 6` has no n.
fn is_a_tree_with_n_and_x(case: Pieces) -> bool {
    let (lists, numbers): (Vec<_>, Vec<_>) =
        values(case).take(3).partition(|value| value.kind == Kind::List);
    let ([tree], [_, _]) = (&lists[..], &numbers[..]) else { return false };
    let nodes =
        tree.text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).count();
    numbers.iter().any(|number| number.text.parse() == Ok(nodes))
}

/// `n = 2\ncards = 2 1`
fn is_a_length_and_its_deck(mut case: Pieces) -> bool {
    let length = case.next().and_then(|piece| piece.text.parse().ok());
    length.is_some() && length == next_value(case).and_then(deck_size)
}

/// How many cards the line's first deck has, if that is a good one. With lists, all must be.
fn deck_size(line: Pieces) -> Option<usize> {
    let card = |text: &str| text.parse().unwrap_or(0);
    let size = |cards: Vec<u32>| is_reachable(&cards).is_ok().then_some(cards.len());
    let mut numbers = opening(line).take_while(|piece| piece.kind == Kind::Number).peekable();
    if numbers.peek().is_some() {
        return size(numbers.map(|number| card(number.text)).collect());
    }
    let list_size =
        |list: Piece| size(lists::items(list.text).ok()?.split(',').map(card).collect());
    let mut sizes = opening(line).filter(|piece| piece.kind == Kind::List).map(list_size);
    let first = sizes.next()?;
    if sizes.all(|later| later.is_some()) { first } else { None }
}

/// The labels and values with which a line opens, and the answer or prose that ends them.
fn opening(line: Pieces) -> impl Iterator<Item = Piece> {
    let is_sign = |kind| matches!(kind, Kind::Comma | Kind::Semicolon | Kind::LineEnd);
    let is_last =
        |kind| matches!(kind, Kind::AnswerLabel | Kind::Verdict | Kind::NoteLabel | Kind::Prose);
    // Each such number and its line end are two pieces.
    let stacked = 2 * lone_numbers_above_a_value(line);
    let last_line = line.skip(stacked).take_while_inclusive(|piece| !piece.text.contains('\n'));
    let pieces = line.take(stacked).chain(last_line).filter(move |piece| !is_sign(piece.kind));
    pieces.take_while_inclusive(move |piece| !is_last(piece.kind))
}

/// A number alone on its line goes with the number or row below it, as in `1\n4\nRBRB`.
fn lone_numbers_above_a_value(line: Pieces) -> usize {
    let is_above_a_value = |kinds: &(Kind, Kind, Kind)| {
        matches!(kinds, (Kind::Number, Kind::LineEnd, Kind::Number | Kind::Row))
    };
    line.map(|piece| piece.kind).tuple_windows().step_by(2).take_while(is_above_a_value).count()
}
