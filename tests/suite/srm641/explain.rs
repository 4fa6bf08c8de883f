//! What `--explain` prints for a deck.

use crate::checks::explain::{assert_explains, assert_witnesses};
use crate::common::cases::*;
use contest_solutions::middle_deck;
use fastrand::Rng;

#[test]
fn decks_show_their_middle_deck() {
    let random = &mut Rng::with_seed(3);
    let large = (0..500).map(|case| random_deck(random, 5 + case % 50));
    let line = |middle: Vec<u32>| deck_input(&middle).trim_end().to_owned();
    let cases = all_decks(8).chain(large);
    let (input, witnesses): (String, _) =
        cases.map(|deck| (deck_input(&deck), middle_deck(&deck).unwrap().map(line))).unzip();
    assert_witnesses("srm641", &input, "  after shuffle 1: ", witnesses);
}

#[test]
fn a_loss_shows_what_falls_short() {
    assert_explains(
        "srm641",
        "{1,3,2,4}",
        &[
            "Impossible",
            "  low cards (up to 2) in the 1st, 3rd, 5th... place: 2 found, 1 needed",
            "  (counted from 0, those are the indices 0, 2, 4...)",
            "  before   1*  2* |  3   4",
            "  between  ?*  ?  |  ?*  ?",
            "  after    1*  3   2*  4",
            "           ^       ^",
            "  key: * low card, | cut, ^ filled by the top pile",
        ],
    );
}

#[test]
fn a_win_shows_the_deck_between_the_shuffles() {
    assert_explains(
        "srm641",
        "{8,5,4,9,1,7,6,10,3,2}",
        &[
            "Possible",
            "  low cards (up to 5) in the 1st, 3rd, 5th... place: 3 found, 3 needed",
            "  (counted from 0, those are the indices 0, 2, 4...)",
            "  before   1*  2*  3*  4*  5* |  6   7   8   9  10",
            "  between  4*  8   1*  6   3* |  9   5*  7   2* 10",
            "  after    8   5*  4*  9   1*  7   6  10   3*  2*",
            "           ^       ^       ^       ^       ^",
            "  key: * low card, | cut, ^ filled by the top pile",
            "  after shuffle 1: {4,8,1,6,3,9,5,7,2,10}",
        ],
    );
}
