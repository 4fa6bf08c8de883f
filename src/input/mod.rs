//! From bytes to cases. Each way in which input varies is handled by one rule, in one place.

mod bare_decks;
mod decode;
mod handover;
mod reader;
mod tidy;

pub use decode::read_text;
pub use reader::Reader;

use crate::Error;

/// How a problem's input holds its cases.
#[derive(Clone, Copy)]
pub enum Layout {
    /// Plain tokens, the first of them the number of cases.
    Counted,
    /// Cases back to back, perhaps with labels, headings and recorded answers around them.
    Pasted,
}

/// Walks through an input, and adds the case's number to any error in it.
pub(crate) struct Cases {
    reader: Reader,
    declared: Option<u32>,
    started: u32,
}

impl Cases {
    /// `verdicts` are the words to skip as recorded answers.
    pub(crate) fn new(
        mut text: String,
        layout: Layout,
        verdicts: [&'static str; 2],
    ) -> Result<Self, Error> {
        if let Layout::Pasted = layout {
            text = tidy::tidy(&text);
        }
        let mut reader = Reader::new(text, verdicts);
        if reader.is_empty() {
            return Err(Error::new("expected at least one case, found an empty input"));
        }
        let declared = match layout {
            Layout::Counted => Some(reader.number("the number of cases")?),
            Layout::Pasted => None,
        };
        Ok(Self { reader, declared, started: 0 })
    }

    /// What `read` makes of the next case, or `None` after the last.
    pub(crate) fn next<T>(
        &mut self,
        read: impl FnOnce(&mut Reader) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        if self.declared.map_or_else(|| self.reader.is_empty(), |count| count == self.started) {
            let end = format!("the end of the input after case {}", self.started);
            return match self.reader.peek() {
                None => Ok(None),
                leftover => Err(Error::expected(end, leftover)),
            };
        }
        self.started += 1;
        let case = match self.declared {
            Some(_) => read(&mut self.reader),
            None => self.reader.pasted_case(read),
        };
        case.map(Some).map_err(|error| Error::new(format!("case {}: {error}", self.started)))
    }
}
