//! Codeforces 1704F, Colouring Game: <https://codeforces.com/problemset/problem/1704/F>
//!
//! # Rules
//!
//! The cells of a row are red or blue. Alice starts: she paints two neighbouring cells white, at
//! least one of them red. The other may be of any colour, also white already. Bob does the same
//! with blue. A player with no move loses.
//!
//! An input has up to 10,000 rows, of 2 or more cells each and 500,000 in all. It gets one second.
//!
//! # Example
//!
//! In `RBRB` Alice paints the middle two cells and leaves `R..B`. Bob paints his last cell and the
//! white one beside it, Alice does the same with hers, and Bob has no move. So Alice wins. In `BRB`
//! her first move uses up her only cell, Bob paints his other one, and he wins.
//!
//! # Hints
//!
//! 1. What does a move cost each colour? Which moves does a player like best?
//! 2. When those moves are all that matters, the row falls into parts that do not touch each other.
//!    Work out the short parts with a program, and look at the results.
//!
//! # Solution
//!
//! The colour with more cells wins. On a tie, both players paint only red-blue pairs, so each run
//! of alternating cells is a game of its own (Dawson's Kayles). Alice then wins exactly when the
//! xor of the runs' Grundy values is not zero.
//!
//! # Why it is right
//!
//! A row of one cell has no pair, so Bob wins it. In a longer row every cell has a neighbour, so a
//! player can move as long as their colour is left.
//!
//! Call a red cell beside a blue one a *mixed pair*. Painting one costs each colour a cell; any
//! other move costs only the mover's colour. Cells only turn white and never move, so painting
//! never creates a mixed pair: once they are gone, they are gone for good.
//!
//! **1. A lead wins, whoever is to move.** Say red has more cells. Bob's moves never shrink that
//! lead, and Alice keeps it by taking mixed pairs while there are any. After that, if no blue is
//! left, any move of hers wins. Otherwise, walk from a red cell towards a blue one. The first cell
//! that is not red cannot be blue, as that would be a mixed pair, so it is white. Alice paints it
//! and the red cell before it, which costs her one cell, and Bob's answer costs him at least one.
//! So red leads at each of her turns, and she always has a move. The same holds for blue.
//!
//! **2. A tie is a race for mixed pairs.** Any other move hands over the lead, so whoever first
//! finds no mixed pair loses. Cut the row between every two equal neighbours. The pieces are its
//! *alternating runs*: `BRRBRB` has `BR` and `RBRB`. The mixed pairs are just the neighbours inside
//! a run, so colours no longer matter, only lengths. A move takes two neighbours out of a run of n
//! cells, and leaves runs of i and n − 2 − i.
//!
//! **3. One number sums up each run.** The *mex* of a set is the least of 0, 1, 2, … that it
//! lacks. A position's *Grundy value* is the mex of the values that one move can reach. So from 0
//! no move reaches 0, and from any other value some move does: the player at 0 loses, as the other
//! returns to 0 until no move is left.
//!
//! Several runs together have the xor of their values (the Sprague–Grundy theorem). A move changes
//! one run's value, so it changes the xor. And any smaller xor can be reached: take the highest bit
//! that must change, and a run whose value has that bit. The value that this run needs is smaller
//! than its own, and by the mex a run can move to every smaller value. So a run of n cells has
//!
//! G(n) = mex { G(i) xor G(n − 2 − i) : 0 ≤ i ≤ n − 2 }.
//!
//! | n | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 |
//! |---|---|---|---|---|---|---|---|---|---|---|----|
//! | G | 0 | 0 | 1 | 1 | 2 | 0 | 3 | 1 | 1 | 0 | 3  |
//!
//! A run of 4, for one, can become 0 and 2 (value 1) or 1 and 1 (value 0), so G(4) = 2. `BRRBRB` is
//! a tie with G(2) xor G(4) = 3, so Alice wins. She paints the two middle cells and leaves
//! `BR..RB`, whose xor is 0: Bob takes one pair, and she takes the last.
//!
//! **4. G has period 34 from n = 53 on.** The recurrence takes n steps for G(n), so some 10¹¹ in
//! all to reach 500,000. Games like this one often repeat, so print the first values and look,
//! trying one line width after another. At 34 the columns settle, and G(52) is the last value to
//! differ from the one below it:
//!
//! ```text
//! n =   0 to  33:  0011203110332240522330113021104527
//! n =  34 to  67:  4011203110332244552330113021104537
//! n =  68 to 101:  4811203110332244559330113021104537
//! n = 102 to 135:  4811203110332244559330113021104537
//! ```
//!
//! To see that this never ends, compare the moves in runs of n and n + 34, where all shorter runs
//! from 53 on are known to repeat. A move in the longer run leaves two pieces with n + 34 − 2 cells
//! together. If that is at least 2·(53 + 34), one piece can lose 34 cells and still have 53, so it
//! keeps its value, and the result is a move in the run of n. In the same way each move in the run
//! of n has a piece of 53 or more, which can gain 34. So both runs reach the same values, and have
//! the same mex. The condition was n ≥ 2·53 + 34 + 2 = 142, which leaves only 53 ≤ n < 142 to
//! check, as the tests do. This is the Guy–Smith theorem.
//!
//! # Complexity
//!
//! O(n) time. [`alice_wins`] runs a tuned form of the code below, `row_game/tally.rs`, in O(1)
//! extra memory.

use crate::Error;
use std::sync::LazyLock;

const PERIOD: usize = 34;
const PERIOD_START: usize = 53;

/// G(n) is the least value that no move in a run of n cells reaches.
static G: LazyLock<Vec<usize>> = LazyLock::new(|| {
    let mut g = vec![0, 0];
    for n in 2..PERIOD_START + PERIOD {
        let reached: Vec<usize> = (0..=n - 2).map(|i| g[i] ^ g[n - 2 - i]).collect();
        g.extend((0..).find(|value| !reached.contains(value)));
    }
    g
});

/// From `PERIOD_START` on, the values repeat.
pub(crate) fn grundy(n: usize) -> usize {
    G[if n < PERIOD_START { n } else { PERIOD_START + (n - PERIOD_START) % PERIOD }]
}

pub(crate) fn runs(row: &[u8]) -> impl Iterator<Item = &[u8]> {
    row.chunk_by(|left, right| left != right)
}

pub(crate) fn xor_of_runs(row: &[u8]) -> usize {
    runs(row).fold(0, |xor, run| xor ^ grundy(run.len()))
}

pub(crate) fn count(row: &[u8], colour: u8) -> usize {
    row.iter().filter(|&&cell| cell == colour).count()
}

pub(crate) fn is_won_by_alice(row: &[u8]) -> bool {
    let (reds, blues) = (count(row, b'R'), count(row, b'B'));
    row.len() > 1 && (reds > blues || (reds == blues && xor_of_runs(row) != 0))
}

// Submissions end here. The code above may use only `std`.

pub(crate) mod tally;

/// Whether Alice wins on `row`, a string of `R` and `B` in either letter case.
///
/// # Errors
///
/// If the row holds any other character.
///
/// ```
/// use contest_solutions::alice_wins;
///
/// assert_eq!(alice_wins("RBRBRB"), Ok(true));
/// assert_eq!(alice_wins("RBBR"), Ok(false));
/// assert!(alice_wins("RGB").is_err());
/// ```
pub fn alice_wins(row: &str) -> Result<bool, Error> {
    check_cells(row)?;
    let mut tally = tally::Tally::default();
    tally.extend(row.as_bytes());
    Ok(tally.alice_wins())
}

/// A winning first move for Alice, as the index from 0 of its left cell, or `None` if Bob wins.
///
/// # Errors
///
/// As for [`alice_wins`].
///
/// ```
/// use contest_solutions::winning_pair;
///
/// assert_eq!(winning_pair("RRB"), Ok(Some(1))); // Painting the two red cells would lose.
/// assert_eq!(winning_pair("BRB"), Ok(None));
/// ```
pub fn winning_pair(row: &str) -> Result<Option<usize>, Error> {
    check_cells(row)?;
    let row = &row.as_bytes().to_ascii_uppercase();
    if !is_won_by_alice(row) {
        return Ok(None);
    }
    // With a lead any mixed pair wins, and in a row that is all red any move does.
    if count(row, b'R') > count(row, b'B') {
        return Ok(Some(first_mixed_pair(row).unwrap_or(0)));
    }
    Ok(pair_leaving_zero(runs(row).map(<[u8]>::len), xor_of_runs(row)))
}

pub(crate) fn first_mixed_pair(row: &[u8]) -> Option<usize> {
    row.windows(2).position(|pair| pair[0] != pair[1])
}

/// The value of each move in a run of n cells, from left to right.
pub(crate) fn values_of_moves(n: usize) -> impl Iterator<Item = usize> {
    (2..=n).map(move |end| grundy(end - 2) ^ grundy(n - end))
}

/// The first pair that brings the `xor` of runs of these lengths to zero.
pub(crate) fn pair_leaving_zero(lengths: impl Iterator<Item = usize>, xor: usize) -> Option<usize> {
    let mut start = 0;
    for n in lengths {
        let other_runs = xor ^ grundy(n);
        if let Some(i) = values_of_moves(n).position(|value| value == other_runs) {
            return Some(start + i);
        }
        start += n;
    }
    None
}

pub(crate) fn check_cells(row: &str) -> Result<(), Error> {
    if tally::are_cells(row.as_bytes()) {
        return Ok(());
    }
    let at = row.bytes().take_while(|&byte| tally::are_cells(&[byte])).count();
    Err(Error::foreign_letter(format!("R or B in cell {}", at + 1), &row[at..]))
}
