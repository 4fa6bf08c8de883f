//! The forms of input that are taken, the ones that are refused, and the limits.

mod common;

use common::cases::{chain, tree_input};
use common::process::run;
use itertools::Itertools;

#[track_caller]
fn assert_taken(name: &str, cases: &[(&str, &str)]) {
    for (input, verdicts) in cases {
        let outcome = run(name, &[], input);
        let printed = outcome.stdout.lines().join(" ");
        let found = (outcome.status, &*printed, &*outcome.stderr);
        assert_eq!(found, (Some(0), *verdicts, ""), "{input:?}");
    }
}

#[track_caller]
fn assert_refused(name: &str, cases: &[(&str, &str)]) {
    for (input, message) in cases {
        for arguments in [&[][..], &["--explain"]] {
            let line = run(name, arguments, input).failure(1);
            assert!(line.starts_with(&format!("{name}: {message}")), "{input:?} gave {line}");
        }
    }
}

#[test]
fn trees_are_taken_as_people_paste_them() {
    assert_taken(
        "lc1145",
        &[
            ("Example 1:\nInput: root = [2,1,3], n = 3, x = 2\nOutput: true", "false"),
            ("示例 2 ：\n输入：root = [2,1,3]，n = 3，x = 1\n输出：false", "true"),
            ("root=[2,1,3],n=3,x=3,root=[2,1,3],n=3,x=2", "true false"),
            ("Case #1: [1] 1 1\nOutput: TRUE\nExpected output: false", "false"),
            ("root =\n[3,\n 1,\n 2]\nn =\n3\nx =\n1\noutput:\n", "true"),
            (r#""[2,1]\r\n2\r\n1\n" '[1,2,3]\t3\t3'"#, "false true"),
            ("“[1,NULL,none,None,null]” 1 1", "false"),
            ("[1 null 2 3] 3 3", "true"),
            ("\u{feff}[1] 1 1\n\u{feff}[1] 1 1\n", "false false"),
        ],
    );
}

#[test]
fn decks_are_taken_as_people_paste_them() {
    assert_taken(
        "srm641",
        &[
            (
                "{1,2}[2,1], (1, 2) <2 1> 【1，2】",
                "Possible Impossible Possible Impossible Possible",
            ),
            ("permutation = {2,\n1}\nReturns: \"possible\"", "Impossible"),
            ("3 1 2 4", "Possible"),
            ("1, 2,\n3, 4", "Possible"),
            ("2 1 2", "Possible"),
            ("n = 4\ncards = 2,4,1,3", "Impossible"),
            ("2 1 3 4 5 6 7 8", "Possible"),
            ("2\n2 1\n4\n4 3 2 1\n{1,2}", "Impossible Possible Possible"),
            ("1 2 Impossible 2 1 Possible", "Possible Impossible"),
            ("-- Example 0\n2\n2\n1\n\nPossible\n-- Example 1\n2\n1\n2\n", "Impossible Possible"),
        ],
    );
}

#[test]
fn bad_rows_are_refused_by_name() {
    assert_refused(
        "cf1704f",
        &[
            (" \n", "expected at least one case, found an empty input"),
            ("0", "expected the number of cases (a positive whole number), found \"0\""),
            ("2 2 RB 7 RBBR", "case 2: the row has 4 cells, but n is 7"),
            ("1 2 R B", "case 1: the row has 1 cell, but n is 2"),
            ("4000000000 2 RB", "case 2: expected n, found the end of the input"),
            ("1 4000000000", "case 1: expected the row, found the end of the input"),
            ("1 4294967298 RB", "case 1: expected n (a number below 2^32), found \"4294967298\""),
            ("1 2.0 RB", "case 1: expected n (a positive whole number), found \"2.0\""),
            ("1 2 RB Alice", "expected the end of the input after case 1, found \"Alice\""),
            ("1 3 RWB", "case 1: expected R or B in cell 2, found \"W\""),
            ("1 2 R\u{412}", "case 1: expected R or B in cell 2, found \"\\u{412}\""),
            ("1 2 RB\u{200b}", "case 1: expected R or B in cell 3, found \"\\u{200b}\""),
        ],
    );
}

#[test]
fn bad_trees_are_refused_by_name() {
    assert_refused(
        "lc1145",
        &[
            ("Input:", "expected at least one case"),
            ("true", "case 1: expected a tree in brackets, found \"true\""),
            ("[] 1 1", "case 1: expected null or a node (a positive whole number), found \"]\""),
            (
                "[1,,2] 2 1",
                "case 1: expected null or a node (a positive whole number), found \",\"",
            ),
            (
                "[1,2,] 2 1",
                "case 1: expected null or a node (a positive whole number), found \"]\"",
            ),
            ("[[1]] 1 1", "case 1: expected null or a node (a positive whole number), found \"[\""),
            ("[1,2 3] 3 1", "case 1: expected \",\" or \"]\", found \"3\""),
            ("[1,2) 2 1", "case 1: expected \",\" or \"]\", found \")\""),
            ("[1,null:2] 2 1", "case 1: expected \",\" or \"]\", found \":\""),
            ("[1", "case 1: expected \",\" or \"]\", found the end of the input"),
            ("[1] 1", "case 1: expected x, found the end of the input"),
            ("[1] 1 2: 1", "case 1: expected x to be a node of the tree, found 2"),
            ("[1] 1 1 1", "case 2: expected a tree in brackets, found \"1\""),
            ("[1] 1 1 Output: maybe", "case 2: expected a tree in brackets, found \"maybe\""),
            ("[1,null,2] 3 1", "case 1: the tree's node count is 2, but n is 3"),
            ("[2,1,2] 3 1", "case 1: expected each node from 1 to 3 once, found 2 twice"),
            ("[1,3] 2 1", "case 1: expected each node from 1 to 2 once, found 3"),
            ("[null,1] 1 1", "case 1: expected a parent for node 1, found none"),
        ],
    );
}

#[test]
fn bad_decks_are_refused_by_name() {
    assert_refused(
        "srm641",
        &[
            ("{1,2} {3,1,2}", "case 2: expected an even number of cards, at least 2, found 3"),
            ("3 1 2", "case 1: expected an even number of cards, alone or after their count"),
            ("3\n3 1 2", "case 1: expected an even number of cards, at least 2, found 3"),
            ("4\n1 2 3 3", "case 1: expected each card from 1 to 4 once, found 3 twice"),
            ("2 1 2 4 1 2 3", "case 2: expected 4 cards after that length, found 3"),
            ("2 1 2 2 1", "case 2: expected 2 cards after that length, found 1"),
            ("4000000000 4000000000", "case 1: expected 4000000000 cards after that length"),
            ("1 2\n2 1", "case 1: expected card 1 once, found it twice; several decks need"),
            ("1 2 -3 4", "case 1: expected a card (a positive whole number), found \"-3\""),
            ("1,,2", "case 1: expected a card (a positive whole number), found \",\""),
            ("1 2 3: 4", "case 1: expected a card (a positive whole number), found \":\""),
            ("{1,2}}", "case 2: expected a card (a positive whole number), found \"}\""),
            ("Possible", "case 1: expected a deck, found \"Possible\""),
            ("-- 1 2", "case 1: expected a heading such as \"-- Example 0\", found \"1\""),
            ("1 2 -- Example 1", "case 2: expected a deck, found the end of the input"),
        ],
    );
}

#[test]
fn broken_encodings_are_refused() {
    let refusal = |bytes: &[u8]| run("srm641", &[], bytes).failure(1);
    assert_eq!(
        refusal(b"{1,\xa02}"),
        "srm641: expected UTF-8 text, found the byte 0xa0 at offset 3"
    );
    assert!(refusal(b"\xff\xfe1\0 \x002").contains("UTF-16"));
    assert!(refusal(b"\xfe\xff\xd8\x00\0\n").contains("UTF-16"));
}

#[test]
fn echoed_text_is_escaped_and_clipped() {
    let line = run("cf1704f", &[], "\u{1b}\u{202e}x".repeat(100_000)).failure(1);
    assert!(line.ends_with(r#"found "\u{1b}\u{202e}x\u{1b}\u{202e}x\u{1b}\u{202e}"..."#), "{line}");
}

#[test]
fn the_limit_is_exactly_64_mib() {
    let cells = (64 << 20) - "1 12345678 ".len();
    let mut input = format!("1 {cells} {}", "R".repeat(cells));
    assert_eq!(run("cf1704f", &[], &input).success(), "Alice\n");
    input.push('\n');
    assert!(run("cf1704f", &[], &input).failure(1).ends_with("over the limit of 64 MiB"));
}

#[test]
fn a_chain_of_two_million_nodes_is_answered() {
    let output = run("lc1145", &["--explain"], tree_input(&chain(2_000_000), 7)).success();
    assert!(output.starts_with("true\n") && output.ends_with("  move: node 8\n"), "{output}");
}

/// Looking back over all earlier text at each label would not finish.
#[test]
fn a_million_labels_are_skipped() {
    let input = format!("{{1,2}} {} {{2,1}}", "label: ".repeat(1_000_000));
    assert_eq!(run("srm641", &[], input).success(), "Possible\nImpossible\n");
}
