use std::cell::RefCell;
use std::rc::Rc;

struct Solution; // must go

struct TreeNode { // must go
    val: i32,
    left: Option<Rc<RefCell<TreeNode>>>,
    right: Option<Rc<RefCell<TreeNode>>>,
}

fn main() { // must go
    panic!("only for trying it at home");
}

fn count(tree: &Option<Rc<RefCell<TreeNode>>>, x: i32, below: &mut (i32, i32)) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let sizes = (count(&node.left, x, below), count(&node.right, x, below));
    if node.val == x {
        *below = sizes;
    }
    sizes.0 + 1 + sizes.1
}

impl Solution {
    pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {
        let mut below = (0, 0);
        count(&root, x, &mut below);
        let (left, right) = below;
        [left, right, n - 1 - left - right].iter().any(|&size| size > n / 2)
    }
}
