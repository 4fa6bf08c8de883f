//! TopCoder ShufflingCardsDiv2. The rules, the hints and the solution are in `src/two_shuffles.rs`.
//!
//! To get the file to submit: `cargo run -q --bin srm641 -- --submission=cpp > submission.cpp`

use contest_solutions::cli::input::{Reader, read_deck};
use contest_solutions::{Error, cli, is_reachable};
use std::process::ExitCode;

fn solve(input: &mut Reader) -> Result<&'static str, Error> {
    let deck = read_deck(input)?;
    Ok(if is_reachable(&deck)? { "Possible" } else { "Impossible" })
}

fn main() -> ExitCode {
    cli::SRM641.run(solve)
}
