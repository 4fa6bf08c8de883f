//! What the first release's binaries call. Its README told users to copy them, so they must keep
//! working as they are; `.ci/released` holds them.

use crate::Error;
use crate::cli::Binary;
use crate::input::{DECK, Layout, Reader, TREE, number};
use proconio::source::RuntimeReadable;

#[doc(hidden)]
impl Reader<'_> {
    pub fn number(&mut self, name: &'static str) -> Result<u32, Error> {
        number(name).read(self)
    }

    pub fn tree(&mut self) -> Result<Vec<Option<u32>>, Error> {
        TREE.read(self)
    }

    pub fn deck(&mut self) -> Result<Vec<u32>, Error> {
        DECK.read(self)
    }
}

impl Binary {
    /// They had one layout for trees and decks, so only the example tells which is meant.
    pub(crate) fn exact_layout(&self) -> Layout {
        match self.layout {
            Layout::Pasted if self.example.starts_with('{') => Layout::Decks,
            Layout::Pasted => Layout::Trees,
            exact => exact,
        }
    }
}
