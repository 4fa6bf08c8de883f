//! 1704F's input: t, then each n and row, or else nothing but rows.

use super::{Gatherer, words};
use crate::Error;
use crate::page::Page;
use crate::page::piece::{Kind, Piece, is_number};
use crate::page::roles::Part;
use crate::page::words::Meaning;
use crate::row_game::tally::are_cells;
use itertools::Itertools;
use std::collections::HashSet;

#[derive(Default)]
pub(super) struct Rows {
    form: Form,
    /// The [`Piece::series`] of the last bare row's label.
    series: Option<String>,
    /// The rows that have come with their n. A note may well speak of these.
    counted: HashSet<String>,
}

/// The page's first value tells which of the two it is.
#[derive(Default, PartialEq)]
enum Form {
    #[default]
    NoValueYet,
    /// Judge format already, so the values are only copied.
    Counted,
    /// Each row needs its n, and the page its count.
    Bare,
}

impl Rows {
    fn bare_row(&mut self, row: &Part, label: Option<Piece>, page: &mut Page) -> Result<(), Error> {
        let text = row.piece.text;
        let is_plainly_a_case = || stands_alone(row, label) && self.expects_a_row(row, label, page);
        if text.len() == 1 && !is_plainly_a_case() {
            return Err(Error::new(format!(
                "the lone letter {text:?} may be an answer, a heading or a piece of a row; \
                 for a row of one cell, write \"Input: {text}\""
            )));
        }
        self.series = label.map(|label| label.series());
        page.add_case(&[&format!("{}\n", text.len()), text]);
        Ok(())
    }

    /// `s = B` and `Try BRB too` do, but not `The row RB is a tie` below the case RB.
    fn has_a_row_of_its_own(&self, line: &str) -> bool {
        let is_new = |word: &str| word.len() > 1 && is_row(word) && !self.counted.contains(word);
        let ends_in_a_row = line.rsplit([' ', ':', '=']).next().is_some_and(is_row);
        ends_in_a_row || words(line).any(is_new)
    }

    /// The B of `Output:\nB`, `Output:\nA\nB` or `RB\nwinner: B` is likelier an answer.
    fn expects_a_row(&self, letter: &Part, label: Option<Piece>, page: &Page) -> bool {
        let is_an_answers_start = |piece: Piece| {
            piece.kind == Kind::AnswerLabel
                || (piece.kind == Kind::Verdict && piece.text.len() == 1)
        };
        let Some(label) = label else { return !letter.previous.is_some_and(is_an_answers_start) };
        match label.kind {
            _ if self.series == Some(label.series()) => true,
            Kind::Input => true,
            Kind::OtherLabel => false,
            Kind::Name => page.cases == 0,
            _ => page.cases == 0 || letter.starts_its_line,
        }
    }
}

impl Gatherer for Rows {
    fn value(&mut self, value: &Part, label: Option<Piece>, page: &mut Page) -> Result<(), Error> {
        let Piece { kind, text } = value.piece;
        if self.form == Form::NoValueYet {
            self.form = match (kind, label.filter(names_n)) {
                (Kind::Row, _) => Form::Bare,
                (Kind::Number, None) => Form::Counted,
                (Kind::Number, Some(n)) => return Err(not_a_start(n.text)),
                _ => return Err(not_a_start(text)),
            };
        }
        match (&self.form, kind) {
            (Form::Bare, Kind::Row) => self.bare_row(value, label, page)?,
            (Form::Bare, _) => return Err(Error::expected("a row of R and B", Some(text))),
            (_, Kind::Row) => {
                self.counted.insert(text.to_owned());
                page.add_case(&[text]);
            }
            _ => page.text.extend([text, "\n"]),
        }
        Ok(())
    }

    /// The count tells the reader of judge format what is missing.
    fn end_case(&mut self, found: Option<&str>, page: &mut Page) -> Result<(), Error> {
        let ends_the_page = found.is_none();
        if self.form == Form::Bare && ends_the_page {
            page.text.insert_str(0, &format!("{}\n", page.cases));
        }
        Ok(())
    }

    fn holds_a_case(&self, note: &Part) -> bool {
        let line = note.piece.text;
        match self.form {
            Form::Bare => words(line).any(is_row),
            _ => has_n_and_row(line) || self.has_a_row_of_its_own(line),
        }
    }
}

/// As in `B`, `Input: B` and `B Bob`, but not in `Example B` or `R B`.
fn stands_alone(letter: &Part, label: Option<Piece>) -> bool {
    let follows_a_sign = label.is_some_and(|label| label.text.ends_with([':', '=', ')']));
    let next = letter.onward.skip(1).map(|piece| piece.kind).find(|&kind| kind != Kind::Comma);
    let ends_its_case = matches!(next, Some(Kind::LineEnd | Kind::Verdict | Kind::AnswerLabel));
    (letter.starts_its_line || follows_a_sign) && ends_its_case
}

fn not_a_start(found: &str) -> Error {
    Error::expected("the number of cases, or a row of R and B", Some(found))
}

/// In `n = 1\nt = 2\nRB` the first number is not the count.
fn names_n(label: &Piece) -> bool {
    label.kind == Kind::Name && label.last_meaning() == Some(Meaning::N)
}

/// `Also try 4 RBBR.`
fn has_n_and_row(line: &str) -> bool {
    words(line).tuple_windows().any(|(n, row)| is_number(n) && is_row(row))
}

fn is_row(word: &str) -> bool {
    !word.is_empty() && are_cells(word.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::super::{Layout, assert_gathers};

    #[test]
    fn rows_are_gathered_or_named() {
        assert_gathers(
            Layout::Rows,
            &[
                ("Input\n1\n2\nRB\nOutput\nyes", "1 2 RB"),
                ("Entrada: t = 1, n = 2, s = RB", "1 2 RB"),
                (
                    "n = 1\nt = 2\nRB",
                    r#"case 1: expected the number of cases, or a row of R and B, found "n =""#,
                ),
                ("RBRB, br\nB", "3 4 RBRB 2 br 1 B"),
                ("RB\nRXB", r#"2 RB case 2: expected a row of R and B, found "RXB""#),
                ("RB yes\nOr try BR.", "1 2 RB !"),
                ("1 2 RB yes\nAlso try 5 RBBR.", "1 2 RB !"),
                ("1 2 RB yes\nNote\nn = 4\ns = RBBR", "1 2 RB !"),
                ("1 2 RB yes\nNote\nn = 1\ns = B", "1 2 RB !"),
                ("1 2 RB yes\nIn case 1 the row RB splits into [1, 1]", "1 2 RB"),
            ],
        );
    }
}
