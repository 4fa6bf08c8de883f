//! Codeforces 1704F against a search of the literal game and, for long rows, the bare recurrence.
//! `alice_wins` runs the tuned code and `winning_pair` the plain code, so each check ties the two.

use crate::common::cases::{
    all_rows, random_row, rows_input, shuffled_tie, tie_with_long_runs, tie_with_runs,
};
use crate::common::programs::run;
use contest_solutions::{alice_wins, winning_pair};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};

/// The row after `colour` paints the pair at `left`, if the rules allow it.
fn paint(row: &[u8], left: usize, colour: u8) -> Option<Vec<u8>> {
    let legal = row.get(left..left + 2)?.contains(&colour);
    legal.then(|| [&row[..left], b"WW", &row[left + 2..]].concat())
}

#[derive(Default)]
struct Search(HashMap<(Vec<u8>, u8), bool>);

impl Search {
    fn mover_wins(&mut self, row: Vec<u8>, colour: u8) -> bool {
        let state = (row, colour);
        if let Some(&known) = self.0.get(&state) {
            return known;
        }
        let opponent = if colour == b'R' { b'B' } else { b'R' };
        let mut moves = (0..state.0.len()).filter_map(|left| paint(&state.0, left, colour));
        let wins = moves.any(|next| !self.mover_wins(next, opponent));
        self.0.insert(state, wins);
        wins
    }
}

/// The solution with no shortcut: no period, no table of eight cells.
struct Recurrence {
    grundy: Vec<usize>,
}

impl Recurrence {
    fn new() -> Self {
        let mut grundy = vec![0, 0];
        for length in 2..=1000 {
            let options: HashSet<_> =
                (0..length - 1).map(|left| grundy[left] ^ grundy[length - 2 - left]).collect();
            grundy.push((0..).find(|value| !options.contains(value)).unwrap());
        }
        Self { grundy }
    }

    /// Red's lead, and the xor over the alternating runs. The row may hold white cells.
    fn lead_and_xor(&self, row: &[u8]) -> (isize, usize) {
        let count = |colour| row.iter().filter(|&&cell| cell == colour).count() as isize;
        let runs = row.chunk_by(|&a, &b| matches!(&[a, b], b"RB" | b"BR"));
        (count(b'R') - count(b'B'), runs.fold(0, |xor, run| xor ^ self.grundy[run.len()]))
    }

    fn check(&self, row: &str) {
        let (lead, xor) = self.lead_and_xor(row.as_bytes());
        let wins = lead > 0 || (lead == 0 && xor != 0);
        assert_eq!(alice_wins(row), Ok(wins), "{row}");
        let pair = winning_pair(row).unwrap();
        assert_eq!(pair.is_some(), wins, "{row}");
        if let Some(left) = pair {
            let next = paint(row.as_bytes(), left, b'R').expect("a legal move");
            let (lead, xor) = self.lead_and_xor(&next);
            assert!(lead > 0 || (lead, xor) == (0, 0) || !next.contains(&b'B'), "{row} at {left}");
        }
    }
}

#[test]
fn verdict_and_move_match_the_game_on_every_row_of_up_to_12_cells() {
    let mut search = Search::default();
    let rows = all_rows(12).collect_vec();
    assert_eq!(rows.len(), 8190);
    for row in rows {
        let wins = search.mover_wins(row.clone().into_bytes(), b'R');
        assert_eq!(alice_wins(&row), Ok(wins), "{row}");
        let pair = winning_pair(&row).unwrap();
        assert_eq!(pair.is_some(), wins, "{row}");
        if let Some(left) = pair {
            let next = paint(row.as_bytes(), left, b'R').expect("a legal move");
            assert!(!search.mover_wins(next, b'B'), "{row} at {left}");
        }
    }
}

#[test]
fn the_answer_that_explain_shows_wins_for_bob() {
    let is_a_tie = |row: &String| 2 * row.matches('R').count() == row.len();
    let mut search = Search::default();
    let lost = all_rows(12)
        .filter(is_a_tie)
        .filter(|row| !search.mover_wins(row.clone().into_bytes(), b'R'))
        .collect_vec();
    let explained = run("cf1704f", &["--explain"], rows_input(&lost)).success();
    let answers = explained.lines().filter(|line| line.contains("he answers"));
    for (row, answer) in lost.iter().zip_eq(answers) {
        let (hers, _, his, _) =
            answer.split(' ').flat_map(str::parse::<usize>).collect_tuple().unwrap();
        let next = paint(row.as_bytes(), hers - 1, b'R').and_then(|row| paint(&row, his - 1, b'B'));
        assert!(!search.mover_wins(next.expect("legal moves"), b'R'), "{row}: {answer}");
    }
}

#[test]
fn the_recurrence_has_period_34_from_53_on() {
    let Recurrence { grundy } = Recurrence::new();
    let exceptions = (0..grundy.len() - 34).filter(|&n| grundy[n] != grundy[n + 34]);
    assert_eq!(exceptions.max(), Some(52));
}

#[test]
fn the_proofs_table_is_the_recurrences() {
    let proof = include_str!("../../../src/row_game.rs");
    for line in Recurrence::new().grundy.chunks(34).take(4) {
        assert!(proof.contains(&line.iter().join("")), "{line:?}");
    }
}

/// Tests each run's value beside a partner of each value, since the one that makes the xor zero
/// pins it down.
#[test]
fn every_run_length_has_its_grundy_value_at_every_offset_in_a_word() {
    let recurrence = Recurrence::new();
    let partners = (1..100).unique_by(|&length| recurrence.grundy[length]).collect_vec();
    for (length, offset) in (1..=400).cartesian_product(0..8) {
        assert!(
            partners.iter().any(|&partner| recurrence.grundy[partner] == recurrence.grundy[length])
        );
        for &partner in &partners {
            let lengths = [vec![1; offset], vec![length, partner]].concat();
            let row = tie_with_runs(&lengths);
            recurrence.check(&row);
            recurrence.check(&row.chars().rev().collect::<String>());
        }
    }
}

#[test]
fn long_rows_match_the_recurrence() {
    let (recurrence, random) = (Recurrence::new(), &mut Rng::with_seed(1704));
    for cells in 2..2000 {
        let tie = tie_with_long_runs(random);
        assert_eq!(recurrence.lead_and_xor(tie.as_bytes()).0, 0);
        recurrence.check(&tie);
        recurrence.check(&shuffled_tie(random, cells));
        recurrence.check(&random_row(random, cells));
    }
}

#[test]
fn any_character_but_a_cell_is_an_error() {
    for other in ('\0'..='\u{2ff}').filter(|&c| !"RBrb".contains(c)) {
        for row in [format!("{other}"), format!("{}{other}RB", "RB".repeat(40))] {
            assert!(alice_wins(&row).is_err() && winning_pair(&row).is_err(), "{row:?}");
        }
    }
}

#[test]
fn a_row_may_be_empty_or_in_either_letter_case() {
    assert_eq!(alice_wins("rBRbrBRbrBrbRRbb"), alice_wins("RBRBRBRBRBRBRRBB"));
    assert_eq!(alice_wins(""), Ok(false));
}
