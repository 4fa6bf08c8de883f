//! Codeforces 1704F.

use super::groups::{SEED, mixed, named, official, seeded};
use crate::common::cases::{all_rows, random_row, shuffled_tie, tie_with_long_runs, tie_with_runs};
use crate::spec::{Case, Group, Limits, MB, Problem, VALID};
use contest_solutions::cli::input::read_row;
use contest_solutions::{Error, alice_wins, cli};
use fastrand::Rng;
use itertools::{Itertools, chain, repeat_n};
use std::time::Duration;

/// The statement's limits on t and on the sum of n.
const MOST_ROWS: usize = 10_000;
const MOST_CELLS: usize = 500_000;

pub static CF1704F: Problem = Problem {
    binary: cli::CF1704F,
    limits: Limits {
        time: Duration::from_secs(1),
        memory: Some(256 * MB),
        runs_on_windows: true,
        stack: Some(256 * MB),
        source: Some(64 << 10),
        are_for_one_case: false,
    },
    unit: "cells",
    read: |input| case(read_row(input)?),
    example: "2 RB",
    allows: |cells| (2..=MOST_CELLS).contains(&cells),
    most_cases: MOST_ROWS,
    most_size: MOST_CELLS,
    groups,
};

fn case(row: &str) -> Result<Case, Error> {
    let text = format!("{}\n{}\n", row.len(), row.to_ascii_uppercase());
    Ok(Case { text: text.into(), size: row.len(), yes: alice_wins(row)? })
}

fn cases(rows: impl IntoIterator<Item = String>) -> Vec<Case> {
    rows.into_iter().map(|row| case(&row).expect(VALID)).collect()
}

fn groups() -> Vec<Group> {
    let random = &mut Rng::with_seed(SEED);
    let mut groups = vec![
        named("every row of up to 12 cells", cases(all_rows(12).filter(|row| row.len() > 1))),
        official(&CF1704F, include_bytes!("../../../samples/cf1704f/official.in")),
        seeded(&CF1704F, short_rows(random)),
    ];
    groups.push(mixed(random, &groups, MOST_ROWS));
    groups.push(seeded(&CF1704F, long_rows(random)));
    groups.push(named("an input full of long rows", full_of_long_rows()));
    groups.push(named("the longest input", longest_input(random)));
    groups
}

/// The shortest run with each Grundy value that a run can have, except 0.
const SHORTEST_RUNS: [usize; 8] = [2, 4, 6, 14, 16, 33, 69, 86];

fn short_rows(random: &mut Rng) -> Vec<Case> {
    let mut rows = Vec::new();
    // A table may end anywhere, so each length decides a row for Bob.
    for length in 13..=2100 {
        let row = balanced(length);
        rows.push(if length % 3 == 0 { row.chars().rev().collect() } else { row });
    }
    // Alone, most decide for Alice: the short ones, then whole periods past usual table sizes.
    let periods = [520, 1030, 2050].into_iter().flat_map(|start| start..start + 34);
    rows.extend(chain(13..=340, periods).map(|length| tie_with_runs(&[length])));
    // Every xor.
    rows.extend(SHORTEST_RUNS.into_iter().powerset().skip(1).map(|runs| tie_with_runs(&runs)));
    rows.extend([127, 128, 255, 256, 257].into_iter().flat_map(with_lead));
    for cells in (13..100).chain([500, 1000]) {
        rows.extend([shuffled_tie(random, cells), random_row(random, cells)]);
    }
    cases(rows)
}

fn long_rows(random: &mut Rng) -> Vec<Case> {
    let half = MOST_CELLS / 2;
    let mut rows = cases((0..100).map(|_| tie_with_long_runs(random)));
    // One more period, and a few long runs alone.
    rows.extend(cases(chain(table_ends(), 10_011..10_045).map(balanced)));
    rows.extend(cases((5010..5014).map(|length| tie_with_runs(&[length]))));
    rows.extend(cases([32_768, 65_536].into_iter().flat_map(with_lead)));
    rows.extend(cases([
        shuffled_tie(random, 50_000),
        random_row(random, 50_000),
        tie_with_runs(&[MOST_CELLS]),
        balanced(MOST_CELLS - 100),
        tie_with_runs(&vec![2; half]),
        tie_with_runs(&vec![2; half - 1]),
        shuffled_tie(random, MOST_CELLS),
        "B".repeat(half - 1) + &"R".repeat(half + 1),
        "R".repeat(half - 1) + &"B".repeat(half),
        "R".repeat(MOST_CELLS),
        "BR".repeat(half - 1) + "B",
        "B".repeat(half) + &"R".repeat(half),
    ]));
    rows
}

/// The run lengths around the round sizes at which people end a table, and at those sizes with the
/// usual 5 or 10 to spare. Each shorter length is tried anyway.
fn table_ends() -> impl Iterator<Item = usize> {
    let thousands = chain(3..=10, [15, 20, 25, 30, 40, 50, 100]).map(|count| 1000 * count);
    let sizes = chain!([2500], thousands, (12..=16).map(|power| 1 << power));
    let with_spare = [3005, 3010, 5005, 5010, 10_005, 10_010, 20_005, 50_005, 100_005];
    let around = sizes.flat_map(|size| [size - 1, size, size + 1]);
    chain!(around, with_spare, [60_000, 70_000, 80_000, 90_000])
}

/// As many ties of about 2,000 cells as one input may have, for a table that is rebuilt for each.
fn full_of_long_rows() -> Vec<Case> {
    cases((0..MOST_CELLS / 2000).map(|index| "BR".repeat(1000 - index % 17)))
}

/// All the rows and cells that one input may have, with as many digits of n as there can be.
fn longest_input(random: &mut Rng) -> Vec<Case> {
    let sizes = chain!(repeat_n(10, 5555), [50], repeat_n(100, 4444));
    cases(sizes.map(|cells| shuffled_tie(random, cells)))
}

/// A row for each colour, which leads by this much. Narrow integers wrap around at powers of two.
fn with_lead(lead: usize) -> [String; 2] {
    ["R".repeat(lead), format!("RB{}", "B".repeat(lead))]
}

/// A long run beside a short one of equal value. Bob wins, and any wrong value makes it Alice.
fn balanced(length: usize) -> String {
    let pairs = SHORTEST_RUNS.iter().map(|&short| tie_with_runs(&[length, short]));
    let mut rows = chain(pairs, [tie_with_runs(&[length])]);
    rows.find(|row| alice_wins(row) == Ok(false)).expect("a run of each value")
}
