//! Seeded pages with no headings: no label loses its case, and no case is dropped in silence.

use crate::common::cases::*;
use crate::common::programs::run;
use fastrand::Rng;
use itertools::Itertools;

/// The labels that people put before a case. `#` is the case's number.
const LABELS: [&str; 12] = [
    "",
    "mine: ",
    "seed #:\n",
    "attempt# = ",
    "Try no. #: ",
    "const p = ",
    "Eingabe: ",
    "Wejście:\n",
    "Tight constraints: ",
    "Expected to fail: ",
    "Wrong answer #: ",
    "result = ",
];

/// The ways in which people add the answer to a case. `%` is a verdict.
const ANSWERS: [&str; 9] = [
    "",
    ",",
    " %",
    "\n\"%\"",
    "\nAusgabe: %",
    ", expected = %",
    "\nWanted: %\nGot: %",
    "\nCase #: %",
    "\noutput:\n",
];

const NOTES: [&str; 4] =
    ["", "\nExplanation: it is easy.", "\nThat took 2 tries", "\nNote\nSee the picture"];

/// What may stand before and after a case that follows an answer.
const REMARKS: [(&str, &str); 6] =
    [("", ""), ("", " # mine"), ("", " -> no"), ("Also try ", "."), ("Note: ", ""), ("Or: ", "")];

/// A case in judge format, and on one line as someone might type it.
fn case(name: &str, random: &mut Rng) -> (String, String) {
    let size = 1 + random.usize(..4);
    if name == "srm641" {
        let deck = random_deck(random, size);
        let form = random.pick(&["{%}", "[%]", "(%)", "%"]);
        return (deck_input(&deck), form.replace('%', &deck.iter().join(", ")));
    }
    let clean = tree_input(&random_tree(random, size), 1 + random.usize(..size) as u32);
    let names = random.pick(&[["", "", ""], ["t = ", "m = ", "k = "], ["", "size: ", "start: "]]);
    let typed = clean.lines().zip(names).map(|(value, name)| format!("{name}{value}")).join(", ");
    (clean, typed)
}

fn verdict(name: &str) -> &str {
    if name == "srm641" { "Possible" } else { "false" }
}

#[test]
fn every_labelled_case_is_answered() {
    let random = &mut Rng::with_seed(9);
    for (name, _) in ["lc1145", "srm641"].into_iter().cartesian_product(0..200) {
        let (mut clean, mut page) = (String::new(), String::new());
        let answer = random.pick(&ANSWERS).replace('%', verdict(name));
        let label = random.pick(&LABELS);
        for number in 1..=3 {
            let (judge_format, typed) = case(name, random);
            clean += &judge_format;
            page += &format!("{label}{typed}{answer}\n").replace('#', &number.to_string());
        }
        assert_eq!(run(name, &[], &page), run(name, &[], clean), "{page}");
    }
}

#[test]
fn every_case_among_notes_is_answered_or_named() {
    let random = &mut Rng::with_seed(10);
    for (name, _) in ["lc1145", "srm641"].into_iter().cartesian_product(0..200) {
        let mut page = String::new();
        let mut lines_and_verdicts = Vec::new();
        for index in 0..4 {
            let (clean, typed) = case(name, random);
            let (before, after) = if index == 0 { ("", "") } else { random.pick(&REMARKS) };
            let line = format!("{before}{typed}{after}");
            page += &format!("{line}\nOutput: {}{}\n", verdict(name), random.pick(&NOTES));
            lines_and_verdicts.push((line, run(name, &[], clean).success()));
        }
        let outcome = run(name, &[], &page);
        let named = outcome.stderr.lines().filter_map(|line| line.split('"').nth(1)).collect_vec();
        assert_eq!(outcome.stdout.lines().count() + named.len(), 4, "{page}\n{outcome:?}");
        // Some choice of the cases must give exactly these names and verdicts.
        let accounts_for_all = |skipped: Vec<usize>| {
            let is_named =
                |(&at, start): (&usize, &&str)| lines_and_verdicts[at].0.starts_with(start);
            let answered = (0..4).filter(|at| !skipped.contains(at));
            skipped.iter().zip(&named).all(is_named)
                && answered.map(|at| &lines_and_verdicts[at].1).join("") == outcome.stdout
        };
        assert!((0..4).combinations(named.len()).any(accounts_for_all), "{page}\n{outcome:?}");
    }
}
