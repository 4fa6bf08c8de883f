//! The class for TopCoder, and the Rust program.

use crate::checks::submission::*;
use crate::common::cases::{all_decks, deck_input};

#[test]
fn the_deck_program_matches_the_library() {
    let program = build_strictly("srm641", &submission("srm641", "--submission"));
    let decks: String = all_decks(8).map(|deck| deck_input(&deck)).collect();
    assert_matches_binary("srm641", &program, &decks);
    assert_fails_on(
        &program,
        &["", "[1,3,2,4]", "{1 3 2 4}", "{1,2}\n[2,1]", "{1,2", "{}", "{1,2,3}", "{0,1}"],
    );
}

#[test]
fn the_class_is_plain_text_with_a_header() {
    assert!(submission("srm641", "--submission=cpp").contains("class ShufflingCardsDiv2"));
}
