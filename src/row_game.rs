//! Codeforces 1704F, Colouring Game: <https://codeforces.com/problemset/problem/1704/F>
//!
//! The colour with more cells wins. On a tie, each maximal alternating run is a game of Dawson's
//! Kayles, and Alice wins exactly when the xor of the runs' Grundy values is not zero.
//!
//! # Rules
//!
//! The cells of a row are red or blue. Alice starts: she paints two neighbouring cells white, at
//! least one of them red. Bob does the same with blue. A player with no move loses.
//!
//! # Why it is right
//!
//! Call a red cell beside a blue one a *mixed pair*. Painting one keeps the difference between
//! the colours; any other move costs only the mover's colour. A row of one cell has no pair at
//! all, so Bob wins it. In a longer row a player can move as long as their colour is left.
//!
//! **A lead wins, whoever is to move.** Say red leads. Bob's moves never shrink the lead, and
//! Alice keeps it by taking mixed pairs while there are any. Once they are gone, either no blue is
//! left and any move wins, or some red cell lies beside a white one. Painting those two costs her
//! one cell, and Bob's answer, with no mixed pair to take, costs him at least one. So red leads at
//! each of her turns, and she is never the one without a move. The same holds for blue.
//!
//! **A tie is an impartial game.** Any move but a mixed pair hands over the lead, so whoever first
//! finds no mixed pair loses. Mixed pairs lie inside maximal alternating runs, and taking one
//! splits its run in two. That is Dawson's Kayles: G(0) = G(1) = 0, and G(n) is the least value
//! missing from { G(i) xor G(n − 2 − i) }. By the Sprague–Grundy theorem the first player wins
//! exactly when the xor over the runs is not zero.
//!
//! **G has period 34 from n = 53 on.** A move takes two cells, so by the Guy–Smith theorem
//! G(n + 34) = G(n) holds for every n ≥ 53 once it holds for 53 ≤ n < 2·53 + 34 + 2. The tests
//! check that on the plain recurrence.
//!
//! # Why it is fast
//!
//! In a random row a run ends at every other cell, so a branch there is mispredicted half the
//! time. Instead, eight cells are loaded as one `u64`. `R` and `B` differ in bit 4, in either
//! letter case, and one multiplication gathers those eight bits in the top byte: the factor has a
//! bit for each cell, and no two partial products share a position, so nothing carries. That byte
//! and the colour of the cell before it select a summary of the eight cells, built at compile
//! time. The only branch left asks whether a run starts among them, which in a random row is so
//! 255 times in 256, and in an alternating row never.
//!
//! The row may arrive in pieces, so a judge's input passes through one small buffer and touches
//! few pages of memory.
//!
//! # Complexity
//!
//! O(n) time and O(1) extra memory.

use crate::Error;

const PERIOD: usize = 34;
const PERIOD_START: usize = 53;

/// The Grundy values of Dawson's Kayles, up to the end of their first period.
const GRUNDY: [u8; PERIOD_START + PERIOD] = {
    let mut table = [0; PERIOD_START + PERIOD];
    let mut length = 2;
    while length < table.len() {
        let mut reachable = 0u32;
        let mut left = 0;
        while left <= length - 2 {
            reachable |= 1 << (table[left] ^ table[length - 2 - left]);
            left += 1;
        }
        table[length] = reachable.trailing_ones() as u8;
        length += 1;
    }
    table
};

pub(crate) const fn grundy(length: usize) -> u8 {
    if length < GRUNDY.len() {
        GRUNDY[length]
    } else {
        GRUNDY[PERIOD_START + (length - PERIOD_START) % PERIOD]
    }
}

/// 1 for `R` and 0 for `B`.
fn colour(cell: u8) -> usize {
    usize::from((cell >> 4) & 1)
}

/// The colours of eight cells as eight bits, the first cell lowest.
fn colours(cells: [u8; 8]) -> usize {
    let spread = (u64::from_le_bytes(cells) >> 4) & 0x0101_0101_0101_0101;
    (spread.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize
}

/// A summary of eight cells, which spares a hard-to-predict branch at the end of each run.
#[derive(Clone, Copy)]
struct Octet {
    reds: u8,
    /// How many cells continue the run that was open before.
    head: u8,
    /// The xor over the runs that both start and end here.
    inner_xor: u8,
    /// The length of the last run that starts here, or 0 if none does.
    tail: u8,
}

/// Indexed by nine colours: the cell before in the lowest bit, then the eight.
const OCTETS: [Octet; 512] = {
    let mut table = [Octet { reds: 0, head: 0, inner_xor: 0, tail: 0 }; 512];
    let mut index = 0;
    while index < table.len() {
        let octet = &mut table[index];
        octet.reds = (index >> 1).count_ones() as u8;
        let mut cell = 0;
        while cell < 8 {
            if matches!((index >> cell) & 0b11, 0b00 | 0b11) {
                octet.inner_xor ^= grundy(octet.tail as usize);
                octet.tail = 1;
            } else if octet.tail == 0 {
                octet.head += 1;
            } else {
                octet.tail += 1;
            }
            cell += 1;
        }
        index += 1;
    }
    table
};

/// All that matters about the cells seen so far.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) cells: usize,
    pub(crate) reds: usize,
    last_colour: usize,
    /// The length of the run that the next cell may continue.
    open_run: usize,
    /// The xor over the runs before it.
    closed_xor: u8,
}

impl Tally {
    /// Adds the next piece of the row.
    pub(crate) fn extend(&mut self, cells: &[u8]) {
        self.cells += cells.len();
        let (eights, rest) = cells.as_chunks();
        for &eight in eights {
            let colours = colours(eight);
            let octet = &OCTETS[(colours << 1) | self.last_colour];
            self.reds += usize::from(octet.reds);
            self.open_run += usize::from(octet.head);
            if octet.head < 8 {
                self.closed_xor ^= grundy(self.open_run) ^ octet.inner_xor;
                self.open_run = usize::from(octet.tail);
            }
            self.last_colour = colours >> 7;
        }
        for &cell in rest {
            // Closing a run of no cells changes nothing, and spares a branch.
            let closed = if colour(cell) == self.last_colour { self.open_run } else { 0 };
            self.closed_xor ^= grundy(closed);
            self.open_run = self.open_run - closed + 1;
            self.reds += colour(cell);
            self.last_colour = colour(cell);
        }
    }

    pub(crate) fn xor(&self) -> u8 {
        self.closed_xor ^ grundy(self.open_run)
    }

    pub(crate) fn alice_wins(&self) -> bool {
        let blues = self.cells - self.reds;
        // A lone red cell leads, but makes no pair to paint.
        self.cells > 1 && (self.reds > blues || (self.reds == blues && self.xor() != 0))
    }
}

// Submissions end here.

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
    Ok(checked_tally(row)?.alice_wins())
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
    let tally = checked_tally(row)?;
    if !tally.alice_wins() {
        return Ok(None);
    }
    if tally.reds == tally.cells {
        return Ok(Some(0));
    }
    // With a lead any mixed pair wins; on a tie it must leave an xor of zero.
    let leads = 2 * tally.reds > tally.cells;
    let mut start = 0;
    for length in runs(row).map(<[u8]>::len) {
        let other_runs = tally.xor() ^ grundy(length);
        let wins = |&left: &usize| leads || grundy(left) ^ grundy(length - 2 - left) == other_runs;
        if let Some(left) = (0..length - 1).find(wins) {
            return Ok(Some(start + left));
        }
        start += length;
    }
    unreachable!("a won row of two colours has a winning mixed pair")
}

/// The maximal alternating runs of a checked row.
pub(crate) fn runs(row: &str) -> impl Iterator<Item = &[u8]> {
    row.as_bytes().chunk_by(|&left, &right| colour(left) != colour(right))
}

pub(crate) fn checked_tally(row: &str) -> Result<Tally, Error> {
    // Without an early exit the check vectorises.
    let is_cell = |byte| matches!(byte, b'R' | b'B' | b'r' | b'b');
    if !row.bytes().fold(true, |valid, byte| valid & is_cell(byte)) {
        let at = row.bytes().take_while(|&byte| is_cell(byte)).count();
        return Err(Error::foreign_letter(format!("R or B in cell {}", at + 1), &row[at..]));
    }
    let mut tally = Tally::default();
    tally.extend(row.as_bytes());
    Ok(tally)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_of_any_size_tally_like_the_whole_row() {
        let row: String = (1..100).flat_map(|length| "RB".chars().cycle().take(length)).collect();
        let whole = checked_tally(&row).unwrap();
        for size in 1..=70 {
            let mut tally = Tally::default();
            row.as_bytes().chunks(size).for_each(|piece| tally.extend(piece));
            assert_eq!(
                (tally.cells, tally.reds, tally.xor()),
                (whole.cells, whole.reds, whole.xor()),
                "pieces of {size}"
            );
        }
    }
}
