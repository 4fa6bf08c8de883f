//! LeetCode 1145.

use super::groups::{SEED, mixed, named, official, seeded};
use crate::common::cases::{
    Draw, LevelOrder, all_trees, extreme_trees, random_tree, relabelled, tree_input,
    tree_with_regions,
};
use crate::spec::{Case, Group, Limits, Problem, VALID};
use contest_solutions::cli::input::read_tree_and_x;
use contest_solutions::{Error, cli, second_player_wins};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::time::Duration;

pub static LC1145: Problem = Problem {
    binary: cli::LC1145,
    // LeetCode publishes none.
    limits: Limits {
        time: Duration::from_secs(5),
        memory: None,
        runs_on_windows: false,
        stack: None,
        source: None,
        are_for_one_case: false,
    },
    unit: "nodes",
    read: |input| read_tree_and_x(input).and_then(|(tree, x)| case(&tree, x)),
    example: "[1,2,3] 3 1",
    allows: |nodes| nodes % 2 == 1 && nodes <= 100,
    // Trying every reply takes quadratic time and is right, so a run must leave Python room for it.
    most_cases: 1000,
    most_size: 6000,
    groups,
};

fn case(tree: &[Option<u32>], x: u32) -> Result<Case, Error> {
    let yes = second_player_wins(tree, x)?;
    // LeetCode leaves out the nulls at the end.
    let used = tree.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    Ok(Case { text: tree_input(&tree[..used], x).into(), size: tree.iter().flatten().count(), yes })
}

fn with_each_x(tree: LevelOrder) -> Vec<Case> {
    tree.iter().flatten().map(|&x| case(&tree, x).expect(VALID)).collect()
}

fn groups() -> Vec<Group> {
    let random = &mut Rng::with_seed(SEED);
    let shapes = (1..=7).step_by(2).flat_map(|nodes| all_trees(random, nodes));
    let small = shapes.flat_map(with_each_x).collect();
    let mut larger = close_calls(random);
    let sizes = [9; 40].into_iter().chain([11, 15, 21, 33, 99]);
    larger.extend(sizes.flat_map(|nodes| with_each_x(random_tree(random, nodes))));
    larger.extend(extremes(random));
    let mut groups = vec![
        named("every shape of up to 7 nodes, with every x", small),
        official(&LC1145, include_bytes!("../../../samples/lc1145/official.in")),
        seeded(&LC1145, larger),
    ];
    groups.push(mixed(random, &groups, 1000));
    groups
}

/// Each extreme shape at every size, with x in the middle, and in turn at the top and at the end.
/// The largest get more places for x, and some sizes get shuffled values too.
fn extremes(random: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    for nodes in (9..=99).step_by(2) {
        let (middle, last) = (nodes / 2, nodes - 1);
        let ranks = match nodes {
            99 => vec![0, 1, 2, middle - 1, middle, middle + 1, last - 1, last],
            _ if nodes % 4 == 3 => vec![0, middle],
            _ => vec![middle, last],
        };
        let mut trees = extreme_trees(nodes).to_vec();
        if nodes % 9 == 0 {
            trees.extend(extreme_trees(nodes).map(|tree| relabelled(random, &tree)));
        }
        for tree in trees {
            let values = tree.iter().flatten().collect_vec();
            cases.extend(ranks.iter().map(|&rank| case(&tree, *values[rank]).expect(VALID)));
        }
    }
    cases
}

/// Cases in which each region wins by one node or misses by one, in a bushy tree and in a thin one.
fn close_calls(random: &mut Rng) -> Vec<Case> {
    let kinds = iproduct!(4..50, 0..3, 0..2, [false, true]);
    let close_call = |(half, region, spare, is_thin): (usize, usize, usize, bool)| {
        let rest = half - spare;
        let shares = [0, random.usize(..rest), rest];
        let share = random.pick(&shares);
        let mut sizes = [half + spare, share, rest - share];
        sizes.rotate_right(region);
        let (tree, x) = tree_with_regions(random, sizes, is_thin);
        case(&tree, x).expect(VALID)
    };
    kinds.map(close_call).collect_vec()
}
