//! The text for LeetCode.

use crate::checks::submission::{build_strictly, submission};
use crate::common::compile::Form;

#[test]
fn the_text_is_short_and_builds_inside_the_driver() {
    let text = submission("lc1145", "--submission");
    assert!(text.lines().count() <= 45);
    assert!(text.contains(
        "pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool"
    ));
    build_strictly("lc1145", Form::LeetCodeText, &text);
}
