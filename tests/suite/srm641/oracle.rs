//! ShufflingCardsDiv2 against real shuffles.

use crate::common::cases::{Draw, all_decks};
use contest_solutions::{is_reachable, middle_deck};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashSet;

fn all_shuffles(deck: &[u32]) -> Vec<Vec<u32>> {
    let (top, bottom) = deck.split_at(deck.len() / 2);
    let orders = |half: &[u32]| half.iter().copied().permutations(half.len()).collect_vec();
    let both_orders = orders(top).into_iter().cartesian_product(orders(bottom));
    both_orders.map(|(top, bottom)| top.into_iter().interleave(bottom).collect()).collect()
}

/// Undoes the interleaving, and checks that each pile is its half in some order.
fn is_one_shuffle(before: &[u32], after: &[u32]) -> bool {
    let (top, bottom) = before.split_at(before.len() / 2);
    let (top_pile, bottom_pile): (Vec<&u32>, Vec<&u32>) = after.iter().tuples().unzip();
    let same_cards = |half: &[u32], pile: Vec<_>| half.iter().counts() == pile.into_iter().counts();
    before.len() == after.len() && same_cards(top, top_pile) && same_cards(bottom, bottom_pile)
}

fn check(deck: &[u32], reachable: bool) {
    assert_eq!(is_reachable(deck), Ok(reachable), "{deck:?}");
    let middle = middle_deck(deck).unwrap();
    assert_eq!(middle.is_some(), reachable, "{deck:?}");
    if let Some(middle) = middle {
        let sorted = (1..=deck.len() as u32).collect_vec();
        assert!(is_one_shuffle(&sorted, &middle), "{deck:?} by {middle:?}");
        assert!(is_one_shuffle(&middle, deck), "{deck:?} by {middle:?}");
    }
}

#[test]
fn verdict_and_middle_deck_match_real_shuffles_on_every_deck_of_up_to_8_cards() {
    let mut reachable = HashSet::new();
    for cards in [2, 4, 6, 8] {
        for once in all_shuffles(&(1..=cards).collect_vec()) {
            reachable.extend(all_shuffles(&once));
        }
    }
    assert_eq!(reachable.len(), 1 + 16 + 324 + 20_736);
    for deck in all_decks(8) {
        check(&deck, reachable.contains(&deck));
    }
}

#[test]
fn large_decks_shuffled_twice_are_reachable() {
    let random = &mut Rng::with_seed(641);
    for pairs in 1..=300 {
        let mut deck = (1..=2 * pairs as u32).collect_vec();
        for _ in 0..2 {
            let [top, bottom] = [&deck[..pairs], &deck[pairs..]].map(|half| random.shuffled(half));
            deck = top.into_iter().interleave(bottom).copied().collect();
        }
        check(&deck, true);
    }
}

#[test]
fn a_malformed_deck_is_an_error() {
    for deck in [&[][..], &[1], &[1, 2, 3], &[1, 1], &[0, 1], &[1, 3], &[1, u32::MAX]] {
        assert!(is_reachable(deck).is_err() && middle_deck(deck).is_err(), "{deck:?}");
    }
}
