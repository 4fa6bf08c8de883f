//! What `--explain` prints for a row.

use crate::checks::explain::{assert_explains, assert_witnesses};
use crate::common::cases::*;
use contest_solutions::winning_pair;
use fastrand::Rng;
use itertools::Itertools;

const KEY: [&str; 2] = [
    "  key: a move cuts a run in two, and gives the xor of the two pieces' values.",
    "       A run's Grundy value is the first of 0, 1, 2, ... that no move gives:",
];

#[test]
fn rows_show_their_winning_pair() {
    let random = &mut Rng::with_seed(1);
    let mut rows = all_rows(12).collect_vec();
    for cells in 1..200 {
        rows.extend([shuffled_tie(random, cells), tie_with_long_runs(random), "R".repeat(cells)]);
        rows.push(tie_with_runs(&[cells]));
    }
    rows.push(shuffled_tie(random, 500_000));
    let line = |left: usize| format!("cells {} and {}", left + 1, left + 2);
    let witnesses = rows.iter().map(|row| winning_pair(row).unwrap().map(line)).collect();
    assert_witnesses("cf1704f", &rows_input(&rows), "  move: ", witnesses);
}

#[test]
fn a_lead_shows_the_careful_move() {
    assert_explains(
        "cf1704f",
        "1 3 RRB",
        &[
            "Alice",
            "  2 red, 1 blue: red leads, so Alice can outlast Bob",
            "  runs    R RB",
            "            ^^",
            "  move: cells 2 and 3",
        ],
    );
}

#[test]
fn long_ties_show_figures_without_a_drawing() {
    assert_explains(
        "cf1704f",
        &rows_input(&[tie_with_runs(&[86, 120]), tie_with_runs(&[&[4][..], &[2; 100]].concat())]),
        &[
            "Bob",
            "  103 red, 103 blue: a tie, so the alternating runs decide",
            "  length  86 120",
            "  Grundy  9  9",
            KEY[0],
            KEY[1],
            "       in a run of 120 the moves give 0 1 2 3 4 5 6 7 8 11 12, but not 9.",
            "  xor 0: whichever red-blue pair Alice paints, Bob can make the xor 0 again;",
            "         he answers cells 1 and 2 with cells 87 and 88",
            "Alice",
            "  102 red, 102 blue: a tie, so the alternating runs decide",
            "  101 runs, counted by their Grundy value:",
            "  Grundy  1   2",
            "  count   100 1",
            KEY[0],
            KEY[1],
            "       in a run of 4 the moves give 0 1, but not 2.",
            "  xor 2: cutting a run of 4 into 1 and 1 leaves Bob with xor 0",
            "  move: cells 2 and 3",
        ],
    );
}

#[test]
fn a_won_tie_shows_its_runs_and_the_cut() {
    assert_explains(
        "cf1704f",
        "1 12 RBRBRBRBRRBB",
        &[
            "Alice",
            "  6 red, 6 blue: a tie, so the alternating runs decide",
            "  runs    RBRBRBRBR RB B",
            "          ^^",
            "  length  9         2  1",
            "  Grundy  0         1  0",
            KEY[0],
            KEY[1],
            "       in a run of 9 the moves give 1 3, but not 0.",
            "  xor 1: cutting a run of 9 into 0 and 7 leaves Bob with xor 0",
            "  move: cells 1 and 2",
        ],
    );
}
