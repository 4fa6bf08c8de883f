//! The class for TopCoder, and the Rust program.

use crate::checks::submission::{Batch, assert_fails_on, check_program, check_rust, submission};
use crate::common::cases::*;
use crate::common::process::{build, cxx, skipped_without_cxx};
use crate::common::random::Random;
use contest_solutions::is_reachable;
use itertools::Itertools;

fn deck_batch() -> Batch {
    let random = &mut Random(641);
    let large = (0..2000).map(|case| random_deck(random, 1 + case % 100));
    let decks = all_decks(8).chain(large).collect_vec();
    let verdict = |deck| if is_reachable(deck).unwrap() { "Possible" } else { "Impossible" };
    let verdicts = decks.iter().map(Vec::as_slice).map(verdict).collect();
    Batch(decks.iter().map(|deck| deck_input(deck)).collect(), verdicts)
}

#[test]
fn the_deck_program_matches_the_library() {
    let program = check_rust("srm641", &submission("srm641", "--submission"), &deck_batch());
    assert_fails_on(
        &program,
        &["", "[1,3,2,4]", "{1 3 2 4}", "{1,2}\n[2,1]", "{1,2", "{}", "{1,2,3}", "{0,1}"],
    );
}

#[test]
fn the_topcoder_class_matches_the_library() {
    if skipped_without_cxx("the TopCoder class") {
        return;
    }
    let source =
        submission("srm641", "--submission=cpp") + include_str!("../../drivers/topcoder.cpp");
    let mut cxx = cxx();
    cxx.args(["-std=c++11", "-pedantic", "-Wall", "-Wextra", "-Werror"]);
    check_program(&build(&mut cxx, "srm641-cpp", "main.cpp", &source), &deck_batch());
}
