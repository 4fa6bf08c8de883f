//! The forms of rows that are taken, and the ones that are refused.

use crate::checks::input::assert_refused;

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
            ("1 2 R\u{412}", "case 1: expected R or B in cell 2, found \"\\u{412}\" (\u{412})"),
            ("1 2 RB\u{200b}", "case 1: expected R or B in cell 3, found \"\\u{200b}\""),
        ],
    );
}
