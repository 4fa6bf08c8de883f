//! Gives a text to proconio without copying it.

use std::io::{self, BufRead, Cursor, Read};
use std::mem;

/// proconio reads its source into a `String` of its own. Moving ours there halves the memory
/// touched, and page faults are much of what a run costs.
pub(super) struct Handover(pub(super) Cursor<String>);

impl Read for Handover {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }

    fn read_to_string(&mut self, text: &mut String) -> io::Result<usize> {
        if !text.is_empty() || self.0.position() > 0 {
            return self.0.read_to_string(text);
        }
        mem::swap(text, self.0.get_mut());
        Ok(text.len())
    }
}

impl BufRead for Handover {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.0.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.0.consume(amount);
    }
}
