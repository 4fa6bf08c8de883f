//! Tells a note from the next case, once an answer has been recorded.

use super::pieces::{Kind, Kind::*, Pieces, meaning};
use crate::{Error, error::quote, input::Layout};
use itertools::Itertools;

/// Fewer bytes of words than this may be code, or a slip in a case.
const LEAST_PROSE: usize = 8;

fn line<'a>(here: &Pieces<'a>) -> impl Iterator<Item = (Kind, &'a str)> {
    let pieces = here.clone().filter(|piece| piece.0 != Comma);
    // A number alone on its line goes with the number or row below it.
    let mut kinds = pieces.clone().map(|piece| piece.0);
    let is_number = here.rest.trim_ascii_start().starts_with(char::is_numeric);
    let is_alone = is_number && kinds.next_tuple() == Some((Digits, LineEnd));
    let joined = if is_alone && matches!(kinds.next(), Some(Digits | Row)) { 2 } else { 0 };
    let line = pieces.clone().skip(joined).take_while_inclusive(|piece| !piece.1.contains('\n'));
    pieces.take(joined).chain(line).filter(|piece| piece.0 != LineEnd)
}

fn holds_a_case(kinds: &[Kind], layout: Layout) -> bool {
    let pair = if layout == Layout::Counted { [Digits, Row] } else { [Digits, Digits] };
    layout != Layout::Trees && kinds.windows(2).any(|neighbours| neighbours == pair)
        || layout != Layout::Counted && (kinds.contains(&List) || kinds == [Name])
}

/// Whether a verdict ends `opening` or comes right after it.
fn has_own_verdict(here: &Pieces, opening: &[Kind]) -> bool {
    let kinds = here.clone().map(|piece| piece.0).filter(|kind| !matches!(kind, Comma | LineEnd));
    let after = || kinds.skip(opening.len()).find(|&kind| kind != Output);
    opening.ends_with(&[Verdict]) || after() == Some(Verdict)
}

/// What follows this line if it is a note, or `None` if a case starts with its piece `first`.
pub(super) fn skip_note<'a>(
    here: &Pieces<'a>,
    (previous, kind, first): (Kind, Kind, &str),
    opener: Option<Kind>,
) -> Result<Option<&'a str>, Error> {
    let goes_on = |kind: &Kind| !matches!(kind, Output | Verdict | Prose | Note);
    let opening = line(here).map(|piece| piece.0).take_while_inclusive(goes_on).collect_vec();
    let is_plain = !matches!(opening.last(), Some(Prose | Note));
    let has_case = holds_a_case(&opening, here.layout);
    let starts_a_case = match (previous, kind) {
        (_, Input) => true,
        // A note may have its own "Case 1:" or "1)", but not its own "Example 1:".
        (_, Heading) if first.starts_with("Example ") && first.ends_with(':') => true,
        (_, Heading | Title) => is_plain || has_case,
        (Note, _) => false,
        _ if is_plain && has_case && has_own_verdict(here, &opening) => true,
        // A deck here could as well be the answer.
        (Output, List | Digits) => is_plain && here.layout != Layout::Decks,
        // "Step 1: {2,1}" is a case only where the one before had such a label.
        (_, Label) if opener != Some(Label) => is_plain && has_case && here.layout == Layout::Trees,
        _ => is_plain,
    };
    // Where cases have headings, prose with none is no damaged case.
    let is_suspect = has_case && (is_plain || !matches!(opener, Some(Input | Heading | Title)));
    (!starts_a_case).then(|| skip_line(here, is_suspect)).transpose()
}

/// Skips the rest of the line, unless that might lose a case.
fn skip_line<'a>(here: &Pieces<'a>, is_suspect: bool) -> Result<&'a str, Error> {
    let (text, rest) = here.rest.split_once('\n').unwrap_or((here.rest, ""));
    let (text, mut kinds, mut prose) = (text.trim(), Vec::new(), 0);
    let mut has_case_label = false;
    for ((kind, word), (next, _)) in line(here).chain([(LineEnd, "")]).tuple_windows() {
        kinds.push(kind);
        match (kind, next) {
            (Prose | Label, _) => prose += word.trim_matches(|c: char| !c.is_alphabetic()).len(),
            (_, Prose | Digits) => {}
            (Input | Output, _) => has_case_label |= meaning(word).is_some(),
            pair => has_case_label |= pair == (Heading, List),
        }
    }
    let is_terse = prose < LEAST_PROSE || text.ends_with(");");
    let is_doubtful = (is_suspect || is_terse && holds_a_case(&kinds, here.layout))
        && !(kinds.starts_with(&[Note]) || prose > 0 && text.ends_with(['.', '!', '?', '。']))
        && !["->", "=>", "→"].iter().any(|arrow| text.contains(arrow));
    if has_case_label || is_doubtful {
        let advice = "put a heading above it, or delete it";
        return Err(Error::new(format!("{} could be a note or a case; {advice}", quote(text))));
    }
    Ok(rest)
}
