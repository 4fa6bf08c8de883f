//! The plain entry for Codeforces.

use crate::row_game::{count, is_won_by_alice};
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).expect("text").to_ascii_uppercase();
    let tokens: Vec<&str> = input.split_whitespace().collect();
    assert_eq!(tokens[0].parse(), Ok(tokens.len() / 2), "expected t, then t cases");
    for case in tokens[1..].chunks(2) {
        let row = case[1].as_bytes();
        let cells = count(row, b'R') + count(row, b'B');
        assert!(case[0].parse() == Ok(cells) && row.len() == cells, "expected n cells R or B");
        println!("{}", if is_won_by_alice(row) { "Alice" } else { "Bob" });
    }
}
