//! The README's examples are real output.

use crate::common::process::run;
use itertools::Itertools;

#[test]
fn the_example_of_explain_matches_its_output() {
    let readme = include_str!("../../../README.md").replace('\r', "");
    let mut shown = Vec::new();
    for block in readme.split("```console\n$ echo '").skip(1) {
        let (input, rest) = block.split_once("' | ").unwrap();
        let (command, output) = rest.split_once("```").unwrap().0.split_once('\n').unwrap();
        let words = command.split(' ').collect_vec();
        assert_eq!(run(words[0], &words[1..], input).success(), output);
        shown.push(words[0]);
    }
    assert_eq!(shown, ["lc1145"]);
}
