//! This is the tuned form, which reads eight cells at a time; `--submission=plain` prints the plain
//! one.
//!
//! In a random row a run ends at every other cell, so a branch on that is mispredicted half the
//! time. Instead, eight cells are loaded as one `u64`. `R` and `B` differ in bit 4, in either
//! letter case, and one multiplication gathers those eight bits into a byte. That byte and the
//! colour of the cell before it select a summary of the eight cells, built at compile time. Two
//! branches are left, and both are easy to predict: whether a run starts among the eight (in a
//! random row 255 times in 256, in an alternating row never), and whether the run that ends there
//! is longer than the table of Grundy values.
//!
//! A row may arrive in pieces. The submitted program uses that to pass its input through one small
//! buffer, which touches few pages of memory.

const PERIOD: usize = 34;
const PERIOD_START: usize = 53;

/// G(n) is the least value missing from { G(i) xor G(n - 2 - i) }, and repeats from `PERIOD_START`
/// on. A set is a bit mask here, so that the compiler can work the table out.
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

const fn grundy(length: usize) -> u8 {
    if length < GRUNDY.len() {
        GRUNDY[length]
    } else {
        GRUNDY[PERIOD_START + (length - PERIOD_START) % PERIOD]
    }
}

/// Whether every byte is `R` or `B`, in either letter case. With no early exit it vectorises.
pub(crate) fn are_cells(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, byte| all & matches!(byte, b'R' | b'B' | b'r' | b'b'))
}

/// 1 for `R` and 0 for `B`.
fn colour(cell: u8) -> usize {
    usize::from((cell >> 4) & 1)
}

/// The colours of eight cells as eight bits, the first cell lowest.
fn colours(cells: [u8; 8]) -> usize {
    // Cell k's colour is now bit 8k.
    let spread = (u64::from_le_bytes(cells) >> 4) & 0x0101_0101_0101_0101;
    // The factor has the bits 7, 14, ..., 56, so the product adds up eight shifted copies. The shift
    // by 56 - 7k puts cell k in bit 56 + k. No two bits land in one place, so nothing carries.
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
            // Two equal colours end one run and start the next.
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
    reds: usize,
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

    fn xor(&self) -> u8 {
        self.closed_xor ^ grundy(self.open_run)
    }

    pub(crate) fn alice_wins(&self) -> bool {
        let blues = self.cells - self.reds;
        // A lone red cell leads, but makes no pair to paint.
        self.cells > 1 && (self.reds > blues || (self.reds == blues && self.xor() != 0))
    }
}

// Submissions end here. The code above may use only `std`.

#[cfg(test)]
mod tests {
    use super::*;
    use crate::row_game as plain;

    #[test]
    fn every_run_has_the_plain_grundy_value() {
        assert_eq!((0..10_000).find(|&n| usize::from(grundy(n)) != plain::grundy(n)), None);
    }

    #[test]
    fn pieces_of_any_size_tally_like_the_plain_solution() {
        let row: Vec<u8> =
            (1..100).flat_map(|length| b"RB".iter().cycle().take(length)).copied().collect();
        for size in 1..=70 {
            let (mut tally, mut seen) = (Tally::default(), 0);
            for piece in row.chunks(size) {
                tally.extend(piece);
                seen += piece.len();
                let so_far = &row[..seen];
                assert_eq!(
                    (tally.cells, tally.reds, usize::from(tally.xor())),
                    (seen, plain::count(so_far, b'R'), plain::xor_of_runs(so_far)),
                    "pieces of {size}"
                );
            }
        }
    }
}
