//! The forms of decks that are taken, and the ones that are refused.

use crate::checks::input::{assert_refused, assert_taken};
use crate::common::process::run;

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
            ("{1,2} Possible\nMine: {2,1}\nReturns: Possible", "Possible Impossible"),
            ("{1,2}\noutput:\n{2,1}\noutput:\nPossible", "Possible Impossible"),
            ("{1,2} /* {2,1} **/", "Possible Impossible"),
            (" [1,2] (2,1)", "Possible Impossible"),
            ("{1,2} Possible\ndeck: {2,1}", "Possible Impossible"),
            ("{1,2} Possible\nA note.\nDeck 2: {2,1}", "Possible Impossible"),
            ("{1,2} Possible\nLow cards:\n1\n1) {2,1}", "Possible Impossible"),
            ("3,\n1, 2, 4;", "Possible"),
            ("4\n1\n3\n2", "Impossible"),
            ("0)\n(1,2,\n3,\n4)\n1) {2,1,};", "Possible Impossible"),
            ("n = 2, permutation = {2,1}", "Impossible"),
            ("Examples\nExample\nDeck 1: 2 1\nDeck 2: 1 2", "Impossible Possible"),
            ("Round 1: {1,2} Possible, Round 2: {2,1}", "Possible Impossible"),
            ("{1,2} Possible\nThe end.\n1) {2,1} Returns: Possible Why not", "Possible Impossible"),
            ("Possible: {1,2}\nImpossible decks: {2,1}", "Possible Impossible"),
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
            ("3 1 2", "case 1: expected an even number of cards, at least 2, found 3"),
            ("3\n3 1 2", "case 1: expected an even number of cards, at least 2, found 3"),
            ("4\n1 2 3 3", "case 1: expected each card from 1 to 4 once, found 3 twice"),
            ("2 1 2 4 1 2 3", "case 2: expected 4 cards after that length, found 3"),
            ("2 1 2 2 1", "case 2: expected 2 cards after that length, found 1"),
            ("4000000000\n1 2", "case 1: expected 4000000000 cards after that length"),
            ("4\n1 3 2", "case 1: expected 4 cards after that length, found 3"),
            ("4\n1, 3, 2", "case 1: expected 4 cards after that length, found 3"),
            ("4\n{1,3,2}", "case 1: expected 4 cards after that length, found 3"),
            ("n = 4\n1\n3\n2", "case 1: expected 4 cards after that length, found 3"),
            ("4 cards: 1 3 2", "case 1: expected 4 cards after that length, found 3"),
            ("-- Example 0\n4\n1\n3\n2", "case 1: expected 4 cards after that length, found 3"),
            ("Case 1: 2 1\nCase 2: 4 3", "case 2: expected each card from 1 to 2 once"),
            ("a = 2 1\nb = 4 3", "case 2: expected each card from 1 to 2 once"),
            ("2 1; 4 3", "case 2: expected each card from 1 to 2 once"),
            ("{1,2} Possible\nExample 2: to do", "case 2: expected a card"),
            ("{1,2}\nOutput: 2 1", "case 2: \"2 1\" could be a note or a case"),
            ("Deck 1:\nDeck 2: {1,2}", "case 1: expected a case after \"Deck 1:\""),
            ("Round 1:\nRound 2: {1,2}", "case 1: expected a case after \"Round 1:\""),
            ("{1,2}\nReturns: {2,1}", "case 2: \"{2,1}\" could be a note or a case"),
            ("{1,2} Possible\n{2,1} as my second try", "case 2: \"{2,1} as my second try\" could"),
            ("{1,2} Possible\n{2,one}", "case 2: expected a card (a positive whole number)"),
            (
                "let deck = [1,2];",
                "case 1: expected a card (a positive whole number), found \"let\"",
            ),
            ("1 2\n2 1", "case 1: card 1 comes twice; several decks need"),
            ("1 2 -3 4", "case 1: expected a card (a positive whole number), found \"-3\""),
            ("1,,2", "case 1: expected a card (a positive whole number), found \",\""),
            ("1 2 3: 4", "case 1: expected a card (a positive whole number), found \":\""),
            ("{1,2}}", "case 2: expected a card (a positive whole number), found \"}\""),
            ("Possible", "case 1: expected a card (a positive whole number), found \"Possible\""),
            ("-- 1 2", "case 1: expected a card (a positive whole number), found \"--\""),
            ("1 2 -- Example 1", "case 2: expected a case after \"-- Example 1\""),
        ],
    );
}

#[test]
fn a_comment_mark_between_digits_parts_nothing() {
    for mark in ["/", "*", "#", "!", "\\"] {
        let message = "case 1: expected a card (a positive whole number), found \"1";
        assert_refused("srm641", &[(&format!("1{mark}2"), message)]);
    }
}

fn with_note(note: &str) -> String {
    format!("0)\n{{1,2}}\nReturns: \"Possible\"\n{note}\n1)\n{{2,1}}\n")
}

#[test]
fn a_note_may_hold_decks_and_numbers() {
    for note in [
        "{1,2} -> {2,1}",
        "{1,2} is the middle deck",
        "Explanation: {1,2}",
        "2 shuffles do it\nLow cards: 1\n2",
        "So {1,2}.",
        "shuffled {1,2}",
        "Case 1: the top half is {1}",
        "先变成 {1,2}",
    ] {
        assert_taken("srm641", &[(&with_note(note), "Possible Impossible")]);
    }
}

#[test]
fn a_line_that_could_be_a_note_or_a_case_is_refused() {
    for note in [
        "Then:\n{1,2}",
        "Then:\n2,\n1",
        "Step 1: {1,2}",
        "Step 1: {1,2}\n{2,1}\nPossible",
        "And here is another one: {1,2}",
        "{1,2}.",
        "1 two 3 4",
        "shuffle {1,2}",
        "That was easy. Example 2: {1,2}",
        "assert_possible({1,2});",
    ] {
        let message = run("srm641", &[], with_note(note)).failure(1);
        assert!(message.contains("case 2: ") && message.contains("a note or a case"), "{message}");
    }
}
