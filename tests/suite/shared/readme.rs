//! The examples in the README and in the page reader's docs are real output.

use crate::common::programs::run;
use itertools::Itertools;

#[test]
fn each_example_of_an_input_matches_its_output() {
    let readme = include_str!("../../../README.md").replace('\r', "");
    let mut shown = Vec::new();
    for block in readme.split("```console\n$ printf '").skip(1) {
        let (input, rest) = block.split_once("' | ").unwrap();
        let (name, output) = rest.split_once("```").unwrap().0.split_once('\n').unwrap();
        assert_eq!(run(name, &[], input.replace(r"\n", "\n")).success(), output);
        shown.push(name);
    }
    assert_eq!(shown, ["cf1704f", "lc1145", "srm641", "lc1145"]);
}

#[test]
fn each_row_of_the_page_readers_table_is_true() {
    let docs = include_str!("../../../src/cli/page/mod.rs");
    let rows = docs.lines().filter(|line| line.starts_with("//! | `")).collect_vec();
    assert!(rows.len() >= 10);
    for row in rows {
        let cells = row.split('|').skip(1).map(|cell| cell.trim().trim_matches('`'));
        let (name, input, result) = cells.take(3).collect_tuple().unwrap();
        let outcome = run(name, &[], input.replace(r"\n", "\n"));
        let warning = if outcome.stderr.is_empty() { "" } else { ", and a warning" };
        let found = match outcome.status {
            Some(1) => "refused".to_owned(),
            _ => outcome.stdout.lines().join(" ") + warning,
        };
        assert_eq!(found, result, "{row}");
    }
}
