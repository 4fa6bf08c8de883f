//! Why a row is won or lost.

use crate::row_game::{
    count, first_mixed_pair, grundy, pair_leaving_zero, runs, values_of_moves, xor_of_runs,
};
use crate::{Error, winning_pair};
use itertools::{Itertools, chain};
use std::cmp::Ordering;

/// The width of a drawing: what is left of 80 columns beside the indent and a label.
const WIDTH: usize = 70;

/// Explains a row: the colour counts, on a tie the runs, and a winning move.
pub fn row(row: &str) -> Result<Vec<String>, Error> {
    let pair = winning_pair(row)?;
    let row = &row.as_bytes().to_ascii_uppercase();
    let (reds, blues) = (count(row, b'R'), count(row, b'B'));
    let reason = match reds.cmp(&blues) {
        _ if row.len() == 1 => "one cell makes no pair, so Alice cannot move",
        Ordering::Greater => "red leads, so Alice can outlast Bob",
        Ordering::Less => "blue leads, so Bob can outlast Alice",
        Ordering::Equal => "a tie, so the alternating runs decide",
    };
    let mut lines = vec![format!("{reds} red, {blues} blue: {reason}")];
    let is_drawn = row.len() + runs(row).count() - 1 <= WIDTH;
    if is_drawn {
        lines.extend(drawing(row, pair));
    }
    if reds == blues {
        lines.extend(run_values(row, is_drawn));
        lines.extend(key(row));
        match pair {
            Some(left) => lines.push(format!("xor {}: {}", xor_of_runs(row), split(row, left))),
            None => lines.extend(bobs_answer(row)),
        }
    }
    lines.extend(pair.map(witness));
    Ok(lines)
}

/// The line that shows Alice's winning move, if she has one.
pub fn row_witness(row: &str) -> Result<Option<String>, Error> {
    Ok(winning_pair(row)?.map(witness))
}

fn witness(left: usize) -> String {
    format!("move: {}", cells(left))
}

/// The row split into runs, with the move marked under it.
fn drawing(row: &[u8], pair: Option<usize>) -> impl Iterator<Item = String> {
    let split_into_runs = |text: String| {
        let mut cells = text.chars();
        runs(row).map(|run| String::from_iter(cells.by_ref().take(run.len()))).join(" ")
    };
    let marks = pair.map(|left| format!("{:8}{}", "", split_into_runs(" ".repeat(left) + "^^")));
    [format!("runs    {}", split_into_runs(row.escape_ascii().to_string()))]
        .into_iter()
        .chain(marks)
}

/// Each run's length and Grundy value, or if they do not fit, how many runs have each value.
fn run_values(row: &[u8], is_drawn: bool) -> Vec<String> {
    let lengths = || runs(row).map(<[u8]>::len);
    let column_width = |length: usize| if is_drawn { length } else { digits(length) };
    if lengths().map(|length| column_width(length) + 1).sum::<usize>() <= WIDTH + 1 {
        let line = |figure: fn(usize) -> usize| {
            lengths()
                .map(|length| format!("{:<1$}", figure(length), column_width(length)))
                .join(" ")
        };
        return vec![
            format!("length  {}", line(|length| length)),
            format!("Grundy  {}", line(grundy)),
        ];
    }
    let counts = lengths().map(grundy).counts().into_iter().sorted().collect_vec();
    let values =
        counts.iter().map(|&(value, count)| format!("{value:<0$}", digits(count))).join(" ");
    vec![
        format!("{} runs, counted by their Grundy value:", lengths().count()),
        format!("Grundy  {values}"),
        format!("count   {}", counts.iter().map(|(_, count)| count).join(" ")),
    ]
}

/// What a Grundy value is, shown on the longest run.
fn key(row: &[u8]) -> [String; 3] {
    let length = runs(row).map(<[u8]>::len).max().unwrap_or(0);
    let given = values_of_moves(length).unique().sorted().join(" ");
    [
        "key: a move cuts a run in two, and gives the xor of the two pieces' values.".to_owned(),
        "     A run's Grundy value is the first of 0, 1, 2, ... that no move gives:".to_owned(),
        format!("     in a run of {length} the moves give {given}, but not {}.", grundy(length)),
    ]
}

/// What follows if Alice takes the first mixed pair of a tie that she loses.
fn bobs_answer(row: &[u8]) -> Vec<String> {
    let Some(hers) = first_mixed_pair(row) else { return Vec::new() };
    let (before, after) = (&row[..hers], &row[hers + 2..]);
    // No move is left in her two cells, as in two runs of one.
    let lengths = chain!(runs(before).map(<[u8]>::len), [1, 1], runs(after).map(<[u8]>::len));
    let xor = xor_of_runs(before) ^ xor_of_runs(after);
    let Some(his) = pair_leaving_zero(lengths, xor) else { return Vec::new() };
    vec![
        "xor 0: whichever red-blue pair Alice paints, Bob can make the xor 0 again;".to_owned(),
        format!("       he answers {} with {}", cells(hers), cells(his)),
    ]
}

fn cells(left: usize) -> String {
    format!("cells {} and {}", left + 1, left + 2)
}

fn digits(positive: usize) -> usize {
    positive.ilog10() as usize + 1
}

/// What taking the mixed pair at `left` does to its run.
fn split(row: &[u8], left: usize) -> String {
    let before = runs(&row[..=left]).last().map_or(0, |run| run.len() - 1);
    let after = runs(&row[left + 1..]).next().map_or(0, |run| run.len() - 1);
    let length = before + 2 + after;
    format!("cutting a run of {length} into {before} and {after} leaves Bob with xor 0")
}
