//! The forms of rows that are taken, and the ones that are refused.

use crate::checks::input::{
    assert_named, assert_one_line_for_each_case, assert_refused, assert_taken,
};

#[test]
fn each_case_gets_exactly_one_line() {
    assert_one_line_for_each_case("cf1704f");
}

#[test]
fn rows_are_taken_as_people_paste_them() {
    let note = "In row 1 she takes\n2\n2\n turns (of 3).\n\
                Case 1: Alice wins\n1) Bob moves\n[1]";
    assert_taken(
        "cf1704f",
        &[
            (&format!("Example\ninput\nCopy\n1\n2\nRB\noutput\nCopy\nBob\nNote\n{note}"), "Alice"),
            ("## 输入输出样例 #1\n### 输入 #1\n~~~text\n1 2 RB\n~~~\n### 输出 #1\nBob", "Alice"),
            (
                "Пример\nВходные данные\nСкопировать\n1\n2\nRB\nВыходные данные\nСкопировать\nBob\n\
                 Примечание\nПервый ход выигрывает.",
                "Alice",
            ),
            ("Примеры\nвходные данныеСкопировать\n1 2 BB\nвыходные данныеСкопировать\nBob", "Bob"),
            ("Sample Input 1\n1\n2\nBB\nSample Output 1\nYES", "Bob"),
            ("Sample Input 1 Copy\n1\n2\nRB\nSample Output 1 Copy\nAlice", "Alice"),
            ("Sample Input 2Copy\n1\n2\nRB\nSample Output 2Copy\nAlice", "Alice"),
            ("Sample 1\nInputcopy\tOutputcopy\n1\n2\nRB\nAlice", "Alice"),
            ("```input1|2,3\n1\n2\nRB\n```\n```output1\nAlice\n```", "Alice"),
            ("- Input: `RB`\n- Output: `Alice`\n- Input: ```BB```", "Alice Bob"),
            ("# my rows\nRB\n// a tie\nBB", "Alice Bob"),
            ("Entrada:\nt = 1\nn = 2\ns = RB", "Alice"),
            ("Input 1 2 rb Output Bob", "Alice"),
            ("\"2 3 BRB 6 RBRBRB\" \r\n", "Bob Alice"),
            (r"'1\n2\nRB\n'", "Alice"),
        ],
    );
}

#[test]
fn nothing_but_rows_is_one_case_for_each() {
    assert_taken(
        "cf1704f",
        &[
            ("RBRB\nBRRB\n", "Alice Bob"),
            ("\"rbrb\" \r\n", "Alice"),
            ("RB Alice\nBB\nBob\nR", "Alice Bob Bob"),
        ],
    );
    assert_refused(
        "cf1704f",
        &[
            ("RBXB", "case 1: expected R or B in cell 3, found \"X\" (line 1)"),
            ("RB\nRBXB: Bob", "case 2: expected R or B in cell 3, found \"X\" (line 2)"),
            ("RB\n2\nBB", "case 2: expected a row of R and B, found \"2\""),
            ("4 RBRB", "case 1: expected n (a positive whole number), found \"RBRB\""),
        ],
    );
}

#[test]
fn a_lone_letter_is_a_row_only_after_its_n_or_on_a_line_of_its_own() {
    assert_taken(
        "cf1704f",
        &[("B", "Bob"), ("Input: 1 1 R", "Bob"), ("RB\nOutput: B\nBB\nOutput: A", "Alice Bob")],
    );
    let (first, second) = ("case 1: expected a lone letter", "case 2: expected a lone letter");
    assert_refused(
        "cf1704f",
        &[
            ("R B R B", first),
            ("Example B\nRBRB", first),
            ("Problem: B\nRBRB", first),
            ("BRB B", second),
            ("BRB\nCase #1: B", second),
        ],
    );
}

#[test]
fn a_row_in_a_note_is_named() {
    assert_named(
        "cf1704f",
        &[
            ("Input\n1\n2\nRB\nOutput\nAlice\nAlso try 4 RBBR by hand.", "Alice", "Also try"),
            ("1 2 RB\nAlice\nNote\nMore:\n2\nBB", "Alice", "BB"),
            ("1 4 RBRB\nAlice\nMy own test\nBRB", "Alice", "BRB"),
            ("1 4 RBRB\nAlice\nNow try brb too.", "Alice", "Now try"),
            ("1 4 RBRB\nAlice\nAgain\nRBRB", "Alice", "RBRB"),
            ("RB Alice\nRBXB Bob", "Alice", "RBXB Bob"),
            ("RB Alice\nRX", "Alice", "RX"),
            ("RB\nAlice\n[R,R,B]\n", "Alice", "[R,R,B]"),
            ("RB Alice\nTry r-b-b", "Alice", "Try r-b-b"),
            ("RB Alice\nNote\nB.", "Alice", "B."),
            ("RB Alice\n再试试BRB。", "Alice", "再试试BRB"),
            ("BRB\nOutput\nB", "Bob", "B"),
            ("# RBRB\nBRB", "Bob", "RBRB"),
            ("BRB\n/*\nRBRB\n*/", "Bob", "RBRB"),
            ("// Input: RBRB\nInput: BRB", "Bob", "Input: RBRB"),
            ("```RBRB\nBRB\n```", "Bob", "RBRB"),
            ("1 2 RB\nNote: or (4 RBBR).", "Alice", "Note: or"),
        ],
    );
}

#[test]
fn bad_rows_are_refused_by_name() {
    assert_refused(
        "cf1704f",
        &[
            (" \n", "expected at least one case, found an empty input"),
            ("0", "case 1: expected the number of cases (a positive whole number), found \"0\""),
            ("2 2 RB 7 RBBR", "case 2: the row has 4 cells, but n is 7"),
            ("1 2 R B", "case 1: the row has 1 cell, but n is 2"),
            ("4000000000 2 RB", "case 2: expected n (a positive whole number), found the end"),
            ("1 4000000000", "case 1: expected a row of R and B, found the end of the input"),
            ("1 4294967298 RB", "case 1: expected n (a number below 2^32), found \"4294967298\""),
            ("1 2.0 RB", "case 1: expected n (a positive whole number), found \"2.0\""),
            ("1 2 RB BB", "case 2: expected the end of the input, found \"BB\""),
            ("1 2 RB\nAlice\n1\n2\nBB", "case 2: expected the end of the input, found \"1\""),
            ("RB\nInput", "case 2: expected a case after \"Input\""),
            ("Input\nOutput\nAlice", "case 1: expected a case after \"Input\", found \"Alice\""),
            ("1 3 RWB", "case 1: expected R or B in cell 2, found \"W\""),
            ("1 2 R\u{412}", "case 1: expected R or B in cell 2, found \"\\u{412}\" (\u{412})"),
            ("1 2 RB\u{ad}", "case 1: expected R or B in cell 3, found \"\\u{ad}\""),
        ],
    );
}

#[test]
fn odd_spellings_are_answered_if_only_one_case_can_be_meant() {
    assert_taken(
        "cf1704f",
        &[
            ("1;2;RB", "Alice"),
            ("n = 1\nt = 2\nRB", "Alice"),
            ("1 2 RB\u{200b}", "Alice"),
            ("RB\nExample 2\nR", "Alice Bob"),
            ("RB Alice\nmine: BB", "Alice Bob"),
            ("BRB\nOutput: B", "Bob"),
        ],
    );
    assert_refused(
        "cf1704f",
        &[
            ("R, B", "case 1: expected a lone letter"),
            ("BRB\nwinner = B", "case 2: expected a lone letter"),
            ("n = 2\nt = 1\nRB", "case 1: the row has 2 cells, but n is 1"),
        ],
    );
}

#[test]
fn a_block_comment_ends_at_its_mark() {
    assert_named("cf1704f", &[("RB\n/*\nBB\n*/\nBRB", "Alice Bob", "BB")]);
}

#[test]
fn a_fence_on_one_line_is_code() {
    assert_taken("cf1704f", &[("```RB```\n~~~BB~~~", "Alice Bob")]);
}

#[test]
fn a_full_stop_after_a_value_or_an_answer_changes_nothing() {
    assert_taken(
        "cf1704f",
        &[
            ("RRB\nAnswer: Alice.\nBBR\nAnswer: Bob.\n", "Alice Bob"),
            ("RRB. **Alice**. `BBR`.", "Alice Bob"),
        ],
    );
    assert_refused("cf1704f", &[("RBRB...", "case 1: expected")]);
}
