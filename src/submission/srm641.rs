//! The entry for a judge that gives decks in braces on stdin.

use crate::two_shuffles::low_cards_match;
use std::io::{self, Write};

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut output = io::stdout().lock();
    for case in input.split('{').skip(1) {
        let cards = case.split([',', '}']).filter_map(|card| card.trim().parse().ok());
        let deck: Vec<u32> = cards.collect();
        writeln!(output, "{}", if low_cards_match(&deck) { "Possible" } else { "Impossible" })?;
    }
    Ok(())
}
