// What must go before it is submitted includes `impl TreeNode`.
use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<TreeNode>>>;

#[derive(Debug)]
pub struct TreeNode { // must go
    pub val: i32,
    pub left: Link,
    pub right: Link,
}

impl TreeNode { // must go
    pub fn new(val: i32) -> Self {
        Self { val, left: None, right: None }
    }
}

// The site has no such method, so this may stay.
impl TreeNode {
    fn is(&self, x: i32) -> bool {
        self.val == x
    }
}

fn size(link: &Link, n: i32, x: i32, wins: &mut bool) -> i32 {
    let Some(node) = link else { return 0 };
    let node = node.borrow();
    let (left, right) = (size(&node.left, n, x, wins), size(&node.right, n, x, wins));
    *wins |= node.is(x) && 2 * left.max(right).max(n - 1 - left - right) > n;
    left + right + 1
}

impl Solution {
    pub fn btree_game_winning_move(root: Link, n: i32, x: i32) -> bool {
        let mut wins = false;
        size(&root, n, x, &mut wins);
        wins
    }
}
