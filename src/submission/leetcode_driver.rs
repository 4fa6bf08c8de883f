//! What LeetCode defines around a submission, so that the entry compiles here too.

use std::cell::RefCell;
use std::rc::Rc;

pub struct Solution;

pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}
