//! The text for LeetCode.

use crate::checks::submission::submission;
use crate::common::cases::{all_trees, random_tree, tree_input};
use crate::common::compile::RUSTC;
use crate::common::programs::{feed, run};
use fastrand::Rng;
use itertools::Itertools;
use std::fs;
use std::process::Command;

#[test]
fn the_text_is_short_and_matches_the_library() {
    let text = submission("lc1145", "--submission");
    assert!(text.lines().count() <= 45);
    assert!(text.contains(
        "pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool"
    ));
    let files = [
        ("main.rs", include_str!("../../../examples/common/leetcode_driver.rs")),
        ("leetcode_types.rs", include_str!("../../../src/cli/submission/leetcode_types.rs")),
        ("solution.rs", &text),
    ];
    let driver = RUSTC.build("lc1145", &files, &["--edition=2024", "-Dwarnings"]);

    let random = &mut Rng::with_seed(1145);
    let mut trees = (1..=7).flat_map(|nodes| all_trees(random, nodes)).collect_vec();
    trees.extend((8..100).map(|nodes| random_tree(random, nodes)));
    let cases = trees.iter().flat_map(|tree| tree.iter().flatten().map(|&x| tree_input(tree, x)));
    let (input, answers) = (String::from_iter(cases), driver.with_file_name("answers"));
    feed(Command::new(driver).env("STAND_IN_ANSWERS", &answers), &input).success();
    let verdicts = fs::read_to_string(answers).unwrap().replace('\0', "\n");
    assert!(verdicts == run("lc1145", &[], input).success());
}
