//! TopCoder SRM 641, ShufflingCardsDiv2. The judge is closed; its statements are kept at
//! <https://archive.topcoder.com/>.
//!
//! # Rules
//!
//! A deck of the cards 1 to 2N starts sorted, with 1 on top. A shuffle cuts it into a top half A
//! and a bottom half B, reorders each half freely, and interleaves them as A1, B1, A2, B2 and so
//! on. Can exactly two shuffles give the stated order? The deck has 4 to 200 cards, far too many
//! to try the (N!)² ways to shuffle it.
//!
//! # Example
//!
//! `{4,3,2,1}` is possible. The first shuffle cuts `1 2 | 3 4`, reorders that to `2 1 | 4 3`, and
//! deals `2 4 1 3`. The second cuts `2 4 | 1 3`, reorders that to `4 2 | 3 1`, and deals `4 3 2 1`.
//! No two shuffles give `{1,3,2,4}`, although one does.
//!
//! # Hints
//!
//! 1. Write down all the decks of four cards that one shuffle can give. What do they share?
//! 2. Work backwards: which cards of the stated order were in the top half before the last shuffle?
//!
//! # Solution
//!
//! Call the cards 1 to N of a deck of 2N low. The first shuffle leaves ceil(N / 2) low cards in the
//! top half, and the second deals that half to every other position from the top. An order is
//! reachable exactly when those positions hold that many low cards.
//!
//! # Why it is right
//!
//! The first cut parts the low cards from the high ones, so one shuffle gives exactly the decks
//! that run low, high, low, high. The top half of such a deck holds ⌈N/2⌉ low cards, and the second
//! shuffle deals it to the 1st, 3rd, 5th position and so on, which are the indices 0, 2, 4 of an
//! array. So the count is necessary.
//!
//! It is also enough. If those positions hold ⌈N/2⌉ low cards, their cards can be laid out as the
//! top half of a deck that runs low, high. The other positions hold the remaining ⌊N/2⌋ low cards,
//! which is just what the bottom half needs: for odd N the top half ends on a low card, so the
//! bottom starts with a high one, as in low, high, low | high, low, high. The first shuffle can
//! make that deck, and the second only has to reorder each half.
//!
//! # Complexity
//!
//! O(N) time. The verdict needs O(1) extra memory; checking the deck and the witness need O(N).

use crate::Error;
use crate::numbering::check_numbering;

pub(crate) fn is_low(card: u32, deck: &[u32]) -> bool {
    card as usize <= deck.len() / 2
}

/// The low cards in the positions that the top half is dealt to.
pub(crate) fn low_cards_found(deck: &[u32]) -> usize {
    deck.iter().step_by(2).filter(|&&card| is_low(card, deck)).count()
}

/// The low cards in the top half after one shuffle.
pub(crate) fn low_cards_needed(deck: &[u32]) -> usize {
    (deck.len() / 2).div_ceil(2)
}

pub(crate) fn low_cards_match(deck: &[u32]) -> bool {
    low_cards_found(deck) == low_cards_needed(deck)
}

// Submissions end here. The code above may use only `std`.

/// Whether exactly two shuffles can turn the sorted deck into `deck`, listed from the top.
///
/// # Errors
///
/// If the deck is empty or odd, or its cards are not 1 to 2N, each once.
///
/// ```
/// use contest_solutions::is_reachable;
///
/// assert_eq!(is_reachable(&[4, 3, 2, 1]), Ok(true));
/// assert_eq!(is_reachable(&[1, 3, 2, 4]), Ok(false));
/// assert!(is_reachable(&[1, 2, 3]).is_err());
/// ```
pub fn is_reachable(deck: &[u32]) -> Result<bool, Error> {
    let cards = deck.len();
    if cards == 0 || cards % 2 == 1 {
        let fault = format!("expected an even number of cards, at least 2, found {cards}");
        return Err(Error::new(fault));
    }
    check_numbering("card", cards, deck)?;
    Ok(low_cards_match(deck))
}

/// A deck that the first shuffle can make and the second can turn into `deck`, if there is one.
///
/// # Errors
///
/// As for [`is_reachable`].
///
/// ```
/// use contest_solutions::middle_deck;
///
/// assert_eq!(middle_deck(&[1, 2, 3, 4]), Ok(Some(vec![1, 3, 2, 4])));
/// assert_eq!(middle_deck(&[1, 3, 2, 4]), Ok(None));
/// ```
pub fn middle_deck(deck: &[u32]) -> Result<Option<Vec<u32>>, Error> {
    if !is_reachable(deck)? {
        return Ok(None);
    }
    // Both lists keep the top pile's cards first. It has ceil(N / 2) low cards and floor(N / 2) high
    // ones, so dealing low, high, low, high uses exactly those for the first N places.
    let top_then_bottom = deck.iter().step_by(2).chain(deck.iter().skip(1).step_by(2));
    let (low, high): (Vec<u32>, Vec<u32>) = top_then_bottom.partition(|&&card| is_low(card, deck));
    Ok(Some(low.into_iter().zip(high).flat_map(|(low, high)| [low, high]).collect()))
}
