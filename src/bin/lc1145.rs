//! LeetCode 1145. The solution is in `tree_game`.

#![forbid(unsafe_code)]

use contest_solutions::cli::{Answer, Binary};
use contest_solutions::input::{Layout, Reader, TREE, check_node_count, number};
use contest_solutions::{Error, explain, second_player_wins, submission};
use proconio::input;
use std::process::ExitCode;

fn solve(input: &mut Reader, explain: bool) -> Result<Answer, Error> {
    input! { from input, tree: with TREE, n: with number("n"), x: with number("x") }
    let (tree, n, x) = (tree?, n?, x?);
    check_node_count(&tree, n)?;
    let yes = second_player_wins(&tree, x)?;
    Ok(Answer { yes, explanation: if explain { explain::tree(&tree, x)? } else { Vec::new() } })
}

fn main() -> ExitCode {
    Binary {
        name: env!("CARGO_BIN_NAME"),
        title: "LeetCode 1145, Binary Tree Coloring Game",
        input: "trees in level order, such as [1,null,2,3], each followed by n and x",
        example: "root = [1,2,3], n = 3, x = 2",
        layout: Layout::Trees,
        verdicts: ["true", "false"],
        solve,
        submissions: &[submission::LC1145],
    }
    .run()
}
