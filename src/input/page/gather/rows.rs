//! 1704F's input: t, then each n and row.

use super::{Gatherer, words};
use crate::Error;
use crate::input::page::Page;
use crate::input::page::pieces::{Kind, Piece, is_number};
use crate::input::page::roles::Part;
use crate::input::page::words::Meaning;
use crate::row_game::tally::are_cells;
use itertools::Itertools;

/// The values are in judge format already, so they are only copied.
#[derive(Default)]
pub(super) struct Rows;

impl Gatherer for Rows {
    fn value(&mut self, value: &Part, label: Option<Piece>, page: &mut Page) -> Result<(), Error> {
        if page.text.is_empty()
            && let Some(name) = label.filter(names_n)
        {
            return Err(Error::expected("the number of cases", Some(name.text)));
        }
        page.text.extend([value.piece.text, "\n"]);
        page.cases += u32::from(value.piece.kind == Kind::Row);
        Ok(())
    }

    /// The count tells the reader of judge format what is missing.
    fn end_case(&mut self, _found: Option<&str>, _page: &mut Page) -> Result<(), Error> {
        Ok(())
    }

    fn holds_a_case(&self, note: &Part) -> bool {
        has_n_and_row(note.piece.text) || counts_a_row(note)
    }
}

/// In `n = 1\nt = 2\nRB` the first number is not the count.
fn names_n(label: &Piece) -> bool {
    label.kind == Kind::Name && label.last_meaning() == Some(Meaning::N)
}

/// `Also try 4 RBBR.`
fn has_n_and_row(line: &str) -> bool {
    words(line).tuple_windows().any(|(n, row)| is_number(n) && is_row(row))
}

/// A row may stand a word or a line away from its n if that is its length: `n = 4\ns = RBBR`.
fn counts_a_row(note: &Part) -> bool {
    let is_case = |n: &str, row: &str| is_row(row) && n.parse() == Ok(row.len());
    let triples = words(note.onward.rest).chain([""]).tuple_windows();
    let mut from_this_line = triples.take(words(note.piece.text).count());
    from_this_line.any(|(n, next, after_next)| is_case(n, next) || is_case(n, after_next))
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
            Layout::Counted,
            &[
                ("Input\n1\n2\nRB\nOutput\nyes", "1 2 RB"),
                ("Entrada: t = 1, n = 2, s = RB", "1 2 RB"),
                ("n = 1\nt = 2\nRB", r#"case 1: expected the number of cases, found "n =""#),
                ("1 2 RB yes\nAlso try 5 RBBR.", "1 2 RB !"),
                ("1 2 RB yes\nNote\nn = 4\ns = RBBR", "1 2 RB !"),
                ("1 2 RB yes\nIn case 1 the row RB splits into [1, 1]", "1 2 RB"),
            ],
        );
    }
}
