//! Stage 4: makes cases of the values, and writes them in judge format.

mod decks;
mod labels;
mod rows;
mod trees;

use super::Page;
use super::piece::Piece;
use super::roles::{Part, Parts, Role};
use crate::Error;
use crate::input::Layout;
use labels::Labels;

/// How one problem's values make cases.
trait Gatherer {
    /// Takes a value, and the label right before it.
    fn value(&mut self, value: &Part, label: Option<Piece>, page: &mut Page) -> Result<(), Error>;

    /// A label or a semicolon stands between two values.
    fn gap(&mut self, _page: &mut Page) -> Result<(), Error> {
        Ok(())
    }

    /// No case may be half read where `found` stands, which is `None` at the end of the page.
    fn end_case(&mut self, found: Option<&str>, page: &mut Page) -> Result<(), Error>;

    /// Whether the user must be told that this line of a note was skipped.
    fn holds_a_case(&self, note: &Part) -> bool;
}

pub(super) fn gather(parts: Parts, layout: Layout) -> Page {
    let mut page = Page::default();
    let outcome = match layout {
        Layout::Rows => gather_with(rows::Rows::default(), parts, &mut page),
        Layout::Decks => gather_with(decks::Decks::default(), parts, &mut page),
        Layout::Trees => gather_with(trees::Trees::default(), parts, &mut page),
    };
    page.fault = outcome.err().map(|error| error.in_case(page.cases + 1));
    page
}

fn gather_with(mut cases: impl Gatherer, parts: Parts, page: &mut Page) -> Result<(), Error> {
    let mut labels = Labels::default();
    let mut first_note = None;
    for part in parts {
        let found = Some(part.piece.text);
        match part.role {
            Role::Value => cases.value(&part, labels.take(), page)?,
            Role::Gap => cases.gap(page)?,
            Role::Label => {
                if labels.is_a_new_start(part.piece) {
                    end_case(&mut cases, &mut labels, found, page)?;
                }
                labels.add(part.piece);
                cases.gap(page)?;
            }
            Role::Answer => {
                end_case(&mut cases, &mut labels, found, page)?;
                page.expect_a_case(found)?;
            }
            Role::Note => {
                end_case(&mut cases, &mut labels, found, page)?;
                first_note = first_note.or(found);
                if cases.holds_a_case(&part) {
                    page.skipped.add(part.piece.text);
                }
            }
        }
    }
    end_case(&mut cases, &mut labels, None, page)?;
    if first_note.is_some() { page.expect_a_case(first_note) } else { Ok(()) }
}

/// A half-read case is the more telling fault, so it comes before a label with no case.
fn end_case(
    cases: &mut impl Gatherer,
    labels: &mut Labels,
    found: Option<&str>,
    page: &mut Page,
) -> Result<(), Error> {
    cases.end_case(found, page)?;
    labels.end_case(found)
}

impl Page {
    fn add_case(&mut self, parts: &[&str]) {
        self.text.extend(parts.iter().copied());
        self.text.push('\n');
        self.cases += 1;
    }

    /// An answer needs a case above it, and a page needs more than a note.
    fn expect_a_case(&self, found: Option<&str>) -> Result<(), Error> {
        if self.text.is_empty() { Err(Error::expected("a case", found)) } else { Ok(()) }
    }
}

/// The runs of letters and digits, so that `(4 RBBR).` has the same words as `4 RBBR`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// For the gatherers' tables: the cases on one line, then any fault, then a `!` for each message.
#[cfg(test)]
fn assert_gathers(layout: Layout, table: &[(&str, &str)]) {
    use itertools::{Itertools, chain};
    for (pasted, wanted) in table {
        let page = Page::read(pasted, layout, ["yes", "no"]);
        let cases = page.text.split_whitespace().map(str::to_owned);
        let fault = page.fault.iter().map(Error::to_string);
        let marks = page.skipped.messages().into_iter().map(|_| "!".to_owned());
        assert_eq!(chain!(cases, fault, marks).join(" "), *wanted, "{pasted:?}");
    }
}
