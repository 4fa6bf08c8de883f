//! The generators that the judge uses too, and those that only tests use.

pub use super::of_examples::cases::*;

use fastrand::Rng;
use itertools::Itertools;

/// A tree with node 1 at the top, and each further node the right child of the one before.
pub fn chain(nodes: u32) -> LevelOrder {
    (1..=nodes).flat_map(|node| [Some(node), None]).collect()
}

pub fn random_deck(random: &mut Rng, pairs: usize) -> Vec<u32> {
    random.shuffled(1..=2 * pairs as u32)
}

pub fn rows_input(rows: &[String]) -> String {
    let cases = rows.iter().map(|row| format!("{}\n{row}\n", row.len())).join("");
    format!("{}\n{cases}", rows.len())
}
