//! Builds what `--submission` prints as a judge would, and runs it against the library.
//!
//! `JUDGE_RUSTC` and `CXX` choose the compilers.

mod common;

use common::cases::*;
use common::process::{build, cxx, feed, run, rustc};
use common::random::Random;
use common::samples::{difference, in_crate, sample_faults};
use contest_solutions::{alice_wins, is_reachable, second_player_wins};
use itertools::Itertools;
use std::path::Path;
use std::process::Command;

/// An input, and the library's verdicts on it.
struct Batch(String, Vec<&'static str>);

fn submission(name: &str, flag: &str) -> String {
    let text = run(name, &[flag], "").success();
    assert!(text.is_ascii() && text.len() < 8000, "{name} has {} bytes", text.len());
    assert!(text.starts_with("// ") && text.contains("https://"), "{name} has no header");
    for unwanted in ["//!", "#![", "allow(", "#[test]", "```", "crate", "\r", "\n\n\n"] {
        assert!(!text.contains(unwanted), "{name} holds {unwanted:?}");
    }
    text
}

fn check_program(name: &str, program: &Path, Batch(input, verdicts): &Batch) {
    let run = |input: &[u8]| feed(&mut Command::new(program), input);
    assert_eq!(sample_faults(&in_crate("samples").join(name), run), [""; 0]);
    assert_eq!(verdicts.iter().unique().count(), 2);
    for input in [input, input.replace('\n', "\r\n").trim_end()] {
        assert_eq!(difference(&verdicts.join("\n"), &run(input.as_bytes())), None, "{program:?}");
    }
}

fn check_rust(name: &str, source: &str, batch: &Batch) {
    for edition in ["2021", "2024"] {
        let mut rustc = rustc();
        rustc.args(["-D", "warnings", "--edition", edition]);
        let program = build(&mut rustc, &format!("{name}-{edition}"), "main.rs", source);
        check_program(name, &program, batch);
    }
}

fn deck_batch() -> Batch {
    let random = &mut Random(641);
    let large = (0..2000).map(|case| random_deck(random, 1 + case % 100));
    let decks = all_decks(8).chain(large).collect_vec();
    let verdict = |deck| if is_reachable(deck).unwrap() { "Possible" } else { "Impossible" };
    let verdicts = decks.iter().map(Vec::as_slice).map(verdict).collect();
    Batch(decks.iter().map(|deck| deck_input(deck)).collect(), verdicts)
}

#[test]
fn the_codeforces_program_matches_the_library() {
    let random = &mut Random(1704);
    let mut rows = all_rows(11).collect_vec();
    rows.extend((0..2000).map(|_| tie_with_long_runs(random)));
    rows.extend((0..10).map(|pairs| shuffled_tie(random, 100_000 + 2 * pairs)));
    // Runs that span many refills of the program's buffer.
    rows.extend((0..34).map(|extra| tie_with_runs(&[100_000 + extra])));
    let verdict = |row: &String| if alice_wins(row).unwrap() { "Alice" } else { "Bob" };
    let batch = Batch(rows_input(&rows), rows.iter().map(verdict).collect());
    check_rust("cf1704f", &submission("cf1704f", "--submission"), &batch);
}

#[test]
fn the_leetcode_text_matches_the_library_inside_a_driver() {
    let text = submission("lc1145", "--submission");
    assert!(text.contains(
        "pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool"
    ));
    let source = include_str!("drivers/leetcode.rs").replace("// SUBMISSION", &text);

    let random = &mut Random(1145);
    let mut trees = (1..=6).flat_map(|nodes| all_trees(random, nodes)).collect_vec();
    trees.extend((1..=100).map(|nodes| random_tree(random, nodes)));
    let mut batch = Batch(String::new(), Vec::new());
    for tree in &trees {
        for &x in tree.iter().flatten() {
            batch.0 += &tree_input(tree, x);
            batch.1.push(if second_player_wins(tree, x).unwrap() { "true" } else { "false" });
        }
    }
    check_rust("lc1145", &source, &batch);
}

#[test]
fn the_deck_program_matches_the_library() {
    check_rust("srm641", &submission("srm641", "--submission"), &deck_batch());
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_topcoder_class_matches_the_library() {
    let source = submission("srm641", "--submission=cpp") + include_str!("drivers/topcoder.cpp");
    let mut cxx = cxx();
    cxx.args(["-std=c++11", "-pedantic", "-Wall", "-Wextra", "-Werror"]);
    check_program("srm641", &build(&mut cxx, "srm641-cpp", "main.cpp", &source), &deck_batch());
}
