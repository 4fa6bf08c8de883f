//! The README's examples are real output.

use crate::common::programs::run;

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
