//! A case of any of the three problems, and what the library says about it.

use crate::cases::{LevelOrder, deck_input, rows_input, tree_input};
use contest_solutions::{alice_wins, explain, is_reachable, second_player_wins};

const VALID: &str = "the judge's own cases are valid";

#[derive(Clone)]
pub enum Case {
    Row(String),
    Tree(LevelOrder, u32),
    Deck(Vec<u32>),
}

impl Case {
    /// Cells, nodes or cards.
    pub fn size(&self) -> usize {
        match self {
            Self::Row(row) => row.len(),
            Self::Tree(tree, _) => tree.iter().flatten().count(),
            Self::Deck(deck) => deck.len(),
        }
    }

    pub fn verdict(&self) -> &'static str {
        let (yes, [no_word, yes_word]) = match self {
            Self::Row(row) => (alice_wins(row), ["Bob", "Alice"]),
            Self::Tree(tree, x) => (second_player_wins(tree, *x), ["false", "true"]),
            Self::Deck(deck) => (is_reachable(deck), ["Impossible", "Possible"]),
        };
        if yes.expect(VALID) { yes_word } else { no_word }
    }

    pub fn explanation(&self) -> Vec<String> {
        let lines = match self {
            Self::Row(row) => explain::row(row),
            Self::Tree(tree, x) => explain::tree(tree, *x),
            Self::Deck(deck) => explain::deck(deck),
        };
        lines.expect(VALID)
    }
}

/// Cases of one problem, as one input in judge format.
pub fn input_of(cases: &[Case]) -> String {
    let (mut rows, mut text) = (Vec::new(), String::new());
    for case in cases {
        match case {
            Case::Row(row) => rows.push(row.clone()),
            Case::Tree(tree, x) => text += &tree_input(tree, *x),
            Case::Deck(deck) => text += &deck_input(deck),
        }
    }
    if rows.is_empty() { text } else { rows_input(&rows) }
}
