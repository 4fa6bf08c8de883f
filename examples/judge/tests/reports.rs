//! What a report shows, and what it keeps to itself.

use crate::common::cases::deck_input;
use crate::common::compile::CXX;
use crate::common::paths::{empty_folder, in_crate};
use crate::common::programs::{BINARIES, feed, run};
use crate::harness::{PYTHON, Test, judge, judge_with};
use itertools::Itertools;
use std::fs;

pub fn tests() -> Vec<Test> {
    tests![
        a_name_that_is_taken_costs_no_report,
        a_module_beside_the_file_is_named,
        a_header_beside_the_file_is_named needs CXX,
        the_readmes_report_is_real,
        the_method_is_told_only_when_asked_for,
        an_own_input_shows_all_prints_and_answers needs PYTHON,
    ]
}

fn the_method_is_told_only_when_asked_for() {
    for (problem, no) in BINARIES.into_iter().zip(["Bob", "false", "Impossible"]) {
        let always_no = format!("examples/judge/solutions/{problem}/wrong-answer/always-no.rs");
        let plain = judge_with(&[problem, &always_no]);
        let explanation = run(problem, &["--explain"], plain.saved_input()).success();
        let (why, witness) = explanation.trim_end().rsplit_once('\n').unwrap();
        plain
            .says(1, &[&format!("got:      {no}\n"), &format!("\n{witness}\n--explain tells why")]);
        assert!(why.lines().skip(1).all(|line| !plain.stdout.contains(line)), "{}", plain.stdout);
        judge_with(&[problem, &always_no, "--explain"]).says(1, &[&explanation]);
    }
}

fn an_own_input_shows_all_prints_and_answers() {
    let file = "examples/judge/solutions/srm641/passed/prints-each-pair.py";
    let with_deck = |cards: u32| {
        let input = deck_input(&Vec::from_iter(1..=cards)) + "{1,3,2,4}";
        feed(judge().args(["srm641", file, "--input", "-"]), input)
    };
    let some = with_deck(40);
    some.says(
        0,
        &[
            "stdout:\n  1 1\n",
            "stderr:\n  40 cards\n  4 cards\n",
            "answers:\n  Possible\n  Impossible\nstdin: 2 passed",
        ],
    );
    assert_eq!(some.stdout.lines().filter(|line| line.starts_with("  ")).count(), 1600 + 16 + 4);
    with_deck(60).says(
        0,
        &[
            "stdout, clipped (it printed ",
            " 3616 lines):\n  1 1\n",
            "\n  ...\n",
            "\n  4 4\nstderr:",
        ],
    );
}

fn the_readmes_report_is_real() {
    let (_, example) = include_str!("../../../README.md").split_once("$ cargo judge ").unwrap();
    let mut lines = example.lines().take_while(|&line| line != "```");
    let outcome = judge_with(&lines.next().unwrap().split(' ').collect_vec());
    // The first line names the compiler, which a variable may choose.
    for (shown, printed) in lines.zip_eq(outcome.says(1, &[]).stdout.lines()).skip(1) {
        let end = shown.rsplit(".../").next().unwrap();
        assert!(printed.ends_with(end), "{printed:?} is shown as {shown:?}");
    }
}

/// Tests a saved input whose name is taken. A folder under that name cannot be replaced, just as
/// another user's file cannot.
fn a_name_that_is_taken_costs_no_report() {
    let with_input = || {
        feed(
            judge().args([
                "srm641",
                "--input",
                "-",
                "examples/judge/solutions/srm641/wrong-answer/always-no.rs",
            ]),
            "{1,6,2,5,4,3}",
        )
    };
    let taken = with_input().line_after("input: ").to_owned();
    fs::remove_file(&taken).and_then(|()| fs::create_dir(&taken)).unwrap();
    let second = with_input();
    fs::remove_dir(taken).unwrap();
    assert_eq!(second.says(1, &["wrong answer"]).saved_input(), "{1,6,2,5,4,3}\n");
}

/// The end of the pass of a right solution with these lines on top, and an empty file beside it.
fn chores_with(right: &str, top: &str, neighbour: &str) -> String {
    let folder = empty_folder(neighbour);
    let source = fs::read_to_string(in_crate("examples/judge/solutions").join(right)).unwrap();
    let (problem, _, name) = right.split('/').collect_tuple().unwrap();
    fs::write(folder.join(name), format!("{top}\n{source}")).unwrap();
    fs::write(folder.join(neighbour), "").unwrap();
    let outcome = feed(judge().current_dir(folder).args([problem, name]), "");
    outcome.says(0, &[]).stdout.split_once("Before you submit:\n").unwrap().1.to_owned()
}

fn a_module_beside_the_file_is_named() {
    let top = "#[cfg(not(ONLINE_JUDGE))]\nmod debug;\nmod mine;";
    let chores = chores_with("cf1704f/passed/deep-stack.rs", top, "mine.rs");
    assert_eq!(chores, "  line 3: remove `mod mine;`\n");
}

fn a_header_beside_the_file_is_named() {
    let top =
        "#ifdef LOCAL\n#include \"mine.h\"\n#endif\n#include \"stdio.h\"\n#include \"mine.h\"";
    let chores = chores_with("cf1704f/passed/right.cpp", top, "mine.h");
    assert_eq!(chores, "  line 5: remove `#include \"mine.h\"`\n");
}
