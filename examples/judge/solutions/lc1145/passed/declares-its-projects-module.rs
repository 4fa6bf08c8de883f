mod trees; // must go
use trees::{ // must go
    TreeNode,
    to_tree,
};
use super::Solution; // must go
use std::{cell::RefCell, rc::Rc};
impl Solution {
pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {
    fn size(t: &Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32, best: &mut i32) -> i32 {
        let Some(t) = t else { return 0 };
        let t = t.borrow();
        let (a, b) = (size(&t.left, n, x, best), size(&t.right, n, x, best));
        if t.val == x {
            *best = a.max(b).max(n - 1 - a - b);
        }
        a + b + 1
    }
    let mut best = 0;
    size(&root, n, x, &mut best);
    2 * best > n
}
}
