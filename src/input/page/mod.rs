//! From a page as people copy it to judge format. No case is dropped or made up in silence.

mod marks;
mod notes;
mod pieces;
mod writer;

use crate::{Error, input::Layout};
use pieces::{Kind::*, Pieces};
use writer::Writer;

/// The cases of `page` as a judge would give them, up to its first fault, and that fault.
/// `verdicts` are the words of recorded answers.
pub fn judge_format(page: String, layout: Layout, verdicts: [&str; 2]) -> (String, Option<Error>) {
    let (text, mut writer) = (marks::strip_marks(page), Writer::default());
    let fault = copy_cases(Pieces { rest: &text, verdicts, layout }, &mut writer).err();
    (writer.text, fault.map(|error| error.in_case(writer.cases + 1)))
}

fn copy_cases<'a>(mut pieces: Pieces<'a>, writer: &mut Writer<'a>) -> Result<(), Error> {
    // `previous` passes over line ends and buttons. `opener` is the latest case's first piece.
    let (layout, mut previous, mut opener) = (pieces.layout, LineEnd, None);
    while let (here, Some((mut kind, text))) = (pieces.clone(), pieces.next()) {
        // Whatever stands alone after "Output" is a recorded answer, however it is spelled.
        let is_alone = !text.contains(' ') && pieces.rest.trim_start_matches(' ').starts_with('\n');
        if previous == Output && matches!(kind, Digits | Prose) && is_alone {
            kind = Verdict;
        }
        let [is_answer, is_answered] = [kind, previous].map(|it| matches!(it, Output | Verdict));
        if matches!(kind, LineEnd | Button) || kind == Comma && is_answered {
            continue;
        }
        if previous == Note || kind == Note || is_answered && !is_answer {
            writer.end_case(Some(text))?;
            if let Some(rest) = notes::skip_note(&here, (previous, kind, text), opener)? {
                (pieces.rest, previous) = (rest, Note);
                continue;
            }
            opener = None;
        }
        let ends_a_list = previous == List || previous == Digits && layout == Layout::Decks;
        match kind {
            _ if is_answer && opener.is_some() => writer.end_case(Some(text))?,
            Comma if text == "," && matches!(previous, Digits | List) => {}
            Comma if ends_a_list => writer.end_deck()?,
            Input | Heading | Title => writer.label(kind, text)?,
            Name | Label if layout != Layout::Counted => writer.label(kind, text)?,
            _ => writer.value(kind, text, &pieces)?,
        }
        (previous, opener) = (kind, opener.or(Some(kind)));
    }
    writer.end_case(None)
}
