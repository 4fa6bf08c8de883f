//! The forms of trees that are taken, and the ones that are refused.

use crate::checks::input::{assert_refused, assert_taken};
use crate::common::cases::{chain, tree_input};
use crate::common::process::run;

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
fn a_chain_of_two_million_nodes_is_answered() {
    let output = run("lc1145", &["--explain"], tree_input(&chain(2_000_000), 7)).success();
    assert!(output.starts_with("true\n") && output.ends_with("  move: node 8\n"), "{output}");
}
