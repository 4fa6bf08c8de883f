//! Each problem's cases in judge format, and the loop over them.

use super::Reader;
use super::values::{DECK, TREE, number};
use crate::Error;
use crate::row_game::check_cells;
use proconio::source::Source;
use proconio::{input, read_value};

/// How a problem's cases and verdicts are written.
#[derive(Clone, Copy)]
pub struct Format {
    /// How the input holds its cases.
    pub layout: Layout,
    /// The words for yes and for no.
    pub verdicts: [&'static str; 2],
}

impl Format {
    /// Whether a word is one of the two verdicts, in any letter case.
    pub(crate) fn is_verdict(&self, word: &str) -> bool {
        self.verdicts.iter().any(|verdict| verdict.eq_ignore_ascii_case(word))
    }
}

/// How an input holds its cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// The number of cases, then a length and a row for each.
    Rows,
    /// A tree, n and x for each case.
    Trees,
    /// A deck for each case.
    Decks,
}

/// Reads n, and a row of that many cells.
pub fn read_row<'a>(input: &mut Reader<'a>) -> Result<&'a str, Error> {
    input! { from &mut *input, n: with number("n") }
    let (n, row) = (n?, input.token("the row")?);
    if row.len() != n as usize {
        // The letters first, after which a byte is a cell.
        check_cells(row)?;
        let cells = if row.len() == 1 { "cell" } else { "cells" };
        return Err(Error::new(format!("the row has {} {cells}, but n is {n}", row.len())));
    }
    Ok(row)
}

/// Reads a tree in level order, its number of nodes, and x.
pub fn read_tree_and_x(input: &mut Reader) -> Result<(Vec<Option<u32>>, u32), Error> {
    input! { from input, tree: with TREE, n: with number("n"), x: with number("x") }
    let (tree, n, x) = (tree?, n?, x?);
    let nodes = tree.iter().flatten().count();
    if nodes != n as usize {
        return Err(Error::new(format!("the tree's node count is {nodes}, but n is {n}")));
    }
    Ok((tree, x))
}

/// Reads a deck, from its top card down.
pub fn read_deck(input: &mut Reader) -> Result<Vec<u32>, Error> {
    read_value!(from input, with DECK)
}

/// Lets `read_case` read each case. An error names its case.
pub fn for_each_case(
    text: &str,
    layout: Layout,
    mut read_case: impl FnMut(&mut Reader) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut input = Reader(text);
    if input.is_empty() {
        return Err(Error::new("expected at least one case, found an empty input"));
    }
    let count = match layout {
        Layout::Rows => Some(read_value!(from &mut input, with number("the number of cases"))?),
        _ => None,
    };
    let mut case = 0;
    while count.map_or_else(|| !input.is_empty(), |count| case < count) {
        case += 1;
        read_case(&mut input).map_err(|error| error.in_case(case))?;
    }
    let end = format!("the end of the input after case {case}");
    input.next_token().map_or(Ok(()), |more| Err(Error::expected(end, Some(more))))
}
