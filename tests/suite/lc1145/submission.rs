//! The text for LeetCode.

use crate::checks::submission::{Batch, check_rust, submission};
use crate::common::cases::*;
use crate::common::random::Random;
use contest_solutions::second_player_wins;
use itertools::Itertools;

#[test]
fn the_leetcode_text_matches_the_library_inside_a_driver() {
    let text = submission("lc1145", "--submission");
    assert!(text.lines().count() <= 45);
    assert!(text.contains(
        "pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool"
    ));
    let source = include_str!("../../drivers/leetcode.rs").replace("// SUBMISSION", &text);

    let random = &mut Random(1145);
    let mut trees = (1..=6).flat_map(|nodes| all_trees(random, nodes)).collect_vec();
    trees.extend((1..=100).map(|nodes| random_tree(random, nodes)));
    let mut batch = Batch(String::new(), Vec::new());
    for tree in &trees {
        for &x in tree.iter().flatten() {
            batch.0 += &tree_input(tree, x);
            batch.1.push(if second_player_wins(tree, x).unwrap() { "true" } else { "false" });
        }
    }
    check_rust("lc1145", &source, &batch);
}
