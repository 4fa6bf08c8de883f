//! Where decks begin and end in a run of numbers with no brackets.

use crate::Error;
use std::collections::VecDeque;

/// The unread part of a run. It is empty, or starts with a deck's length.
#[derive(Default)]
pub(super) struct BareDecks(VecDeque<u32>);

impl BareDecks {
    /// A run is one deck, or decks that each follow their length. No good input is both: a deck is
    /// even and repeats no number, while a length makes it odd and recurs among its cards.
    pub(super) fn new(mut run: VecDeque<u32>) -> Result<Self, Error> {
        let (first, count) = (run[0], run.len());
        let recurs = first > 1 && run.iter().skip(1).take(first as usize).any(|&n| n == first);
        if recurs || count % 2 == 1 && count - 1 == first as usize {
            return Ok(Self(run));
        }
        if count % 2 == 1 {
            return Err(Error::new(format!(
                "expected an even number of cards, alone or after their count, \
                 found {count} numbers starting with {first}"
            )));
        }
        if run.iter().filter(|&&card| card == 1).count() > 1 {
            return Err(Error::new(
                "expected card 1 once, found it twice; several decks need brackets or lengths",
            ));
        }
        run.push_front(count as u32);
        Ok(Self(run))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn next(&mut self) -> Option<Result<Vec<u32>, Error>> {
        let (length, left) = (self.0.pop_front()? as usize, self.0.len());
        Some(if length <= left {
            Ok(self.0.drain(..length).collect())
        } else {
            Err(Error::new(format!("expected {length} cards after that length, found {left}")))
        })
    }
}
