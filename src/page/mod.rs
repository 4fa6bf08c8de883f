//! Reads an input as people paste it, line by line, by five rules:
//!
//! 1. `lines`: Quotes, escapes, comment marks and Markdown go, and a wrapped list is joined.
//! 2. `tokens`: A line holds values, verdicts and labels, and with anything else it is prose.
//! 3. `cases`: The values make the cases, which no heading, answer or note may cut in two.
//! 4. `notes`: A note starts at a word such as `Note`, or at prose after an answer, and ends at
//!    the next heading, tree or deck; other prose is refused.
//! 5. `skipped`: A skipped line that seems to hold a case is quoted on stderr.
//!
//! # What each means exactly
//!
//! 1. A line with no letter, digit or bracket is blank. A fence's label is skipped, and so are the
//!    values and prose of comments, if the page has a case outside them.
//! 2. A value is a number, a row, or a list of numbers and nulls in brackets. A label is a leading
//!    `1)`, or up to three words that are in the table of `words` or stand before `:` or `=`, with
//!    any number after them. It means what its last known word does, unless one opens a note.
//!    Prose that follows an answer on one line starts after that answer.
//! 3. Rows come alone, or after t and each after its n; a single letter needs its n or its own
//!    line. A tree, n and x come in any order, and a number that is called neither is n, then x.
//!    Bare cards end at a label, a `;` or the first line end that leaves no card missing; a number
//!    before them is their length if it is called n, stands alone, or is one card too many.
//!    `Input`, a list's name or a heading with a sign needs a case before a verdict, its repetition
//!    or the end. An answer is a verdict with any label, or a last number or letter after a label
//!    such as `Output` that follows a case.
//! 4. After an answer, a label of several words is prose, unless it is a heading or the case before
//!    had it too. What a note announces with a `:` belongs to it. Between trees, which no word
//!    resembles, prose that seems to hold no case is skipped.
//! 5. A line seems to hold a case if it has a label such as `Input:`, part of a list, numbers that
//!    could be cards, or a word that is nearly a row.

mod cases;
mod lines;
mod lists;
mod notes;
mod parts;
mod skipped;
mod tokens;
mod words;

use crate::Error;
use crate::input::{Format, Reader, for_each_case};

/// Lets `add_case` read each case of `text` in judge format, and also gives the warnings. Only what
/// fails as judge format is taken for a page, so clean input pays nothing for that.
pub fn read_any_form<All: Default>(
    text: &str,
    format: Format,
    add_case: impl Fn(&mut All, &mut Reader) -> Result<(), Error>,
) -> Result<(All, Vec<String>), Error> {
    let mut all = All::default();
    match for_each_case(text, format.layout, |input| add_case(&mut all, input)) {
        Ok(()) => return Ok((all, Vec::new())),
        Err(empty) if text.trim().is_empty() => return Err(empty),
        Err(_) => all = All::default(),
    }
    let warnings = notes::read(text, format, &mut |case| add_case(&mut all, &mut Reader(case)))?;
    Ok((all, warnings))
}
