//! The program for Codeforces.

use crate::checks::submission::{Batch, check_rust, submission};
use crate::common::cases::*;
use crate::common::random::Random;
use contest_solutions::alice_wins;
use itertools::Itertools;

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
    check_rust("cf1704f", &source, &batch());
}

#[test]
fn the_plain_program_is_short_and_matches_the_library() {
    let source = submission("cf1704f", "--submission=plain");
    assert!(source.lines().count() <= 65);
    check_rust("cf1704f-plain", &source, &batch());
}
