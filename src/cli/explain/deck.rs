//! Why a deck can or cannot be reached.

use crate::two_shuffles::{is_low, low_cards_found, low_cards_needed};
use crate::{Error, middle_deck};
use itertools::Itertools;

/// The most cards that are drawn. Each takes four columns, and this many fit in 80.
const MOST_DRAWN: usize = 16;

/// Explains a deck: the low cards found and needed, and a deck between the two shuffles.
pub fn deck(deck: &[u32]) -> Result<Vec<String>, Error> {
    let middle = middle_deck(deck)?;
    let (half, found, needed) = (deck.len() / 2, low_cards_found(deck), low_cards_needed(deck));
    let mut lines = vec![
        format!(
            "low cards (up to {half}) in the 1st, 3rd, 5th... place: {found} found, {needed} needed"
        ),
        "(counted from 0, those are the indices 0, 2, 4...)".to_owned(),
    ];
    if deck.len() <= MOST_DRAWN {
        lines.extend(drawing(deck, middle.as_deref()));
    }
    lines.extend(middle.map(witness));
    Ok(lines)
}

/// The line that shows a deck between the two shuffles, if there is one.
pub fn deck_witness(deck: &[u32]) -> Result<Option<String>, Error> {
    Ok(middle_deck(deck)?.map(witness))
}

fn witness(middle: Vec<u32>) -> String {
    format!("after shuffle 1: {{{}}}", middle.iter().join(","))
}

/// Draws the two shuffles. With no middle deck, only its pattern of low and high cards is drawn.
fn drawing(deck: &[u32], middle: Option<&[u32]>) -> [String; 5] {
    let half = deck.len() / 2;
    let show = |cards: &[u32]| {
        let mark = |card| if is_low(card, deck) { '*' } else { ' ' };
        cards.iter().map(|&card| format!("{card:2}{} ", mark(card))).join("")
    };
    let cut = |cards: String| format!("{}| {}", &cards[..4 * half], &cards[4 * half..]);
    let sorted = deck.iter().copied().sorted().collect_vec();
    [
        format!("before  {}", cut(show(&sorted))),
        format!("between {}", cut(middle.map_or_else(|| " ?*  ?  ".repeat(half), show))),
        format!("after   {}", show(deck)),
        format!("        {}", " ^      ".repeat(half)),
        "key: * low card, | cut, ^ filled by the top pile".to_owned(),
    ]
}
