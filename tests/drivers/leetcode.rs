//! A stand-in for LeetCode's hidden driver. It relies on the submission's imports.

pub struct Solution;

#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

// SUBMISSION

fn parse_tree(list: &str) -> Option<Rc<RefCell<TreeNode>>> {
    let mut entries = list.trim_matches(['[', ']']).split(',').map(|entry| {
        let val = entry.parse().ok()?;
        Some(Rc::new(RefCell::new(TreeNode { val, left: None, right: None })))
    });
    let root = entries.next().flatten();
    let mut waiting = std::collections::VecDeque::from_iter(root.clone());
    while let Some(parent) = waiting.pop_front() {
        let mut parent = parent.borrow_mut();
        parent.left = entries.next().flatten();
        parent.right = entries.next().flatten();
        waiting.extend(parent.left.iter().chain(&parent.right).cloned());
    }
    root
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for case in input.split_whitespace().collect::<Vec<_>>().chunks(3) {
        let (n, x) = (case[1].parse().unwrap(), case[2].parse().unwrap());
        println!("{}", Solution::btree_game_winning_move(parse_tree(case[0]), n, x));
    }
}
