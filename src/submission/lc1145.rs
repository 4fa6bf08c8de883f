//! The entry for LeetCode. It imports only what the judge's template does, lest names clash.

use crate::submission::leetcode_driver::{Solution, TreeNode};
use crate::tree_game::winning_region;
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {
        let mut level_order = Vec::new();
        let mut queue = std::collections::VecDeque::from([root]);
        while let Some(entry) = queue.pop_front() {
            level_order.push(entry.map(|node| {
                let node = node.borrow();
                queue.extend([node.left.clone(), node.right.clone()]);
                node.val as u32
            }));
        }
        winning_region(&level_order, n as usize, x as u32).is_some()
    }
}
