//! Which files make a sample.

use super::folder_with;
use crate::samples::{Folder, Sample};
use itertools::Itertools;

fn folder_of(names: &[&str]) -> Folder {
    folder_with(names.iter().map(|&name| (name, &b""[..]))).0
}

/// Checks the pairing of one folder's files. Each entry is a test's name, its input and its answer.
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
        ["in/in01.txt", "in/in01.txt", "out/in01.txt"],
        ["in/max_ans.txt", "in/max_ans.txt", "out/max_ans.txt"],
        ["inputs/5.txt", "inputs/5.txt", "outputs/5.txt"],
        ["input.txt", "input.txt", "expected_output.txt"],
        ["a.in1", "a.in1", "a.ans1"],
    ]);
}

#[test]
fn in_and_out_keep_their_name_whatever_it_is() {
    let names = ["in", "out", "input", "no-answer", "in-out", "out-in", "a.b", "例 1", "main.rs"];
    let pairs = names.map(|name| [name.to_owned(), format!("{name}.in"), format!("{name}.out")]);
    assert_pairs(&pairs.each_ref().map(|pair| pair.each_ref().map(String::as_str)));
}

#[test]
fn the_words_that_differ_tell_which_is_the_answer() {
    let names = ["in01", "out01", "input", "in_out", "out_in", "max_ans", "expected", "no_answer"];
    let pairs = names.map(|name| ["in", "in", "out"].map(|folder| format!("{folder}/{name}.txt")));
    let pairs = pairs.each_ref().map(|pair| pair.each_ref().map(String::as_str));
    assert_pairs(&pairs);
    pairs.chunks(1).for_each(assert_pairs);
    assert_pairs(&[
        ["in/1", "in/1.in", "out/1.in"],
        ["in_max_ans.txt", "in_max_ans.txt", "out_max_ans.txt"],
        ["output/in1.txt", "output/in1.txt", "output/out1.txt"],
    ]);
}

#[test]
fn an_output_beside_an_answer_is_ignored() {
    for [input, answer, old] in [
        ["a.in1", "a.ans1", "a.out1"],
        ["input.txt", "expected_output.txt", "output.txt"],
        ["in/max_ans.txt", "expected/max_ans.txt", "out/max_ans.txt"],
    ] {
        let folder = folder_of(&[input, answer, old]);
        let sample = Sample { input: Some(input.into()), answers: vec![answer.into()] };
        assert_eq!((folder.samples, folder.others), (vec![sample], vec![old.into()]));
    }
}

#[test]
fn half_a_sample_is_kept_as_one() {
    let input = |file: &str| Sample { input: Some(file.into()), answers: vec![] };
    let answer = |file: &str| Sample { input: None, answers: vec![file.into()] };
    assert_eq!(
        folder_of(&["in/max_ans.txt", "in2.txt", "out/in01.txt", "test/3.out"]).samples,
        [input("in/max_ans.txt"), input("in2.txt"), answer("out/in01.txt"), answer("test/3.out")]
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

#[test]
fn samples_are_in_natural_order() {
    let names =
        ["1", "02", "2", "10", "99999999999999999999999", "a2", "a2-9", "a2-10", "a10", "b"];
    let files = names.map(|name| format!("{name}.in"));
    let folder = folder_of(&files.each_ref().map(String::as_str));
    assert_eq!(folder.samples.iter().map(Sample::name).collect_vec(), names);
}
