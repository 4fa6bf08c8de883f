//! The part of stage 3 that tells a note from the next case. `line` starts with the piece `first`.

use super::ahead::{
    has_values_of_a_case, is_free_of_prose, starts_a_whole_case, starts_an_answered_case,
};
use super::cut::Pieces;
use super::piece::{Kind, Piece, first_word};
use super::words::{Meaning, meaning};
use crate::input::Layout;

/// What the latest cases began with. The next is likely to begin in the same way.
pub(super) enum Opener {
    NoCaseYet,
    Value,
    /// A label of this [`Piece::series`].
    Label(String),
}

impl Opener {
    pub(super) fn new(first: Piece) -> Self {
        if first.kind.is_a_label() { Self::Label(first.series()) } else { Self::Value }
    }

    /// `Round 1:` is repeated by `Round 2:`.
    pub(super) fn is_repeated_by(&self, piece: Piece) -> bool {
        matches!(self, Self::Label(series) if piece.kind.is_a_label() && *series == piece.series())
    }
}

/// Whether what comes right after an answer starts a case, and not a note.
pub(super) fn starts_the_next_case(first: Piece, line: Pieces, opener: &Opener) -> bool {
    match first.kind {
        Kind::Title | Kind::Heading | Kind::Input => heads_a_case(first, line),
        Kind::OtherLabel => labels_the_next_case(first, line, opener),
        Kind::Prose => false,
        // `{2,1}` does, but `{2,1} is the middle deck` does not.
        _ => is_free_of_prose(line),
    }
}

/// Whether a line starts a case, when the line above was part of a note.
pub(super) fn ends_a_note(first: Piece, line: Pieces, opener: &Opener) -> bool {
    match first.kind {
        Kind::Title | Kind::Heading | Kind::Input => heads_a_case(first, line),
        Kind::Prose => false,
        _ => (opener.is_repeated_by(first) && starts_a_whole_case(line)) || is_unmistakable(line),
    }
}

/// A note may have a heading of its own, as in `Case 1: Alice moves first`.
fn heads_a_case(heading: Piece, line: Pieces) -> bool {
    heading.kind == Kind::Input
        || is_the_statements_heading(heading)
        || is_free_of_prose(line)
        || has_values_of_a_case(line)
}

/// `Example 2: to do` has lost its case, while `example 2: the same` goes on with a sentence.
fn is_the_statements_heading(heading: Piece) -> bool {
    let (word, number) = first_word(heading.text);
    let is_example =
        meaning(word) == Some(Meaning::Example) && word.starts_with(char::is_uppercase);
    is_example && number.starts_with(' ') && number.ends_with(':')
}

/// `mine: {2,1}` does, but `Runtime: 3` does not. So that a damaged case is refused, it is enough
/// that it begins on the label's line, or that the cases before had this label.
fn labels_the_next_case(label: Piece, line: Pieces, opener: &Opener) -> bool {
    let promises_a_case = opener.is_repeated_by(label) || has_values_of_a_case(line);
    (promises_a_case && is_free_of_prose(line)) || starts_a_whole_case(line)
}

/// A note may say `Step 1: {2,1}`, but hardly gives that a verdict, or a tree its n and x.
fn is_unmistakable(line: Pieces) -> bool {
    match line.layout {
        Layout::Rows => false,
        Layout::Decks => starts_an_answered_case(line),
        Layout::Trees => starts_a_whole_case(line),
    }
}

/// The rest of a note's line, and what follows it. Lines of bare numbers count as one, since a deck
/// may have a line for each card.
pub(super) fn split_off_line(text: &str) -> (&str, &str) {
    let lines = || text.split_inclusive('\n');
    let numbers: usize = lines().take_while(|line| is_only_numbers(line)).map(str::len).sum();
    let (line, rest) = text.split_at(numbers.max(lines().next().map_or(0, str::len)));
    (line.trim_end(), rest)
}

pub(super) fn is_only_numbers(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b',' | b' ' | b'\n'))
}
