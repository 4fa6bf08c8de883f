//! What `--explain` prints for a tree.

use crate::checks::explain::{assert_explains, assert_witnesses};
use crate::common::cases::*;
use contest_solutions::winning_reply;
use fastrand::Rng;
use itertools::Itertools;

#[test]
fn trees_show_their_winning_reply() {
    let random = &mut Rng::with_seed(2);
    let mut trees = (1..=9).flat_map(|nodes| all_trees(random, nodes)).collect_vec();
    trees.extend((0..200).map(|case| random_tree(random, 10 + case % 20)));
    let cases = trees.iter().flat_map(|tree| tree.iter().flatten().map(move |&x| (tree, x)));
    let line = |tree, x| winning_reply(tree, x).unwrap().map(|node| format!("node {node}"));
    let (input, witnesses): (String, _) =
        cases.map(|(tree, x)| (tree_input(tree, x), line(tree, x))).unzip();
    assert_witnesses("lc1145", &input, "  move: ", witnesses);
}

#[test]
fn a_loss_shows_what_falls_short() {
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
}
