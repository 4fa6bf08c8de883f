//! The kinds of group that the problems share.

use crate::common::cases::Draw;
use crate::spec::{Case, Group, Problem, Purpose, VALID};
use contest_solutions::cli::input::decode;
use fastrand::Rng;
use itertools::Itertools;

/// The seed of all random cases. It is fixed, so that a failure repeats.
pub const SEED: u64 = 1704;

pub fn named(name: &str, cases: Vec<Case>) -> Group {
    Group { name: name.to_owned(), cases, purpose: Purpose::NewCases }
}

pub fn official(problem: &Problem, sample: &[u8]) -> Group {
    let (cases, _) = problem.read_any_form(&decode(sample).expect(VALID)).expect(VALID);
    named("the official examples", cases)
}

pub fn seeded(problem: &Problem, mut cases: Vec<Case>) -> Group {
    cases.sort_by_key(|case| case.size);
    let largest = cases.last().map_or(0, |case| case.size);
    named(&format!("seeded cases of up to {largest} {}", problem.unit), cases)
}

/// A group of long and short cases mixed, since what a long one leaves behind can spoil a shorter
/// one. Here too the tiny cases go first.
pub fn mixed(random: &mut Rng, groups: &[Group], count: usize) -> Group {
    let mut cases = Vec::new();
    for (most, until) in [(4, count / 20), (6, count / 5), (300, count)] {
        let earlier = groups.iter().flat_map(|group| &group.cases);
        let pool = earlier.filter(|case| case.size <= most).collect_vec();
        cases.resize_with(until, || random.pick(&pool).clone());
    }
    Group { name: "long and short cases mixed".to_owned(), cases, purpose: Purpose::Leftovers }
}
