//! The files that `--submission` prints pass the judge.

use crate::common::compile::CXX;
use crate::common::paths::empty_folder;
use crate::common::programs::{feed, run};
use crate::harness::{Test, judge, judge_with};
use std::fs;

pub fn tests() -> Vec<Test> {
    let printed = |problem: &'static str, kind: &'static str, file: &'static str| {
        Test::new(&format!("submission::{problem}::{kind}"), move || passes(problem, kind, file))
    };
    vec![
        printed("cf1704f", "rust", "main.rs"),
        printed("cf1704f", "plain", "main.rs"),
        printed("lc1145", "rust", "main.rs"),
        printed("srm641", "rust", "main.rs"),
        printed("srm641", "cpp", "main.cpp").needs(&CXX),
        Test::new("cf1704f::the_baseline_passes", the_baseline_passes).needs(&CXX),
    ]
}

fn passes(problem: &str, kind: &str, name: &str) {
    let file = empty_folder(&format!("printed-{problem}-{kind}")).join(name);
    fs::write(&file, run(problem, &[&format!("--submission={kind}")], "").success()).unwrap();
    feed(judge().arg(problem).arg(file), "").says(0, &["cases passed"]);
}

fn the_baseline_passes() {
    judge_with(&["cf1704f", "benches/baseline.cpp"]).says(0, &["cases passed"]);
}
