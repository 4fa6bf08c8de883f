//! LeetCode 1145. The rules, the hints and the solution are in `src/tree_game.rs`.
//!
//! To get the text to submit: `cargo run -q --bin lc1145 -- --submission`

use contest_solutions::cli::input::{Reader, read_tree_and_x};
use contest_solutions::{Error, cli, second_player_wins};
use std::process::ExitCode;

fn solve(input: &mut Reader) -> Result<&'static str, Error> {
    let (tree, x) = read_tree_and_x(input)?;
    Ok(if second_player_wins(&tree, x)? { "true" } else { "false" })
}

fn main() -> ExitCode {
    cli::LC1145.run(solve)
}
