//! `--explain` keeps the verdicts, fits a terminal, and prints the library's witnesses, which each
//! problem's own test file replays by the literal rules.

mod common;

use common::cases::*;
use common::process::run;
use common::random::Random;
use contest_solutions::{middle_deck, winning_pair, winning_reply};
use itertools::Itertools;

/// `witnesses` has each case's witness line, if it is a win.
fn check(name: &str, input: &str, prefix: &str, witnesses: Vec<Option<String>>) {
    let output = run(name, &["--explain"], input).success();
    let lines = output.lines().collect_vec();
    let cases = lines.chunk_by(|_, next| next.starts_with("  ")).collect_vec();
    let verdicts = cases.iter().map(|case| format!("{}\n", case[0])).join("");
    assert!(verdicts == run(name, &[], input).success(), "{name} changed its verdicts");
    for (case, witness) in cases.into_iter().zip_eq(witnesses) {
        let (shown, others): (Vec<&str>, _) =
            case.iter().partition(|line| line.starts_with(prefix));
        assert_eq!(shown, Vec::from_iter(witness.map(|witness| format!("{prefix}{witness}"))));
        let fits = |line: &&str| line.is_ascii() && line.len() <= 80 && !line.ends_with(' ');
        assert!(others.len() > 1 && others.iter().all(fits), "{case:#?}");
    }
}

#[track_caller]
fn assert_explains(name: &str, input: &str, lines: &[&str]) {
    assert_eq!(run(name, &["--explain"], input).success().lines().collect_vec(), lines);
}

#[test]
fn rows_show_their_winning_pair() {
    let random = &mut Random(1);
    let mut rows = all_rows(12).collect_vec();
    for cells in 1..200 {
        rows.extend([shuffled_tie(random, cells), tie_with_long_runs(random), "R".repeat(cells)]);
        rows.push(tie_with_runs(&[cells]));
    }
    rows.push(shuffled_tie(random, 500_000));
    let line = |left: usize| format!("cells {} and {}", left + 1, left + 2);
    let witnesses = rows.iter().map(|row| winning_pair(row).unwrap().map(line)).collect();
    check("cf1704f", &rows_input(&rows), "  move: ", witnesses);
}

#[test]
fn trees_show_their_winning_reply() {
    let random = &mut Random(2);
    let mut trees = (1..=9).flat_map(|nodes| all_trees(random, nodes)).collect_vec();
    trees.extend((0..200).map(|case| random_tree(random, 10 + case % 20)));
    let cases = trees.iter().flat_map(|tree| tree.iter().flatten().map(move |&x| (tree, x)));
    let line = |tree, x| winning_reply(tree, x).unwrap().map(|node| format!("node {node}"));
    let (input, witnesses): (String, _) =
        cases.map(|(tree, x)| (tree_input(tree, x), line(tree, x))).unzip();
    check("lc1145", &input, "  move: ", witnesses);
}

#[test]
fn decks_show_their_middle_deck() {
    let random = &mut Random(3);
    let large = (0..500).map(|case| random_deck(random, 5 + case % 50));
    let line = |middle: Vec<u32>| deck_input(&middle).trim_end().to_owned();
    let cases = all_decks(8).chain(large);
    let (input, witnesses): (String, _) =
        cases.map(|deck| (deck_input(&deck), middle_deck(&deck).unwrap().map(line))).unzip();
    check("srm641", &input, "  after shuffle 1: ", witnesses);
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
            "  xor 0: Bob has an answer to every move",
            "Alice",
            "  102 red, 102 blue: a tie, so the alternating runs decide",
            "  101 runs, counted by their Grundy value:",
            "  Grundy  1   2",
            "  count   100 1",
            "  xor 2: cutting a run of 4 into 1 and 1 leaves Bob with xor 0",
            "  move: cells 2 and 3",
        ],
    );
}

#[test]
fn losses_show_what_falls_short() {
    assert_explains(
        "lc1145",
        "[4,null,2,5,null,null,1,3] 5 5",
        &[
            "false",
            "  regions: left 0, right 2, above 2; a win needs 3 of 5",
            "  4A-----------.",
            "      .--------2A",
            "     [5]----.",
            "         .--1R",
            "         3R",
            "  key: [x], L left of x, R right of x, A above x",
        ],
    );
    assert_explains(
        "srm641",
        "{1,3,2,4}",
        &[
            "Impossible",
            "  low cards (up to 2) in odd positions: 2 found, 1 needed",
            "  before   1*  2* |  3   4",
            "  between  ?*  ?  |  ?*  ?",
            "  after    1*  3   2*  4",
            "           ^       ^",
            "  key: * low card, | cut, ^ filled by the top pile",
        ],
    );
}
