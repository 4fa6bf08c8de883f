//! Exhaustive and random cases of the three problems, and their judge formats.

use fastrand::Rng;
use itertools::Itertools;
use std::collections::VecDeque;

pub type LevelOrder = Vec<Option<u32>>;

pub trait Draw {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T;
    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T>;
}

impl Draw for Rng {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *self.choice(options).expect("there are options")
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        self.shuffle(&mut items);
        items
    }
}

pub fn all_rows(most_cells: usize) -> impl Iterator<Item = String> {
    (1..=most_cells)
        .flat_map(|cells| vec![['R', 'B']; cells].into_iter().multi_cartesian_product())
        .map(String::from_iter)
}

pub fn random_row(random: &mut Rng, cells: usize) -> String {
    (0..cells).map(|_| random.pick(&['R', 'B'])).collect()
}

pub fn shuffled_tie(random: &mut Rng, cells: usize) -> String {
    String::from_iter(random.shuffled("RB".chars().cycle().take(cells)))
}

/// A tied row whose alternating runs have these lengths, then only runs of one cell, or an even
/// number of runs of two. Neither changes the xor.
pub fn tie_with_runs(lengths: &[usize]) -> String {
    let (mut row, mut red_lead) = (String::new(), 0_isize);
    for &length in lengths {
        let (colours, lead) = if row.ends_with('B') { ("BR", -1) } else { ("RB", 1) };
        row += &colours.repeat(length.div_ceil(2))[..length];
        red_lead += if length % 2 == 1 { lead } else { 0 };
    }
    let (last, other, lead) =
        if row.ends_with('B') { ("B", "R", -red_lead) } else { ("R", "B", red_lead) };
    if lead <= 0 {
        return row + &last.repeat(lead.unsigned_abs());
    }
    format!("{row}{last}{}{last}", other.repeat(lead.unsigned_abs() + 2))
}

pub fn tie_with_long_runs(random: &mut Rng) -> String {
    let lengths = (0..=random.usize(..5)).map(|_| 1 + random.usize(..700)).collect_vec();
    tie_with_runs(&lengths)
}

/// Every tree shape of exactly `nodes` nodes, with shuffled values.
pub fn all_trees(random: &mut Rng, nodes: usize) -> Vec<LevelOrder> {
    // Choose the places of all nodes but the root. The first k nodes open places 1 to 2k.
    let shapes = (1..2 * nodes).combinations(nodes - 1);
    shapes
        .filter(|places| places.iter().zip(1..).all(|(&place, earlier)| place <= 2 * earlier))
        .map(|places| fill_places(random, &places))
        .collect()
}

pub fn random_tree(random: &mut Rng, nodes: usize) -> LevelOrder {
    let longest_step = 2 + random.usize(..3);
    let places = (1..nodes).scan(0, |place, earlier| {
        *place = (*place + 1 + random.usize(..longest_step)).min(2 * earlier);
        Some(*place)
    });
    let places = places.collect_vec();
    fill_places(random, &places)
}

fn fill_places(random: &mut Rng, below_root: &[usize]) -> LevelOrder {
    with_values(below_root, random.shuffled(1..=below_root.len() as u32 + 1))
}

fn with_values(below_root: &[usize], values: impl IntoIterator<Item = u32>) -> LevelOrder {
    let mut level_order = vec![None; below_root.last().unwrap_or(&0) + 1];
    for (&place, value) in [0].iter().chain(below_root).zip(values) {
        level_order[place] = Some(value);
    }
    level_order
}

/// A tree with shuffled values, and an x with this many nodes to its left, its right and above it.
pub fn tree_with_regions(random: &mut Rng, sizes: [usize; 3], is_thin: bool) -> (LevelOrder, u32) {
    let [left, right, above] = sizes;
    let values = random.shuffled(1..=(left + right + above + 1) as u32);
    // The k-th node to grow has its children in places 2k + 1 and 2k + 2. x grows last of its part.
    let (mut node_at, mut grown) = (vec![None; 2 * values.len() + 1], 0);
    for (top, count) in [(0, above + 1), (2 * above + 1, left), (2 * above + 2, right)] {
        let mut open = vec![top];
        for node in grown..grown + count {
            node_at[open.swap_remove(random.usize(..open.len()))] = Some(node);
            open.retain(|_| !is_thin);
            open.extend([2 * node + 1, 2 * node + 2]);
        }
        grown += count;
    }
    let (mut level_order, mut waiting) = (Vec::new(), VecDeque::from([0]));
    while let Some(place) = waiting.pop_front() {
        level_order.push(node_at[place].map(|node| values[node]));
        waiting.extend(node_at[place].iter().flat_map(|node| [2 * node + 1, 2 * node + 2]));
    }
    while level_order.pop_if(|entry| entry.is_none()).is_some() {}
    (level_order, values[above])
}

/// The shapes that a problem setter writes first, with their values in level order: the complete
/// tree, a chain to each side, and a zigzag.
pub fn extreme_trees(nodes: usize) -> [LevelOrder; 4] {
    // The place of each node but the root, which is node 0. Node k opens places 2k + 1 and 2k + 2.
    let shapes: [fn(usize) -> usize; 4] = [|k| k, |k| 2 * k - 1, |k| 2 * k, |k| 2 * k - k % 2];
    shapes.map(|place_of| with_values(&(1..nodes).map(place_of).collect_vec(), 1..))
}

/// A tree of the same shape as `tree`, with shuffled values.
pub fn relabelled(random: &mut Rng, tree: &[Option<u32>]) -> LevelOrder {
    fill_places(random, &tree.iter().positions(Option::is_some).skip(1).collect_vec())
}

pub fn all_decks(most_cards: u32) -> impl Iterator<Item = Vec<u32>> {
    (2..=most_cards).step_by(2).flat_map(|cards| (1..=cards).permutations(cards as usize))
}

/// A deck with this many low cards at the indices 0, 2, 4 and so on.
pub fn deck_with_low_cards(random: &mut Rng, pairs: usize, count: usize) -> Vec<u32> {
    let [low, high] =
        [0, pairs as u32].map(|below| random.shuffled(below + 1..=below + pairs as u32));
    let top_pile = random.shuffled([&low[..count], &high[count..]].concat());
    top_pile
        .into_iter()
        .interleave(random.shuffled([&low[count..], &high[..count]].concat()))
        .collect()
}

pub fn tree_input(level_order: &[Option<u32>], x: u32) -> String {
    let mut entries =
        level_order.iter().map(|entry| entry.map_or("null".into(), |n| n.to_string()));
    format!("[{}]\n{}\n{x}\n", entries.join(","), level_order.iter().flatten().count())
}

pub fn deck_input(deck: &[u32]) -> String {
    format!("{{{}}}\n", deck.iter().join(","))
}
