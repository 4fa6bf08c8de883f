//! What sets each binary apart from the others, beside its solution.

use super::explain;
use super::input::{Format, Layout, Reader, read_deck, read_row, read_tree_and_x};
use super::submission::{self, Submission};
use crate::Error;

/// A binary's words, its input, and what its flags print.
pub struct Binary {
    /// The name of the binary's file.
    pub name: &'static str,
    /// The problem's name at its judge.
    pub(super) title: &'static str,
    /// What to type, as the end of a sentence.
    pub(super) input: &'static str,
    /// A whole input, on one line.
    pub(super) example: &'static str,
    /// How the problem's cases and verdicts are written.
    pub format: Format,
    /// Reads one case, and gives the lines to print under its verdict.
    pub explain: fn(&mut Reader) -> Result<Vec<String>, Error>,
    /// Reads one case, and gives just the line that shows a way to win, if there is one.
    pub witness: fn(&mut Reader) -> Result<Option<String>, Error>,
    /// The files that `--submission` can print. The first is the default.
    pub(super) submissions: &'static [Submission],
}

/// The binary for Codeforces 1704F.
pub const CF1704F: Binary = Binary {
    name: "cf1704f",
    title: "Codeforces 1704F, Colouring Game",
    input: "rows of R and B, alone or as on Codeforces: t, then each n and row",
    example: "2 3 BRB 6 RBRBRB",
    format: Format { layout: Layout::Rows, verdicts: ["Alice", "Bob"] },
    explain: |input| explain::row(read_row(input)?),
    witness: |input| explain::row_witness(read_row(input)?),
    submissions: &[submission::CF1704F, submission::CF1704F_PLAIN],
};

/// The binary for LeetCode 1145.
pub const LC1145: Binary = Binary {
    name: "lc1145",
    title: "LeetCode 1145, Binary Tree Coloring Game",
    input: "trees in level order, such as [1,null,2,3], each followed by n and x",
    example: "root = [1,2,3], n = 3, x = 2",
    format: Format { layout: Layout::Trees, verdicts: ["true", "false"] },
    explain: |input| read_tree_and_x(input).and_then(|(tree, x)| explain::tree(&tree, x)),
    witness: |input| read_tree_and_x(input).and_then(|(tree, x)| explain::tree_witness(&tree, x)),
    submissions: &[submission::LC1145],
};

/// The binary for TopCoder ShufflingCardsDiv2.
pub const SRM641: Binary = Binary {
    name: "srm641",
    title: "TopCoder SRM 641, ShufflingCardsDiv2",
    input: "decks of the cards 1 to 2N in any order, such as {1,3,2,4}",
    example: "{4,3,2,1} {1,3,2,4}",
    format: Format { layout: Layout::Decks, verdicts: ["Possible", "Impossible"] },
    explain: |input| explain::deck(&read_deck(input)?),
    witness: |input| explain::deck_witness(&read_deck(input)?),
    submissions: &[submission::SRM641, submission::SRM641_CPP],
};
