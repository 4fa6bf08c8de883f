//! A line in two parts: its data, and the prose or note after that, which is not read.

use super::tokens::{Kind, SIGNS, Token, Tokens};
use super::words::Meaning;
use crate::cli::input::Format;

/// The most tokens that are kept of a line. A token takes many times the room of its text, so those
/// of a longer line are found anew.
const MOST_KEPT: usize = 1000;

pub struct Parts<'a> {
    kept: Vec<Token<'a>>,
    others: Tokens<'a>,
    /// How many of the tokens are data.
    data_count: usize,
    pub prose: Option<Token<'a>>,
}

impl<'a> Parts<'a> {
    pub fn of(line: &'a str, format: Format) -> Self {
        let mut others = Tokens::of(line, format);
        let kept: Vec<_> = others.by_ref().take(MOST_KEPT).collect();
        let (mut data_count, mut up_to_an_answer, mut prose) = (0, 0, None);
        for token in kept.iter().copied().chain(others.clone()) {
            match token.kind {
                // Prose starts after the line's last answer, or else takes the whole line.
                Kind::Prose => (data_count, prose) = (up_to_an_answer, Some(token)),
                Kind::Note => {}
                _ => data_count += 1,
            }
            if token.is_answer() {
                up_to_an_answer = data_count;
            }
        }
        Self { kept, others, data_count, prose }
    }

    fn all(&self) -> impl Iterator<Item = Token<'a>> {
        self.kept.iter().copied().chain(self.others.clone())
    }

    pub fn data(&self) -> impl Iterator<Item = Token<'a>> {
        self.all().take(self.data_count)
    }

    pub fn unread(&self) -> impl Iterator<Item = Token<'a>> {
        self.all().skip(self.data_count)
    }

    pub fn has_value(&self) -> bool {
        self.data().any(|token| token.is_value())
    }

    /// Whether the line is a heading. A sentence such as `Case 1: Alice wins` is none.
    pub fn is_a_heading(&self) -> bool {
        let first = self.data().next().map(|token| token.kind);
        let is_a_sentence = || self.unread().next().is_some() && !self.has_value();
        matches!(first, Some(Kind::Label(Meaning::Heading | Meaning::Input))) && !is_a_sentence()
    }

    /// A first label of several words, as in `Top half: {1,2}` and `Turn 1: {1,2}`, unless the line
    /// is just an answer.
    pub fn long_label(&self) -> Option<&'a str> {
        let label = self.data().next()?.text.strip_suffix(SIGNS)?;
        let is_an_answer = self.data().any(|token| token.is_answer()) && !self.has_value();
        let has_several_words = label.split_whitespace().nth(1).is_some();
        (has_several_words && !is_an_answer).then_some(label)
    }
}
