//! Codeforces 1704F. The solution is in `row_game`.

#![forbid(unsafe_code)]

use contest_solutions::cli::{Answer, Binary};
use contest_solutions::input::{Layout, Reader, check_cell_count, number};
use contest_solutions::{Error, alice_wins, explain, submission};
use proconio::input;
use std::process::ExitCode;

fn solve(input: &mut Reader, explain: bool) -> Result<Answer, Error> {
    input! { from &mut *input, n: with number("n") }
    let (n, row) = (n?, input.token("the row")?);
    // This checks the letters, after which a byte is a cell.
    let yes = alice_wins(row)?;
    check_cell_count(row, n)?;
    Ok(Answer { yes, explanation: if explain { explain::row(row)? } else { Vec::new() } })
}

fn main() -> ExitCode {
    Binary {
        name: env!("CARGO_BIN_NAME"),
        title: "Codeforces 1704F, Colouring Game",
        input: "rows of R and B, alone or as on Codeforces: t, then each n and row",
        example: "2 3 BRB 6 RBRBRB",
        layout: Layout::Rows,
        verdicts: ["Alice", "Bob"],
        solve,
        submissions: &[submission::CF1704F, submission::CF1704F_PLAIN],
    }
    .run()
}
