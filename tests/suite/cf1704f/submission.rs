//! The program for Codeforces.

use crate::checks::submission::*;
use crate::common::cases::*;
use fastrand::Rng;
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

fn check(name: &str, source: &str) {
    let random = &mut Rng::with_seed(1704);
    let mut rows = all_rows(11).collect_vec();
    rows.extend((0..2000).map(|_| tie_with_long_runs(random)));
    rows.extend((0..10).map(|pairs| shuffled_tie(random, 100_000 + 2 * pairs)));
    // Runs that span many refills of the program's buffer.
    rows.extend((0..34).map(|extra| tie_with_runs(&[100_000 + extra])));
    let program = build_strictly(name, source);
    assert_matches_binary("cf1704f", &program, &rows_input(&rows));
    assert_fails_on(&program, &NOT_JUDGE_FORMAT);
}

#[test]
fn the_tuned_program_matches_the_library() {
    let source = submission("cf1704f", "--submission");
    assert_ne!(source, submission("cf1704f", "--submission=plain"));
    check("cf1704f", &source);
}

#[test]
fn the_plain_program_is_short_and_matches_the_library() {
    let source = submission("cf1704f", "--submission=plain");
    assert!(source.lines().count() <= 65);
    check("cf1704f-plain", &source);
}
