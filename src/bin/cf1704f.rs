//! Codeforces 1704F. The rules, the hints and the solution are in `src/row_game.rs`.
//!
//! To get the file to submit: `cargo run -q --bin cf1704f -- --submission=plain > submission.rs`

use contest_solutions::cli::input::{Reader, read_row};
use contest_solutions::{Error, alice_wins, cli};
use std::process::ExitCode;

fn solve(input: &mut Reader) -> Result<&'static str, Error> {
    let row = read_row(input)?;
    Ok(if alice_wins(row)? { "Alice" } else { "Bob" })
}

fn main() -> ExitCode {
    cli::CF1704F.run(solve)
}
