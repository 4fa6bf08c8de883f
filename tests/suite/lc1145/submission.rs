//! The text for LeetCode.

use crate::checks::submission::submission;
use crate::common::compile::RUSTC;

#[test]
fn the_text_is_short_and_builds_inside_the_driver() {
    let text = submission("lc1145", "--submission");
    assert!(text.lines().count() <= 45);
    assert!(text.contains(
        "pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool"
    ));
    let files = [
        ("main.rs", include_str!("../../../examples/judge/languages/rust/leetcode.rs")),
        ("leetcode_driver.rs", include_str!("../../../src/submission/leetcode_driver.rs")),
        ("solution.rs", &text),
    ];
    RUSTC.build("lc1145", &files, &["--edition=2024", "-Dwarnings"]);
}
