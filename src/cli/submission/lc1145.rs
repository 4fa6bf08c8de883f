//! The entry for LeetCode. It imports only what the judge's template does, lest names clash.

use crate::cli::submission::leetcode_types::{Solution, TreeNode};
use crate::tree_game::winning_region;
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {
        let mut below_x = [0, 0];
        count_nodes(&root, x, &mut below_x);
        let [left, right] = below_x;
        winning_region([left, right, n as usize - 1 - left - right]).is_some()
    }
}

/// The size of `tree`. On meeting x, it also notes the sizes of x's two subtrees.
fn count_nodes(tree: &Option<Rc<RefCell<TreeNode>>>, x: i32, below_x: &mut [usize; 2]) -> usize {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let left = count_nodes(&node.left, x, below_x);
    let right = count_nodes(&node.right, x, below_x);
    if node.val == x {
        *below_x = [left, right];
    }
    left + 1 + right
}
