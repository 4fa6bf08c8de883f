//! TopCoder ShufflingCardsDiv2. The solution is in `two_shuffles`.

#![forbid(unsafe_code)]

use contest_solutions::cli::{Answer, Binary};
use contest_solutions::input::{DECK, Layout, Reader};
use contest_solutions::{Error, explain, is_reachable, submission};
use proconio::input;
use std::process::ExitCode;

fn solve(input: &mut Reader, explain: bool) -> Result<Answer, Error> {
    input! { from input, deck: with DECK }
    let deck = deck?;
    let yes = is_reachable(&deck)?;
    Ok(Answer { yes, explanation: if explain { explain::deck(&deck)? } else { Vec::new() } })
}

fn main() -> ExitCode {
    Binary {
        name: env!("CARGO_BIN_NAME"),
        title: "TopCoder SRM 641, ShufflingCardsDiv2",
        input: "decks of the cards 1 to 2N in any order, such as {1,3,2,4}",
        example: "{4,3,2,1} {1,3,2,4}",
        layout: Layout::Decks,
        verdicts: ["Possible", "Impossible"],
        solve,
        submissions: &[submission::SRM641, submission::SRM641_CPP],
    }
    .run()
}
