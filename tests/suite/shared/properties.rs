//! Seeded properties of the reader: spelling never matters, and no bytes cause a crash.

use crate::common::cases::*;
use crate::common::programs::{BINARIES, Outcome, run};
use fastrand::Rng;
use itertools::Itertools;

const SPACES: [&str; 7] = [" ", "  ", "\t", "\u{c}", "\u{a0}", "\u{2003}", "\u{3000}"];
const LINE_ENDS: [&str; 5] = ["\n", "\r", "\r\n", "\n\n", " \n\t"];

/// A few cases in judge format, and the same cases as someone might paste them.
fn clean_and_pasted(name: &str, random: &mut Rng) -> (String, String) {
    let sizes = (0..=random.usize(..4)).map(|_| 1 + random.usize(..9)).collect_vec().into_iter();
    match name {
        "cf1704f" => {
            let input =
                rows_input(&sizes.map(|pairs| shuffled_tie(random, 2 * pairs)).collect_vec());
            (input.clone(), input)
        }
        "lc1145" => sizes.map(|nodes| tree_spellings(random, nodes)).unzip(),
        _ => sizes.map(|pairs| deck_spellings(random, pairs)).unzip(),
    }
}

fn tree_spellings(random: &mut Rng, nodes: usize) -> (String, String) {
    let (mut tree, x) = (random_tree(random, nodes), 1 + random.usize(..nodes) as u32);
    let clean = tree_input(&tree, x);
    tree.extend(vec![None; random.usize(..4)]);
    let list =
        tree_input(&tree, x).lines().next().unwrap().replace(',', random.pick(&[",", " , "]));
    let list = list.replace("null", random.pick(&["null", "None"]));
    let case = match random.usize(..4) {
        0 => format!("Input: root = {list}, n = {nodes}, x = {x}"),
        1 => format!("输入：root={list},n={nodes},x={x}"),
        2 => format!("'{list}\\n{nodes}\\n{x}'"),
        _ => format!("{list} {nodes} {x}"),
    };
    (clean, format!("{case} {}\n", random.pick(&["", "Output: true", "false"])))
}

fn deck_spellings(random: &mut Rng, pairs: usize) -> (String, String) {
    let deck = random_deck(random, pairs);
    let cards = deck.iter().join(random.pick(&[",", ", ", " "]));
    let case = match random.usize(..5) {
        0 => format!("permutation = [{cards}]"),
        1 => format!("\"({cards})\""),
        2 => format!("-- Example 3\n{}\n{cards}", deck.len()),
        3 => format!("{} {cards}", deck.len()),
        _ => cards,
    };
    (
        deck_input(&deck),
        format!("{case} {}\n", random.pick(&["Possible", "Returns:\"Impossible\""])),
    )
}

/// Changes every space, line end and letter case at random, and then the encoding.
fn respell(text: &str, random: &mut Rng) -> Vec<u8> {
    let mut respelled = random.pick(&SPACES).to_owned();
    for character in text.chars() {
        if character == '\n' {
            respelled += random.pick(&LINE_ENDS);
        } else if character == ' ' {
            respelled += random.pick(&SPACES);
        } else if respelled.ends_with('\\') {
            respelled.push(character);
        } else {
            let cases = [character.to_ascii_lowercase(), character.to_ascii_uppercase()];
            respelled.push(random.pick(&cases));
        }
    }
    let marked = format!("\u{feff}{respelled}");
    match random.usize(..4) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into_bytes(),
        _ => respelled.into_bytes(),
    }
}

fn mutate(mut bytes: Vec<u8>, random: &mut Rng) -> Vec<u8> {
    for _ in 0..=random.usize(..3) {
        let start = random.usize(..bytes.len() + 1);
        let end = bytes.len().min(start + random.usize(..4));
        let insert = match random.usize(..3) {
            0 => vec![random.usize(..256) as u8],
            1 => vec![random.pick(b"0123456789 ,[]{}:=-\\'RB")],
            _ => random.pick(&["", "null", "：", "é:", "--", "4294967295", "\u{feff}"]).into(),
        };
        bytes.splice(start..end, insert);
    }
    bytes
}

#[test]
fn respelling_never_changes_a_verdict() {
    let random = &mut Rng::with_seed(4);
    for (name, _) in BINARIES.into_iter().cartesian_product(0..150) {
        let (clean, pasted) = clean_and_pasted(name, random);
        let respelled = respell(&pasted, random);
        let shown = respelled.escape_ascii();
        let wanted = Outcome {
            status: Some(0),
            stdout: run(name, &[], clean).success(),
            stderr: String::new(),
        };
        assert_eq!(run(name, &[], &respelled), wanted, "{name} on {shown}");
    }
}

#[test]
fn any_bytes_get_verdicts_or_one_clear_line() {
    let random = &mut Rng::with_seed(5);
    for (name, round) in BINARIES.into_iter().cartesian_product(0..400) {
        let (clean, pasted) = clean_and_pasted(name, random);
        let bytes = match round % 4 {
            0 => (0..random.usize(..20)).map(|_| random.usize(..256) as u8).collect(),
            1 => mutate(respell(&pasted, random), random),
            2 => mutate(pasted.into_bytes(), random),
            _ => mutate(clean.into_bytes(), random),
        };
        let outcome = run(name, &["--explain"], &bytes);
        match outcome.status {
            Some(0) => {
                assert!(outcome.stdout.lines().any(|line| line.starts_with("  ")), "{outcome:?}");
                assert!(outcome.only_names_skipped_lines(), "{outcome:?}");
            }
            Some(1) => assert!(outcome.failure(1).starts_with(name)),
            _ => panic!("{name} on {}: {outcome:?}", bytes.escape_ascii()),
        }
    }
}

#[test]
fn a_full_stop_or_a_comma_at_each_line_end_changes_nothing() {
    let random = &mut Rng::with_seed(6);
    for (name, _) in BINARIES.into_iter().cartesian_product(0..100) {
        let (clean, pasted) = clean_and_pasted(name, random);
        let verdicts = run(name, &[], &clean).success();
        for page in [clean, pasted] {
            let end = random.pick(&[".", ". ", ",", ", "]);
            let page = page.lines().map(|line| format!("{}{end}\n", line.trim_end())).join("");
            assert_eq!(run(name, &[], &page).success(), verdicts, "{page}");
        }
    }
}
