//! What a report shows, and what it keeps to itself.

use crate::common::process::{BINARIES, run};
use crate::harness::{Test, judge_with};

pub fn tests() -> Vec<Test> {
    vec![Test::new(
        "the_method_is_told_only_when_asked_for",
        the_method_is_told_only_when_asked_for,
    )]
}

fn the_method_is_told_only_when_asked_for() {
    for (problem, no) in BINARIES.into_iter().zip(["Bob", "false", "Impossible"]) {
        let always_no = format!("tests/solutions/{problem}/wrong-answer/always-no.rs");
        let plain = judge_with(&[problem, &always_no]);
        let explanation = run(problem, &["--explain"], plain.saved_input()).success();
        let (why, witness) = explanation.trim_end().rsplit_once('\n').unwrap();
        plain
            .says(1, &[&format!("got:      {no}\n"), &format!("\n{witness}\n--explain tells why")]);
        assert!(why.lines().skip(1).all(|line| !plain.stdout.contains(line)), "{}", plain.stdout);
        judge_with(&[problem, &always_no, "--explain"]).says(1, &[&explanation]);
    }
}
