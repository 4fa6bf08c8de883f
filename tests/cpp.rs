//! Ties the C++ class for TopCoder to the Rust solution. It is a program apart, since the usual
//! harness cannot report a test as ignored once it finds that there is no compiler.

#[path = "common/mod.rs"]
pub mod common;

use clap::Parser;
use common::cases::{all_decks, deck_input, deck_with_low_cards};
use common::compile::CXX;
use common::libtest::Flags;
use common::programs::{feed, run};
use fastrand::Rng;
use itertools::{Itertools, chain};
use libtest_mimic::{Completion, Trial};
use std::process::{Command, ExitCode};

/// A C++ `main` that reads each deck's length and cards.
const MAIN: &str = r#"
#include <iostream>
int main() {
    for (std::size_t length; std::cin >> length;) {
        std::vector<int> deck(length);
        for (int &card : deck) std::cin >> card;
        std::cout << ShufflingCardsDiv2().shuffle(deck) << '\n';
    }
}"#;

fn main() -> ExitCode {
    let trial = Trial::ignorable_test("srm641::submission::the_class_matches_the_library", || {
        if !CXX.is_installed() {
            return Ok(Completion::ignored_with("no C++ compiler; install one or set CXX"));
        }
        the_class_matches_the_library();
        Ok(Completion::Completed)
    });
    Flags::parse().run(vec![trial])
}

fn the_class_matches_the_library() {
    let source = run("srm641", &["--submission=cpp"], "").success() + MAIN;
    let build = |standard| {
        let flags = [standard, "-pedantic", "-Wall", "-Wextra", "-Werror"];
        CXX.build("srm641-class", &[("main.cpp", &source)], &flags)
    };
    build("-std=c++11");
    let program = build("-std=c++20");

    let random = &mut Rng::with_seed(641);
    let counts = (5..=100).flat_map(|pairs| (0..=pairs).map(move |count| (pairs, count)));
    let larger = counts.map(|(pairs, count)| deck_with_low_cards(random, pairs, count));
    let decks = chain(all_decks(8), larger).collect_vec();
    let with_length = |deck: &Vec<u32>| format!("{} {}\n", deck.len(), deck.iter().join(" "));
    let got = feed(&mut Command::new(program), decks.iter().map(with_length).join("")).success();
    let expected = run("srm641", &[], decks.iter().map(|deck| deck_input(deck)).join("")).success();
    for (deck, (got, expected)) in decks.iter().zip_eq(got.lines().zip_eq(expected.lines())) {
        assert_eq!(got, expected, "{deck:?}");
    }
}
