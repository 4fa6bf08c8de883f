//! LeetCode 1145, Binary Tree Coloring Game:
//! <https://leetcode.com/problems/binary-tree-coloring-game/>
//!
//! # Rules
//!
//! The first player colours node x of a binary tree, and the second any other node. Then they take
//! turns to colour a free neighbour of a node of their own, passing only when there is none. More
//! nodes wins. The n nodes have the values 1 to n, where n is odd and below 100.
//!
//! Given the tree, n and x, can the second player force a win?
//!
//! # Example
//!
//! ```text
//!         .-------1---.
//!     .---2---.     .-3-.
//!   .-4-.  .--5--.  6   7
//!   8   9  10   11
//! ```
//!
//! With x = 3 the second player can take node 2, and then its six descendants, which the first
//! player cannot reach. That is 7 of the 11 nodes, so the answer is `true`. In the tree of just the
//! nodes 1, 2 and 3, with x = 1, the first player gets two of them, and the answer is `false`.
//!
//! # Hints
//!
//! 1. Once both have started, which nodes can the second player never reach?
//! 2. Is it ever better to start far from x than nearer to it?
//!
//! # Solution
//!
//! Removing x leaves up to three regions: its left subtree, its right subtree and the rest. The
//! second player can claim one whole region and no more, so wins exactly when one holds more than
//! half of the nodes.
//!
//! # Why it is right
//!
//! Every path between two regions runs through x. So the second player never leaves the region
//! they start in, and in time the first player colours x and both other regions: without a region
//! of more than half, the second player cannot win. With one, they start on its neighbour of x.
//! That is the first player's only way in, so the whole region becomes theirs.
//!
//! In the example a win needs 6 of the 11 nodes. With x = 3 the regions are {6}, {7} and the 8
//! nodes above, so node 1 wins by even more than node 2. With x = 2 they have 3, 3 and 4 nodes, and
//! no reply wins.
//!
//! # The code
//!
//! LeetCode gives the tree as linked nodes. There one recursion is enough: it returns a subtree's
//! size, and on meeting x notes the sizes of its two subtrees. The region above is the rest, n − 1
//! − left − right. That is `count_nodes` in `submission/lc1145.rs`, which `lc1145 --submission`
//! prints. The code below finds the same sizes from the level order.
//!
//! # Complexity
//!
//! O(n) time and memory.

use crate::Error;
use crate::numbering::check_numbering;

/// More than half of the nodes, since a tie is no win.
pub(crate) fn size_needed(nodes: usize) -> usize {
    nodes / 2 + 1
}

/// Which region wins, if any, given the nodes left of x, right of x and above x.
pub(crate) fn winning_region(sizes: [usize; 3]) -> Option<usize> {
    let nodes = sizes.iter().sum::<usize>() + 1;
    sizes.iter().position(|&size| size >= size_needed(nodes))
}

// Submissions end here. The code above may use only `std`.

/// Where a node lies, seen from x. The order is that of every array of three in this module, so
/// `region as usize` is an index.
#[derive(Clone, Copy)]
pub(crate) enum Region {
    Left,
    Right,
    Above,
}

/// The nodes other than x, each with its region.
///
/// In level order each node, but no `null`, adds two places for its children to the end of the
/// list. Children lie in their parent's region unless that parent is x, so one pass labels every
/// place, with no tree to build and no recursion to overflow the stack.
pub(crate) fn regions(level_order: &[Option<u32>], x: u32) -> Vec<(u32, Region)> {
    let mut labelled = Vec::new();
    let mut places = vec![Region::Above];
    for (place, &entry) in level_order.iter().enumerate() {
        if entry == Some(x) {
            places.extend([Region::Left, Region::Right]);
        } else if let Some(node) = entry {
            labelled.push((node, places[place]));
            places.extend([places[place]; 2]);
        }
    }
    labelled
}

/// The number of nodes in each region.
pub(crate) fn region_sizes(level_order: &[Option<u32>], x: u32) -> [usize; 3] {
    let mut sizes = [0; 3];
    for (_, region) in regions(level_order, x) {
        sizes[region as usize] += 1;
    }
    sizes
}

/// Whether the second player can force a win once the first has coloured node `x`.
///
/// The tree is given as LeetCode writes it: in level order, with `None` for a missing child and no
/// entries for the children of a `None`. Trailing `None`s make no difference.
///
/// # Errors
///
/// If the values are not 1 to n, each once, if a node has no parent, or if `x` is not in the tree.
///
/// ```
/// use contest_solutions::second_player_wins;
///
/// let chain = [Some(1), None, Some(2), Some(3)];
/// assert_eq!(second_player_wins(&chain, 1), Ok(true));
/// assert_eq!(second_player_wins(&chain, 2), Ok(false));
/// assert!(second_player_wins(&chain, 4).is_err());
/// ```
pub fn second_player_wins(level_order: &[Option<u32>], x: u32) -> Result<bool, Error> {
    Ok(winning_reply(level_order, x)?.is_some())
}

/// A node with which the second player wins, or `None` if there is none.
///
/// It is always a neighbour of `x`.
///
/// # Errors
///
/// As for [`second_player_wins`].
///
/// ```
/// use contest_solutions::winning_reply;
///
/// assert_eq!(winning_reply(&[Some(1), Some(2), Some(3)], 2), Ok(Some(1)));
/// assert_eq!(winning_reply(&[Some(1), Some(2), Some(3)], 1), Ok(None));
/// ```
pub fn winning_reply(level_order: &[Option<u32>], x: u32) -> Result<Option<u32>, Error> {
    check_tree(level_order)?;
    let Some(neighbours) = neighbours(level_order, x) else {
        return Err(Error::new(format!("expected x to be a node of the tree, found {x}")));
    };
    Ok(winning_region(region_sizes(level_order, x)).and_then(|region| neighbours[region]))
}

/// The left child, right child and parent of `node`, or `None` if it is not in the tree.
pub(crate) fn neighbours(level_order: &[Option<u32>], node: u32) -> Option<[Option<u32>; 3]> {
    // Counted from 0, the k-th node has its children in places 2k + 1 and 2k + 2.
    let place = level_order.iter().position(|&entry| entry == Some(node))?;
    let rank = level_order[..place].iter().flatten().count();
    let child = |side| level_order.get(2 * rank + side).copied().flatten();
    let parent = place.checked_sub(1).and_then(|p| level_order.iter().flatten().nth(p / 2));
    Some([child(1), child(2), parent.copied()])
}

fn check_tree(level_order: &[Option<u32>]) -> Result<(), Error> {
    let mut nodes = 0;
    for (place, &entry) in level_order.iter().enumerate() {
        let Some(node) = entry else { continue };
        if place > 2 * nodes {
            return Err(Error::new(format!("expected a parent for node {node}, found none")));
        }
        nodes += 1;
    }
    check_numbering("node", nodes, level_order.iter().flatten())
}
