//! The forms of decks that are taken, and the ones that are refused.

use crate::checks::input::{assert_refused, assert_taken};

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
