//! LeetCode's hidden code. It reads trees, and writes the answers to a file.
//! Its own names stay inside modules, so that they clash with none of the solution's.

pub mod leetcode_types;
// A type of the solution's own hides one that is imported with `*`.
use leetcode_types::*;

include!(env!("SOLUTION"));

fn main() {
    stand_in::answer_all();
}

mod stand_in {
    use super::{Solution, TreeNode};
    use std::io::{self, Write};
    use std::{cell::RefCell, collections::VecDeque, env, fs::File, rc::Rc};

    fn parse_tree(list: &str) -> Option<Rc<RefCell<TreeNode>>> {
        let entries = list.trim_matches(['[', ']']).split(',').map(|entry| entry.parse().ok());
        let leaf = |val| Rc::new(RefCell::new(TreeNode { val, left: None, right: None }));
        let mut nodes = entries.map(|val| val.map(leaf));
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
        let mut answers = File::create(env::var_os("STAND_IN_ANSWERS").unwrap()).unwrap();
        let input = io::read_to_string(io::stdin()).unwrap();
        for case in input.split_whitespace().collect::<Vec<_>>().chunks(3) {
            let (n, x): (i32, i32) = (case[1].parse().unwrap(), case[2].parse().unwrap());
            let verdict: bool = Solution::btree_game_winning_move(parse_tree(case[0]), n, x);
            write!(answers, "{verdict}\0").unwrap();
        }
    }
}
