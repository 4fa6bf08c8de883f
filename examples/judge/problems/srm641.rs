//! TopCoder ShufflingCardsDiv2.

use super::groups::{SEED, mixed, named, official, seeded};
use crate::common::cases::{all_decks, deck_input, deck_with_low_cards};
use crate::spec::{Case, Group, Limits, MB, Problem, VALID};
use contest_solutions::cli::input::read_deck;
use contest_solutions::{Error, cli, is_reachable};
use fastrand::Rng;
use itertools::{Itertools, chain};
use std::time::Duration;

pub static SRM641: Problem = Problem {
    binary: cli::SRM641,
    limits: Limits {
        time: Duration::from_secs(2),
        memory: Some(256 * MB),
        runs_on_windows: false,
        stack: None,
        source: None,
        are_for_one_case: true,
    },
    unit: "cards",
    read: |input| case(&read_deck(input)?),
    example: "{1,2,3,4}",
    allows: |cards| (4..=200).contains(&cards),
    // The site sends one. Sharing a run spares the start of a Java machine for each.
    most_cases: 256,
    most_size: usize::MAX,
    groups,
};

fn case(deck: &[u32]) -> Result<Case, Error> {
    Ok(Case { text: deck_input(deck).into(), size: deck.len(), yes: is_reachable(deck)? })
}

fn cases(decks: impl IntoIterator<Item = Vec<u32>>) -> Vec<Case> {
    decks.into_iter().map(|deck| case(&deck).expect(VALID)).collect()
}

fn groups() -> Vec<Group> {
    let random = &mut Rng::with_seed(SEED);
    let mut groups = vec![
        named("every deck of up to 6 cards", cases(all_decks(6).filter(|it| it.len() > 2))),
        official(&SRM641, include_bytes!("../../../samples/srm641/official.in")),
        seeded(&SRM641, cases(chain(close_calls(random), (4..=100).flat_map(regular_decks)))),
    ];
    groups.push(mixed(random, &groups, 1024));
    groups
}

/// Decks with one low card too few, just enough and one too many, at every size. The smallest and
/// largest sizes get more.
fn close_calls(random: &mut Rng) -> Vec<Vec<u32>> {
    let mut decks = Vec::new();
    for pairs in 4..=100_usize {
        let need = pairs.div_ceil(2);
        let mut counts = vec![need - 1, need, need + 1];
        if pairs <= 8 || pairs >= 99 {
            counts = [counts.repeat(6), vec![0, pairs]].concat();
        }
        decks.extend(counts.into_iter().map(|count| deck_with_low_cards(random, pairs, count)));
    }
    decks
}

/// The orders that a problem setter writes first: sorted, cut in the middle, the halves
/// interleaved, the odd cards before the even ones, and each of these reversed.
fn regular_decks(pairs: u32) -> Vec<Vec<u32>> {
    let (top, bottom) = (1..=pairs, pairs + 1..=2 * pairs);
    let decks: [Vec<u32>; 4] = [
        (1..=2 * pairs).collect(),
        chain(bottom.clone(), top.clone()).collect(),
        top.interleave(bottom).collect(),
        (1..=2 * pairs).sorted_by_key(|card| card % 2 == 0).collect(),
    ];
    decks.into_iter().flat_map(|deck| [deck.iter().rev().copied().collect(), deck]).collect()
}
