//! The entry for a judge that gives decks in braces on stdin.

use crate::two_shuffles::low_cards_match;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).expect("text");
    assert!(input.contains('{'), "expected a deck in braces");
    for case in input.split_inclusive('}') {
        let (before, cards) = case.split_once('{').unwrap_or((case, ""));
        assert!(!before.contains(char::is_numeric), "expected every number in braces");
        if case.contains('{') {
            let cards = cards.strip_suffix('}').expect("a closing brace").split(',');
            let deck: Vec<u32> = cards.map(|card| card.trim().parse().expect("a card")).collect();
            let mut sorted = deck.clone();
            sorted.sort();
            assert!(sorted.into_iter().eq(1..=deck.len() as u32 / 2 * 2), "expected cards 1 to 2N");
            println!("{}", if low_cards_match(&deck) { "Possible" } else { "Impossible" });
        }
    }
}
