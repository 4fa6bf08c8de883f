//! A stand-in for LeetCode's hidden driver, around the file that `SOLUTION` names. Its own names
//! stay inside modules, so that they clash with none of the solution's.

#[path = "../../src/submission/leetcode_driver.rs"]
mod stand_in_types;
use stand_in_types::{Solution, TreeNode};

include!(env!("SOLUTION"));

fn main() {
    stand_in_driver::answer_all();
}

mod stand_in_driver {
    use super::{Solution, TreeNode};
    use std::{cell::RefCell, collections::VecDeque, io, rc::Rc};

    fn parse_tree(list: &str) -> Option<Rc<RefCell<TreeNode>>> {
        let entries = list.trim_matches(['[', ']']).split(',').map(|entry| entry.parse().ok());
        let mut nodes = entries.map(|val| Some(Rc::new(RefCell::new(TreeNode::new(val?)))));
        let root = nodes.next().flatten();
        let mut waiting = VecDeque::from_iter(root.clone());
        while let Some(parent) = waiting.pop_front() {
            let mut parent = parent.borrow_mut();
            parent.left = nodes.next().flatten();
            parent.right = nodes.next().flatten();
            waiting.extend(parent.left.iter().chain(&parent.right).cloned());
        }
        root
    }

    pub fn answer_all() {
        let input = io::read_to_string(io::stdin()).unwrap();
        for case in input.split_whitespace().collect::<Vec<_>>().chunks(3) {
            let (n, x): (i32, i32) = (case[1].parse().unwrap(), case[2].parse().unwrap());
            let verdict: bool = Solution::btree_game_winning_move(parse_tree(case[0]), n, x);
            println!("\n@verdict {verdict}");
        }
    }
}
