// says: Codeforces has no crates
use proconio::{input, marker::Chars}; // fails here

fn main() {
    input! { _rows: [(usize, Chars)] }
}
