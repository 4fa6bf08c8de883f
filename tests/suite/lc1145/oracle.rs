//! LeetCode 1145 against a search of the literal game.

use crate::common::cases::{all_trees, chain};
use contest_solutions::{second_player_wins, winning_reply};
use fastrand::Rng;
use std::collections::{HashMap, VecDeque};

/// A set of nodes, with a bit for each value.
type Nodes = u16;

struct Search {
    edges: Vec<Nodes>,
    /// By how many nodes the mover ends ahead, given their nodes and the opponent's.
    margins: HashMap<(Nodes, Nodes), i32>,
}

impl Search {
    fn new(level_order: &[Option<u32>]) -> Self {
        let mut entries = level_order.iter().copied();
        let mut waiting = VecDeque::from_iter(entries.next().unwrap());
        let mut edges = Vec::new();
        while let Some(parent) = waiting.pop_front() {
            for child in entries.by_ref().take(2).flatten() {
                edges.push((1 << parent) | (1 << child));
                waiting.push_back(child);
            }
        }
        Self { edges, margins: HashMap::new() }
    }

    fn moves(&self, own: Nodes, other: Nodes) -> Vec<Nodes> {
        let touching = self.edges.iter().filter(|&edge| edge & own != 0);
        touching.map(|edge| edge & !own & !other).filter(|&free| free != 0).collect()
    }

    fn margin(&mut self, own: Nodes, other: Nodes) -> i32 {
        if let Some(&known) = self.margins.get(&(own, other)) {
            return known;
        }
        let moves = self.moves(own, other).into_iter();
        let margin = match moves.map(|node| -self.margin(other, own | node)).max() {
            Some(best) => best,
            None if !self.moves(other, own).is_empty() => -self.margin(other, own), // A pass.
            None => own.count_ones() as i32 - other.count_ones() as i32,
        };
        self.margins.insert((own, other), margin);
        margin
    }

    fn reply_wins(&mut self, x: u32, y: u32) -> bool {
        x != y && self.margin(1 << x, 1 << y) < 0
    }
}

#[test]
fn verdict_and_reply_match_the_game_on_every_tree_of_up_to_9_nodes() {
    let random = &mut Rng::with_seed(1145);
    for (nodes, catalan) in (1..).zip([1, 2, 5, 14, 42, 132, 429, 1430, 4862]) {
        let trees = all_trees(random, nodes as usize);
        assert_eq!(trees.len(), catalan);
        for tree in trees {
            let mut search = Search::new(&tree);
            for x in 1..=nodes {
                let wins = (1..=nodes).any(|y| search.reply_wins(x, y));
                assert_eq!(second_player_wins(&tree, x), Ok(wins), "{tree:?}, x = {x}");
                let reply = winning_reply(&tree, x).unwrap();
                assert_eq!(reply.is_some(), wins, "{tree:?}, x = {x}");
                if let Some(y) = reply {
                    let beside_x = search.edges.contains(&((1 << x) | (1 << y)));
                    assert!(beside_x && search.reply_wins(x, y), "{tree:?}, x = {x}, y = {y}");
                }
            }
        }
    }
}

#[test]
fn only_the_middle_of_a_long_chain_is_safe() {
    let tree = chain(200_001);
    let replies = [100_000, 100_001, 100_002].map(|x| winning_reply(&tree, x).unwrap());
    assert_eq!(replies, [Some(100_001), None, Some(100_001)]);
}

#[test]
fn a_malformed_tree_is_an_error() {
    let malformed: [&[Option<u32>]; 7] = [
        &[],
        &[None],
        &[None, Some(1)],
        &[Some(1), None, None, Some(2)],
        &[Some(1), Some(1)],
        &[Some(1), Some(0)],
        &[Some(1), Some(u32::MAX)],
    ];
    for tree in malformed {
        assert!(second_player_wins(tree, 1).is_err(), "{tree:?}");
    }
    for x in [0, 2] {
        assert!(second_player_wins(&[Some(1)], x).is_err(), "x = {x}");
    }
}
