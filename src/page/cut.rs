//! Stage 2: cuts plain text into labels, values, signs and prose.

use super::lists;
use super::phrases::{Vocabulary, phrase, standalone_kind};
use super::piece::{Kind, Piece, first_word, is_number};
use super::words::{Meaning, meaning};
use crate::input::Layout;

/// The pieces of `rest`. A copy looks ahead.
#[derive(Clone, Copy)]
pub(super) struct Pieces<'a> {
    pub(super) rest: &'a str,
    pub(super) layout: Layout,
    pub(super) verdicts: [&'a str; 2],
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        let text = self.rest.trim_start_matches(' ');
        let (word, after) = first_word(text);
        let vocabulary =
            &Vocabulary { has_rows: self.layout == Layout::Rows, verdicts: self.verdicts };
        let (kind, rest) = match word {
            "" => return None,
            "\n" => (Kind::LineEnd, after.trim_ascii_start()),
            "," => (Kind::Comma, after),
            ";" => (Kind::Semicolon, after),
            "[" | "{" => (Kind::List, lists::after_list(after)),
            "(" | "<" if starts_like_a_list(after) => (Kind::List, lists::after_list(after)),
            "--" => greed_heading(after).unwrap_or((Kind::Prose, after)),
            // TopCoder numbers its examples `0)`, `1)` and so on.
            _ if is_number(word) && after.starts_with(')') => (Kind::Heading, &after[1..]),
            _ if is_number(word) => (Kind::Number, after),
            _ => match standalone_kind(word, after, vocabulary) {
                Some(kind) => (kind, after),
                None => phrase(text, vocabulary),
            },
        };
        self.rest = rest;
        Some(Piece { kind, text: &text[..text.len() - rest.len()] })
    }
}

/// Tells `(1,2)` from `(see above)`, and `<1,2>` from `x <= n`.
fn starts_like_a_list(inside: &str) -> bool {
    inside.trim_ascii_start().starts_with(|it: char| it.is_ascii_digit() || it == ',')
}

/// The `Example 0` that follows `--` in the files of Greed, an editor plugin for TopCoder.
fn greed_heading(text: &str) -> Option<(Kind, &str)> {
    let (word, rest) = first_word(text.trim_ascii_start());
    let (number, rest) = first_word(rest.trim_ascii_start());
    let is_heading = matches!(meaning(word), Some(Meaning::Example | Meaning::Heading));
    (is_heading && is_number(number)).then_some((Kind::Heading, rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    #[test]
    fn text_is_cut_into_pieces() {
        for (text, wanted) in [
            ("Example 1:\n\nInput: 2 rb", "Heading LineEnd Input Number Row"),
            ("Examples 0) (1,2);", "Title Heading List Semicolon"),
            ("-- Example 0\n4", "Heading LineEnd Number"),
            ("Sample Input 1\nInputCopy\nCopy", "Input LineEnd Input LineEnd Button"),
            ("Input 1 2", "Input Number Number"),
            ("Deck 2: root = k = n 3", "Heading Name Name Name Number"),
            ("Test no. 1: let p = size:", "OtherLabel OtherLabel OtherLabel"),
            ("Salida: Bob, My output: 1", "AnswerLabel Verdict Comma AnswerLabel Number"),
            ("Min constraints: Note", "NoteLabel NoteLabel"),
            ("Alice paints (two) cells", "Prose Prose Prose Prose Prose"),
            ("Alice Bob Note", "Verdict Verdict NoteLabel"),
            ("[1,2\nx = 1", "List Number"),
        ] {
            let pieces = Pieces { rest: text, layout: Layout::Rows, verdicts: ["Alice", "Bob"] };
            assert_eq!(pieces.map(|piece| format!("{:?}", piece.kind)).join(" "), wanted, "{text}");
        }
    }
}
