//! The forms of trees that are taken, and the ones that are refused.

use crate::checks::input::{
    assert_named, assert_one_line_for_each_case, assert_refused, assert_taken,
};
use crate::common::cases::{chain, tree_input};
use crate::common::programs::run;

#[test]
fn each_case_gets_exactly_one_line() {
    assert_one_line_for_each_case("lc1145");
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
            ("[1,2,3,];\n3\n2", "true"),
            ("x = 2, n = 3, root = [1,2,3]", "true"),
            ("tree = (1,null,2\n), size = 2, first move: 1", "false"),
            ("[1] 1 1\nOutput\n1\nExpected\nmaybe\n[1,2,3] 3 2", "false true"),
            ("[1] 1 1\noutput:\n[1,2,3] 3 2\nVerdict: true\nMine: [1] 1 1", "false true false"),
            ("Input\nroot =\n[1]\nn =\n1\nx =\n1\nUse Testcase\nOutput\ntrue", "false"),
            ("**Example 1.**\n![](tree.png)\n**Input:** \\[1\\] 1 1", "false"),
            ("[1] 1 1 false\nConstraints:\n1 <= x <= n\n(left 0, right 0)\n3\n2", "false"),
            ("## 1. Examples\n- Input: `root = [1], n = 1, x = 1`\n- Output: `false`", "false"),
            ("* 示例\n* <p>\n* 示例 1 ：\n* <p>输入：root = [1], n = 1, x = 1", "false"),
            (
                "Example 1:\nhttps://a.example/1480.png\n![Example 1](a.png)\nInput: [1] 1 1",
                "false",
            ),
            ("// @lcpr case=start\n// [1]\\n1\\n1\\n\n// @lcpr case=end", "false"),
            (
                "Input: root = [1], n = 1, x = 1 Output: false Explanation: No node is left.",
                "false",
            ),
            ("Accepted\nCase 1\nCase 2\nInput\n[1]\n1\n1\nStdout\n1 1 0\nOutput\ntrue", "false"),
            ("| Input | Output |\n|---|---|\n| root = [1]; n = 1; x = 1 | false |", "false"),
            ("__Input:__&nbsp;[1] 1 1\u{200b}<br>\n**输出**：true。", "false"),
            ("root [1]\nn 1\nx 1\n", "false"),
            ("[1 null 2 3] 3 3", "true"),
            ("\u{feff}[1] 1 1\n\u{feff}[1] 1 1\n", "false false"),
        ],
    );
}

#[test]
fn no_label_loses_its_tree() {
    assert_taken(
        "lc1145",
        &[
            ("root = [1,2,3], n = 3, k = 1", "false"),
            ("const root = [1,2,3], int n = 3, expected x = 2", "true"),
            ("Wrong Answer:\nInput: [1,2,3]\n3\n1\nOutput: true\nExpected: false", "false"),
            ("[1] 1 1 true\nLast executed input:\n[1,2,3]\n3\n2", "false true"),
            ("[1] 1 1 true\nThe root.\n[1,2,3]\n3\n2", "false true"),
            ("[1] 1 1\nMin constraints:\nn = 3\nx = 2\nroot = [1,2,3]", "false true"),
        ],
    );
}

#[test]
fn a_tree_in_a_note_is_named() {
    assert_named(
        "lc1145",
        &[
            ("[1] 1 1 true\n[1] 1 one", "false", "[1] 1 one"),
            ("[1] 1 1\nNote\nregion sizes = [1,1,8]\nbest = 8", "false", "region sizes"),
            ("[1] 1 1 false\nThe rest is:\n[1,2,3] 3 2", "false", "[1,2,3]"),
            ("[1] 1 1\n// [1,2,3] 3 2", "false", "[1,2,3]"),
            ("[1] 1 1 Note: Easy. Input: [1] 1 1", "false", "Note: Easy."),
            ("[1] 1 1\nOutput: true\nStdout:\n[1,null]", "false", "[1,null]"),
            ("[1] 1 1\nOutput: true\nExample 2 (left child): [1,2,3] 3 2", "false", "Example 2"),
        ],
    );
}

#[test]
fn bad_trees_are_refused_by_name() {
    assert_refused(
        "lc1145",
        &[
            ("Input:", "case 1: expected a case after \"Input:\", found the end"),
            (
                "Input:\nInput: [1] 1 1",
                "case 1: expected a case after \"Input:\", found \"Input:\"",
            ),
            ("[1] 1 1\nroot =", "case 2: expected a case after \"root =\""),
            ("Case 1: [1]\nCase 2: 1 1", "case 1: expected n, found \"Case 2:\""),
            ("root = [1,2,3], x = 3, n = 1", "case 1: the tree's node count is 3, but n is 1"),
            ("root = [1], n = 1, n = 1", "case 1: expected x, found \"1\""),
            ("[1] 1\nOutput: 1", "case 1: expected x, found \"Output:\""),
            ("[1] 1\nMy output: 1", "case 1: expected x, found \"My output:\""),
            ("[1] 1\nmy answer = 1", "case 1: expected x, found \"my answer =\""),
            ("[1] 1 [1] 1 1", "case 1: expected x, found \"[1]\""),
            ("[1] 1 1 true\nMine: [1] 1", "case 2: expected x, found the end of the input"),
            ("[2] 1 1\nInput:", "case 1: expected each node from 1 to 1 once"),
            (r#"{"root": [1], "n": 1, "x": 1}"#, "case 1: expected a whole number in the list"),
            (
                "{\n\"root\": [1],\n\"n\": 1,\n\"x\": 1\n}",
                "case 1: the list lacks its \"}\" (line 1)",
            ),
            ("[\n{\n\"input\": \"[1] 1 1\"\n}\n]", "case 1: the list lacks its \"]\" (line 1)"),
            ("<p>[1] 1 1</p>", "case 1: expected x, found \"1</p>\""),
            (
                "<pre>\n<b>Input:</b> root = [1], n = 1, x = 1",
                "case 1: expected a tree in brackets",
            ),
            ("[1] 1 1\nroot = 1,null,2, n = 2, x = 1", "case 2: expected a tree in brackets"),
            ("[1] 1 1\nInput: root = null", "case 2: expected a tree in brackets, found \"null\""),
            ("[1]\n-1\n1\n1", "case 1: expected n, found \"-1\" (line 2)"),
            ("\nHello there", "expected a tree in brackets, found \"Hello there\" (line 2)"),
            ("[] 1 1", "case 1: expected null or a node (a positive whole number), found \"\""),
            ("[1,,2] 2 1", "case 1: expected null or a node (a positive whole number), found \"\""),
            ("[[1]] 1 1", "case 1: the list lacks its \"]\""),
            ("[1,2) 2 1", "case 1: the list lacks its \"]\""),
            ("[1,nul,2] 2 1", "case 1: expected a whole number in the list, found \"nul\""),
            ("[1] 1", "case 1: expected x, found the end of the input"),
            ("[1] 1 2", "case 1: expected x to be a node of the tree, found 2"),
            ("[1] 1 1 1", "case 2: expected a tree in brackets, found the end"),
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

#[test]
fn odd_spellings_are_answered_if_only_one_case_can_be_meant() {
    assert_taken(
        "lc1145",
        &[
            ("[1,2 3] 3 1", "false"),
            ("n = [1], root = 1, x = 1", "false"),
            ("root = [1]; n = 1; x = 1", "false"),
        ],
    );
    assert_refused(
        "lc1145",
        &[
            ("[1,2 3] 2 1", "case 1: the tree's node count is 3, but n is 2"),
            ("x = [1,2,3], root = 2, n = 3", "case 1: expected x, found \"3\""),
            ("[1,null:2] 2 1", "case 1: expected a whole number in the list, found \"null:2\""),
            ("[1", "case 1: the list lacks its \"]\""),
            ("true", "expected a tree in brackets, found \"true\""),
        ],
    );
}

#[test]
fn a_list_is_not_joined_across_a_comment() {
    assert_refused("lc1145", &[("[1,\n// 2,\n3] 3 1", "case 1: the list lacks its \"]\"")]);
}

#[test]
fn a_case_that_is_commented_out_satisfies_its_heading() {
    assert_named("lc1145", &[("[1] 1 1\nInput:\n// [1,2,3] 3 2", "false", "[1,2,3] 3 2")]);
}

#[test]
fn output_under_a_waiting_heading_is_a_title() {
    let titled = "[1] 1 1\nInput\nOutput\n3\n2\n[1,2,3]";
    assert_taken("lc1145", &[(titled, "false true")]);
}

#[test]
fn what_may_be_part_of_a_case_is_never_dropped_in_silence() {
    for rest in [
        "[",
        "(",
        "[nu",
        "mine = [",
        "same tree, x = 2",
        "now let x be 2.",
        "x -> 2",
        "改成x=2 试试",
        "try 1-2-3 3 2",
    ] {
        let refusal = run("lc1145", &[], format!("[1,2,3]\n3\n1\n{rest}")).failure(1);
        assert!(refusal.contains("case 2: ") && refusal.ends_with("(line 4)"), "{refusal}");
        assert_named("lc1145", &[(&format!("[1,2,3] 3 1\nfalse\n{rest}"), "false", rest)]);
    }
    for note in [
        "1 <= x <= n <= 100",
        "class Solution {",
        "Take more than n / 2",
        "[A tree](a.example/2019/08/01/1480.png)",
    ] {
        assert_taken("lc1145", &[(&format!("[1] 1 1\n{note}"), "false")]);
    }
}

#[test]
fn a_number_with_a_full_stop_is_a_value_only_inside_a_case() {
    assert_taken("lc1145", &[("1.\n[1,2,3].\n3.\n1.\n2.\n[1,2,3], n = 3, x = 2.", "false true")]);
}
