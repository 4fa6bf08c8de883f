//! Which files make a sample.

use super::folder_with;
use crate::samples::{Folder, Runner};
use itertools::Itertools;
use std::process::Command;

fn folder_of(names: &[&str]) -> Folder {
    folder_with(names.iter().map(|&name| (name, &b""[..]))).0
}

/// Each is a test's name, its input and its answer. All lie in one folder.
#[track_caller]
fn assert_pairs(pairs: &[[&str; 3]]) {
    let folder =
        folder_of(&pairs.iter().flat_map(|[_, input, answer]| [*input, *answer]).collect_vec());
    let found = folder.samples.iter().map(|sample| {
        format!("{} {} {}", sample.name(), sample.input.iter().join(""), sample.answers.join(" "))
    });
    let wanted = pairs.iter().map(|pair| pair.join(" "));
    assert_eq!(found.sorted().collect_vec(), wanted.sorted().collect_vec());
    assert_eq!(folder.others, [""; 0]);
}

#[test]
fn every_downloaders_layout_is_paired() {
    assert_pairs(&[
        ["test/sample-1", "test/sample-1.in", "test/sample-1.out"],
        ["tests/sample-1", "tests/sample-1.in", "tests/sample-1.out"],
        ["in1.txt", "in1.txt", "ans1.txt"],
        ["in11.txt", "in11.txt", "ans11.txt"],
        ["in_1.txt", "in_1.txt", "out_1.txt"],
        ["a_input0.txt", "a_input0.txt", "a_output0.txt"],
        ["1", "1.in", "1.ans"],
        ["in/1.txt", "in/1.txt", "out/1.txt"],
        ["input/input00.txt", "input/input00.txt", "output/output00.txt"],
        ["a/in/2", "a/in/2.in", "a/out/2.out"],
        ["3.IN.txt", "3.IN.txt", "3.OUT.txt"],
        ["input.4", "input.4", "output.4"],
    ]);
}

#[test]
fn in_and_out_keep_their_name_whatever_it_is() {
    let names = ["in", "out", "input", "no-answer", "in-out", "out-in", "a.b", "例 1", "main.rs"];
    let pairs = names.map(|name| [name.to_owned(), format!("{name}.in"), format!("{name}.out")]);
    assert_pairs(&pairs.each_ref().map(|pair| pair.each_ref().map(String::as_str)));
}

#[test]
fn half_a_sample_fails() {
    let folder = folder_of(&["in2.txt", "test/3.out"]);
    let check = |sample| Runner::new(&folder).check(sample, &mut Command::new("unused"));
    let faults = folder.samples.iter().map(|sample| check(sample).unwrap_err()).collect_vec();
    assert_eq!(
        faults,
        [r#"the input "in2.txt" has no answer"#, r#"the answer "test/3.out" has no input"#]
    );
}

#[test]
fn any_other_file_is_listed() {
    let names =
        ["._1.in", "1.in~", "1.out.bak", "Thumbs.db", "in/README.md", "input.py", "main.txt"];
    let folder = folder_of(&names);
    assert_eq!(folder.samples, []);
    assert_eq!(folder.others, names);
}

#[test]
fn a_hidden_folder_is_not_entered() {
    let folder = folder_of(&[".old/1.in", ".old/1.out"]);
    assert_eq!(folder.samples, []);
    assert_eq!(folder.others, [".old"]);
}
