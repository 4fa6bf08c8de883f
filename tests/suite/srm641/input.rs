//! The forms of decks that are taken, and the ones that are refused.

use crate::checks::input::{
    assert_named, assert_one_line_for_each_case, assert_refused, assert_taken,
};
use crate::common::programs::run;
use itertools::Itertools;

#[test]
fn each_case_gets_exactly_one_line() {
    assert_one_line_for_each_case("srm641");
}

#[test]
fn decks_are_taken_as_people_paste_them() {
    assert_taken(
        "srm641",
        &[
            (
                "{1,2}[2,1], (1, 2) {2 1} 【1，2】",
                "Possible Impossible Possible Impossible Possible",
            ),
            ("permutation = {2,\n1}\nReturns: \"possible\"", "Impossible"),
            ("3 1 2 4", "Possible"),
            ("{1,2} Possible\nMine: {2,1}\nReturns: Possible", "Possible Impossible"),
            ("{1,2}\noutput:\n{2,1}\noutput:\nPossible", "Possible Impossible"),
            (" [1,2] (2,1)", "Possible Impossible"),
            ("{1,2} Possible\ndeck: {2,1}", "Possible Impossible"),
            ("0)\n(1,2,\n3,\n4)\n1) {2,1,};", "Possible Impossible"),
            ("n = 2, permutation = {2,1}", "Impossible"),
            ("Examples\nExample\nDeck 1: 2 1\nDeck 2: 1 2", "Impossible Possible"),
            ("Round 1: {1,2} Possible, Round 2: {2,1}", "Possible Impossible"),
            ("{1,2} Possible\nThe end.\n1) {2,1} Returns: Possible Why not", "Possible Impossible"),
            ("4, 2,\n3, 1", "Impossible"),
            ("1 2\n2 1", "Possible Impossible"),
            ("1. {1,2}\n2. {2,1}", "Possible Impossible"),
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
            ("4000000000\n1 2", "case 1: expected 4000000000 cards after that length"),
            ("4\n1 3 2", "case 1: expected 4 cards after that length (3 so far)"),
            ("4\n1, 3, 2", "case 1: expected 4 cards after that length (3 so far)"),
            ("n = 4\n1\n3\n2", "case 1: expected 4 cards after that length (3 so far)"),
            ("4 cards: 1 3 2", "case 1: expected 4 cards after that length (3 so far)"),
            ("-- Example 0\n4\n1\n3\n2", "case 1: expected 4 cards after that length (3 so far)"),
            ("Case 1: 2 1\nCase 2: 4 3", "case 2: expected each card from 1 to 2 once"),
            ("a = 2 1\nb = 4 3", "case 2: expected each card from 1 to 2 once"),
            ("2 1; 4 3", "case 2: expected each card from 1 to 2 once"),
            ("Deck 1:\nDeck 2: {1,2}", "case 1: expected a case after \"Deck 1:\""),
            ("4\n{1,3,2}", "case 1: expected 4 cards after that length"),
            ("{1,2}\nl,2,3,4\n{2,1}", "case 2: expected a deck, found \"l\" (line 2)"),
            (
                "{1,2}\r\n\r\n{2,2}\r\n",
                "case 2: expected each card from 1 to 2 once, found 2 twice (line 3)",
            ),
            ("1 2 -3 4", "case 1: expected a card, found \"-3\""),
            ("{1,2} Possible\nmine: {1,1}", "case 2: expected each card from 1 to 2 once"),
            ("{1,2}}", "case 2: expected a deck, found \"}\""),
            ("Possible", "expected a deck, found \"Possible\""),
        ],
    );
}

#[test]
fn a_comment_mark_between_digits_parts_nothing() {
    for mark in ["/", "*", "#", "!"] {
        let message = "case 1: expected a deck, found \"1";
        assert_refused("srm641", &[(&format!("1{mark}2"), message)]);
    }
}

#[test]
fn no_label_loses_its_deck() {
    assert_taken(
        "srm641",
        &[
            ("{1,2} Possible\nmine: {2,1}", "Possible Impossible"),
            ("{1,2}\nMin constraints: {2,1}", "Possible Impossible"),
            ("result = [1,2]\nresult = [2,1]", "Possible Impossible"),
            ("let p = [1,2];", "Possible"),
            ("Deck 1: {1,2,3,4}\nPossible\nMine 2: {1,3,2,4}\n", "Possible Impossible"),
            ("{1,2} Possible\nA note.\nDeck #2: {2,1}", "Possible Impossible"),
            ("Example 1:\nTest no. 1: {1,2}", "Possible"),
            ("Possible input: {2,1}\nCase #1: Impossible\nStdout:", "Impossible"),
            ("input:\n{1,2}\noutput:\n\n{2,1}", "Possible Impossible"),
            ("{1,2} Possible\nmine: n = 2\ncards = 2 1", "Possible Impossible"),
            ("{1,2}\nNote: it is sorted.\n{2,1}\nReturns: Impossible", "Possible Impossible"),
        ],
    );
}

fn with_note(note: &str) -> String {
    format!("0)\n{{1,2}}\nReturns: \"Possible\"\n{note}\n1)\n{{2,1}}\n")
}

#[test]
fn a_note_with_no_deck_is_skipped_in_silence() {
    for note in [
        "2 shuffles do it\nOdd cards: 1",
        "Case 1: the top half (2 cards) is low",
        "It is easy. So n = 2",
        "样例 1：先洗一次",
        "That is all.\nOutput: Possible",
    ] {
        assert_taken("srm641", &[(&with_note(note), "Possible Impossible")]);
    }
}

#[test]
fn a_note_with_a_deck_is_named() {
    for note in [
        "{1,2} -> {2,1}",
        "{1,3,2,4} # my own test",
        "Explanation: {1,2}",
        "Note that A = {1,2,3}",
        "Cut the deck. Top half: {1,2,3}",
        "after shuffle 1: {1,3,2,4}",
        "After the first shuffle: {1,3,2,4}",
        "Top half: {1,2}",
        "Step 1: {1,2}",
        "{2,one}",
        "So {1,2}.",
        "Try 4 3 2 1.",
        "4-3-2-1",
        "4 -> 3 -> 2 -> 1",
        "4、3、2、1",
        "Case 1: the top half is {1}",
        "先变成 {1,2}",
        "That was easy. Example 2: {1,2}",
        "assert_possible({1,2});",
    ] {
        assert_named("srm641", &[(&with_note(note), "Possible Impossible", note)]);
    }
}

#[test]
fn numbered_decks_stay_in_a_note_unless_they_go_on_counting_the_cases() {
    for (note, word) in ["", "Explanation: two steps\n", "Note:\n"]
        .into_iter()
        .cartesian_product(["Shuffle ", "Turn #", "Deck "])
    {
        let steps = format!("{note}{word}1: {{2,4,1,3}}\n{word}2: {{4,3,2,1}}");
        let outcome = run("srm641", &[], with_note(&steps));
        assert_eq!(outcome.stdout, "Possible\nImpossible\n", "{steps}");
        assert_eq!(outcome.stderr.matches(&format!("skipped \"{word}")).count(), 2, "{steps}");
    }
    let from_zero = "Try 0: {1,2} Possible\nNote: sorted\nTry 1: {2,1}";
    assert_taken("srm641", &[(from_zero, "Possible Impossible")]);
}

#[test]
fn a_deck_that_a_note_announces_stays_in_it() {
    for note in
        ["Explanation:\n{1,2}", "The deck then becomes this:\n{1,2}", "first shuffle:\n{1,2}"]
    {
        assert_named("srm641", &[(&with_note(note), "Possible Impossible", "{1,2}")]);
    }
}

#[test]
fn an_explanation_that_is_pasted_back_adds_no_case() {
    let explanation = run("srm641", &["--explain"], "{1,2,3,4}").success();
    let outcome = run("srm641", &[], format!("{{1,2,3,4}}\n{explanation}"));
    assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "Possible\n"));
}

#[test]
fn only_the_first_skipped_lines_are_named_and_those_stay_text() {
    let note = format!("Try {{1,2}} \u{1b}[2J{}\n", "again ".repeat(1000)).repeat(12);
    let outcome = run("srm641", &[], with_note(&note));
    assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "Possible\nImpossible\n"));
    let lines = outcome.stderr.lines().collect_vec();
    assert_eq!(lines[5..], ["srm641: skipped 12 such lines in all"]);
    assert!(lines[0].contains(r"Try {1,2} \u{1b}[2J") && lines[0].len() < 120, "{}", lines[0]);
}

#[test]
fn a_deck_beside_a_list_that_is_none_starts_no_case() {
    assert_named(
        "srm641",
        &[("{1,2} Possible\nMin constraints: {2,1} {1,2,3}", "Possible", "Min constraints")],
    );
}

#[test]
fn a_notes_deck_with_a_line_for_each_card_is_named() {
    let outcome = run("srm641", &[], "{1,2} Possible\nNote\n2\n1");
    assert_eq!(outcome.stdout, "Possible\n");
    assert!(outcome.stderr.starts_with("srm641: skipped \"2\" on line 3"), "{outcome:?}");
}

#[test]
fn odd_spellings_are_answered_if_only_one_case_can_be_meant() {
    assert_taken(
        "srm641",
        &[
            (r"1\2", "Possible"),
            ("-- 1 2", "Possible"),
            ("Round 1:\nRound 2: {1,2}", "Possible"),
            ("{1,2} Possible\nExample 2: to do", "Possible"),
        ],
    );
    assert_refused(
        "srm641",
        &[
            ("2 1 2 2 1", "case 1: expected an even number of cards"),
            ("2 1 2 4 1 2 3", "case 1: expected an even number of cards"),
            ("4\n1\n3\n2", "case 1: expected 4 cards after that length (3 so far)"),
            ("1 2 3: 4", "case 1: expected a card, found \": 4\""),
            ("1 2 -- Example 1", "case 1: expected a card, found \"--\""),
        ],
    );
}

#[test]
fn a_number_called_n_is_the_decks_length() {
    let short = "case 1: expected 4 cards after that length (3 so far)";
    assert_refused("srm641", &[("n = 4, 2, 1, 3", short)]);
}

#[test]
fn bare_cards_go_on_after_a_comma_unless_a_card_comes_again() {
    for (bare, decks) in [
        ("1, 2,\n3, 4\n", "{1,2,3,4}"),
        ("1, 3, 2,\n4,", "{1,3,2,4}"),
        ("2, 1, 3,\n4", "{2,1,3,4}"),
        ("4,3,2,1,\n2,1\n1,2", "{4,3,2,1} {2,1} {1,2}"),
        ("1, 2,\n3, 4\n2, 1,\n4, 3", "{1,2,3,4} {2,1,4,3}"),
        ("1, 2,\n2, 1,\n{1,2}", "{1,2} {2,1} {1,2}"),
        ("2, 1,\n4, 3, 2, 1,\n4, 1, 3, 2, 4,\n1, 2", "{2,1} {4,3,2,1} {1,3,2,4} {1,2}"),
    ] {
        let explained = |input| run("srm641", &["--explain"], input).success();
        assert_eq!(explained(bare), explained(decks), "{bare:?}");
    }
}

#[test]
fn a_place_with_no_card_is_refused() {
    assert_refused(
        "srm641",
        &[
            ("1,,2", "case 1: expected a card, found \",,2\" (line 1)"),
            ("4, 3, , 2, 1", "case 1: expected a card, found \", , 2, 1\""),
            ("{1,,2}", "case 1: expected a card (a positive whole number), found \"\""),
        ],
    );
    // A spreadsheet fills its short rows.
    assert_taken("srm641", &[("1,2,,\n1,3,2,4", "Possible Impossible")]);
}

#[test]
fn a_deck_that_is_cut_off_after_its_bracket_is_not_dropped_in_silence() {
    for bracket in ["{", "[", "("] {
        assert_refused("srm641", &[(&format!("{{1,2}}\n{bracket}"), "case 2: the list lacks")]);
        assert_named("srm641", &[(&format!("{{1,2}} Possible\n{bracket}"), "Possible", bracket)]);
    }
}
