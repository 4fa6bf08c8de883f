//! The cases to run, all within the judges' limits. They come in order of size, so that the first
//! to fail is about the smallest that does.

use crate::case::Case;
use crate::cases::*;
use crate::random::Random;
use contest_solutions::input::{DECK, Reader, TREE, decode, number};
use itertools::{Itertools, chain, iproduct};
use proconio::read_value;

/// Codeforces' limits on t and on the sum of n, which also suit the other two.
pub const MOST_CASES: usize = 10_000;
pub const MOST_CELLS: usize = 500_000;

/// The shortest run with each Grundy value that a run can have, except 0.
const SHORTEST_RUNS: [usize; 8] = [2, 4, 6, 14, 16, 33, 69, 86];

pub fn groups(problem: &str) -> Vec<(String, Vec<Case>)> {
    let random = &mut Random(1704);
    let (unit, [small, official, mut seeded]) = match problem {
        "cf1704f" => ("cells", rows(random)),
        "lc1145" => ("nodes", trees(random)),
        _ => ("cards", decks(random)),
    };
    let largest = |cases: &[Case]| cases.iter().map(Case::size).max().unwrap_or(0);
    seeded.sort_by_key(Case::size);
    // Leftovers of a long case can spoil a shorter one. Here too the tiny cases get the first try.
    let mut mixed = Vec::new();
    for (most, count) in [(4, MOST_CASES / 20), (6, MOST_CASES / 5), (300, MOST_CASES)] {
        let pool = chain(&small, &seeded).filter(|case| case.size() <= most).collect_vec();
        mixed.resize_with(count, || random.pick(&pool).clone());
    }
    let mut groups = vec![
        (format!("every case of up to {} {unit}", largest(&small)), small),
        ("the official examples".to_owned(), official),
    ];
    for band in seeded.chunk_by(|a, b| a.size().max(10).ilog10() == b.size().max(10).ilog10()) {
        groups.push((format!("seeded cases of up to {} {unit}", largest(band)), band.to_vec()));
    }
    groups.push((MIXED.to_owned(), mixed));
    groups
}

pub const MIXED: &str = "long and short cases mixed";

fn rows(random: &mut Random) -> [Vec<Case>; 3] {
    let mut seeded = Vec::new();
    // Whole periods past the usual sizes of a table, then a few runs past 2^15, 2^16 and 10^5.
    let periods = [520, 1030, 2050, 5010].into_iter().flat_map(|start| start..start + 34);
    for length in chain(13..=340, periods) {
        seeded.extend([tie_with_runs(&[length]), balanced(length)]);
    }
    seeded.extend(chain(10_010..10_044, [32_770, 65_540, 65_551, 100_013, 131_080]).map(balanced));
    // Every xor, and leads at which narrow integers wrap around.
    seeded.extend(SHORTEST_RUNS.into_iter().powerset().skip(1).map(|runs| tie_with_runs(&runs)));
    for lead in [127, 128, 255, 256, 257, 32_768, 65_536] {
        seeded.extend(["R".repeat(lead), format!("RB{}", "B".repeat(lead))]);
    }
    for cells in (13..100).chain([500, 1000, 50_000]) {
        seeded.extend([shuffled_tie(random, cells), random_row(random, cells)]);
    }
    seeded.extend((0..100).map(|_| tie_with_long_runs(random)));
    let half = MOST_CELLS / 2;
    seeded.extend([
        tie_with_runs(&[MOST_CELLS]),
        balanced(MOST_CELLS - 100),
        tie_with_runs(&vec![2; half]),
        tie_with_runs(&vec![2; half - 1]),
        shuffled_tie(random, MOST_CELLS),
        "B".repeat(half - 1) + &"R".repeat(half + 1),
        "R".repeat(half - 1) + &"B".repeat(half),
        "R".repeat(MOST_CELLS),
    ]);
    let official = official(include_bytes!("../../samples/cf1704f/official.in"), 1, |input| {
        read_value!(from &mut *input, with number("n")).ok()?;
        input.token("the row").ok().map(|row| Case::Row(row.to_owned()))
    });
    let small = all_rows(12).filter(|row| row.len() > 1);
    [small.map(Case::Row).collect(), official, seeded.into_iter().map(Case::Row).collect()]
}

/// A long run beside a short one of equal value. Bob wins, and any wrong value makes it Alice.
fn balanced(length: usize) -> String {
    let pairs = SHORTEST_RUNS.iter().map(|&short| tie_with_runs(&[length, short]));
    let mut rows = chain(pairs, [tie_with_runs(&[length])]);
    rows.find(|row| contest_solutions::alice_wins(row) == Ok(false)).expect("a run of each value")
}

fn trees(random: &mut Random) -> [Vec<Case>; 3] {
    let shapes = (1..=9).step_by(2).flat_map(|nodes| all_trees(random, nodes)).collect_vec();
    let with_each_x = |tree: &LevelOrder| {
        tree.iter().flatten().map(|&x| Case::Tree(tree.clone(), x)).collect_vec()
    };
    let mut seeded = Vec::new();
    // Each region wins by one node and misses by one, with the rest split in three ways.
    for (half, region, spare, is_thin) in iproduct!(5..50, 0..3, 0..2, [false, true]) {
        let rest = half - spare;
        for share in [0, random.below(rest), rest] {
            let mut sizes = [half + spare, share, rest - share];
            sizes.rotate_right(region);
            let (tree, x) = tree_with_regions(random, sizes, is_thin);
            seeded.push(Case::Tree(tree, x));
        }
    }
    seeded.extend((11..100).step_by(8).flat_map(|nodes| with_each_x(&random_tree(random, nodes))));
    let official = official(include_bytes!("../../samples/lc1145/official.in"), 0, |input| {
        proconio::input! { from input, tree: with TREE, _: with number("n"), x: with number("x") }
        Some(Case::Tree(tree.ok()?, x.ok()?))
    });
    [shapes.iter().flat_map(with_each_x).collect(), official, seeded]
}

fn decks(random: &mut Random) -> [Vec<Case>; 3] {
    let mut seeded = Vec::new();
    for pairs in 4..=100_usize {
        let need = pairs.div_ceil(2);
        let mut counts = vec![need - 1, need, need + 1];
        if pairs <= 8 || pairs >= 99 {
            counts = [counts.repeat(6), vec![0, pairs]].concat();
            seeded.push((1..=2 * pairs as u32).collect());
        }
        seeded.extend(counts.into_iter().map(|count| deck_with_low_cards(random, pairs, count)));
    }
    let official = official(include_bytes!("../../samples/srm641/official.in"), 0, |input| {
        read_value!(from input, with DECK).ok().map(Case::Deck)
    });
    let small = all_decks(6).filter(|deck| deck.len() > 2);
    [small.map(Case::Deck).collect(), official, seeded.into_iter().map(Case::Deck).collect()]
}

/// The cases of a sample, after `skipped` lines.
fn official(file: &[u8], skipped: usize, read: fn(&mut Reader) -> Option<Case>) -> Vec<Case> {
    let text = decode(file).expect("a sample is text").lines().skip(skipped).join("\n");
    let mut input = Reader(&text);
    std::iter::from_fn(|| read(&mut input)).collect()
}
