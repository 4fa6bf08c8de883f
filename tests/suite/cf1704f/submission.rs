//! The program for Codeforces.

use crate::checks::submission::{Batch, assert_fails_on, check_rust, submission};
use crate::common::cases::*;
use crate::common::random::Random;
use contest_solutions::alice_wins;
use itertools::Itertools;

const NOT_JUDGE_FORMAT: [&str; 9] = [
    "",
    "\u{feff}1\n2\nRB\n",
    "Input\n1\n2\nRB\n",
    "\"1 2 RB\"",
    "2\nRB\n",
    "1\n2\nRBBB\n",
    "1\n3\nRB\n",
    "1\n3\nRXB\n",
    "1\n2\nRB\n2\nBB\n",
];

fn batch() -> Batch {
    let random = &mut Random(1704);
    let mut rows = all_rows(11).collect_vec();
    rows.extend((0..2000).map(|_| tie_with_long_runs(random)));
    rows.extend((0..10).map(|pairs| shuffled_tie(random, 100_000 + 2 * pairs)));
    // Runs that span many refills of the program's buffer.
    rows.extend((0..34).map(|extra| tie_with_runs(&[100_000 + extra])));
    let verdict = |row: &String| if alice_wins(row).unwrap() { "Alice" } else { "Bob" };
    Batch(rows_input(&rows), rows.iter().map(verdict).collect())
}

#[test]
fn the_tuned_program_matches_the_library() {
    let source = submission("cf1704f", "--submission");
    assert!(source.contains("one multiplication gathers"), "the explanation is missing");
    assert_fails_on(&check_rust("cf1704f", &source, &batch()), &NOT_JUDGE_FORMAT);
}

#[test]
fn the_plain_program_is_short_and_matches_the_library() {
    let source = submission("cf1704f", "--submission=plain");
    assert!(source.lines().count() <= 65);
    assert_fails_on(&check_rust("cf1704f-plain", &source, &batch()), &NOT_JUDGE_FORMAT);
}
