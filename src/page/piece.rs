//! A piece of a page, and the words of which pieces are made.

use super::lists;
use super::words::{Meaning, meaning};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// `Examples`
    Title,
    /// `Example 1:`, `Deck 2:`, `0)`
    Heading,
    /// `Input:`
    Input,
    /// `root =`, `k =`
    Name,
    /// Unknown words before a sign: `Failing case:`, `let p =`
    OtherLabel,
    /// `Output`, `My answer:`
    AnswerLabel,
    /// `Explanation:`
    NoteLabel,
    /// `Copy`
    Button,
    /// `Alice`, `true`, `Possible`
    Verdict,
    Number,
    /// `RBRB`
    Row,
    /// `[1,null,2]`
    List,
    Comma,
    Semicolon,
    /// With any empty lines after it.
    LineEnd,
    /// Anything else.
    Prose,
}

impl Kind {
    pub(super) fn is_a_label(self) -> bool {
        use Kind::*;
        matches!(self, Title | Heading | Input | Name | OtherLabel | AnswerLabel | NoteLabel)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
}

impl Piece<'_> {
    pub(super) fn is_numbered(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// What the labels of a series share: `Round 1:` and `round #2` both give `round#`.
    pub(super) fn series(&self) -> String {
        let kept = self.text.chars().filter(|&it| it.is_alphabetic() || it == '=');
        kept.flat_map(char::to_lowercase).chain(self.is_numbered().then_some('#')).collect()
    }

    /// What a label's last word means: `int n =` names n.
    pub(super) fn last_meaning(&self) -> Option<Meaning> {
        meaning(self.text.trim_end_matches([':', '=']).split_whitespace().next_back()?)
    }
}

/// Splits off a word or one sign, after any spaces.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(' ');
    let is_sign = |it| lists::is_bracket(it) || matches!(it, ' ' | '\n' | ',' | ';' | ':' | '=');
    text.split_at(text.find(is_sign).map_or(text.len(), |length| length.max(1)))
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
