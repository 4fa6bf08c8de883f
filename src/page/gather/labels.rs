//! The labels that wait for a value. They show where a case was lost, as in `Deck 1:\nDeck 2:`.

use crate::Error;
use crate::error::quote;
use crate::page::piece::{Kind, Piece};

/// No page has more labels above one case. The bound keeps the time linear.
const MOST_REMEMBERED: usize = 8;

#[derive(Default)]
pub(super) struct Labels<'a> {
    last: Option<Piece<'a>>,
    /// The last that promises a case.
    promise: Option<&'a str>,
    /// The [`Piece::series`] of those that do.
    series: Vec<String>,
}

impl<'a> Labels<'a> {
    /// Whether the case before `label` is over: at a first heading, and at the second label of a
    /// series. `Example 1:\nTest 1:` is two headings above one case.
    pub(super) fn is_a_new_start(&self, label: Piece) -> bool {
        let is_first_heading = label.kind == Kind::Heading && self.last.is_none();
        is_first_heading || (!self.series.is_empty() && self.series.contains(&label.series()))
    }

    pub(super) fn add(&mut self, label: Piece<'a>) {
        self.last = Some(label);
        if promises_a_case(label) {
            self.promise = Some(label.text);
            if self.series.len() < MOST_REMEMBERED {
                self.series.push(label.series());
            }
        }
    }

    /// A value has come. Gives the label right before it.
    pub(super) fn take(&mut self) -> Option<Piece<'a>> {
        std::mem::take(self).last
    }

    pub(super) fn end_case(&mut self, found: Option<&str>) -> Result<(), Error> {
        match std::mem::take(self).promise {
            Some(label) => Err(Error::expected(format!("a case after {}", quote(label)), found)),
            None => Ok(()),
        }
    }
}

/// `Input:` and `Round 2:` do, but `Stdout:` may well stand above nothing.
fn promises_a_case(label: Piece) -> bool {
    label.kind != Kind::OtherLabel || label.is_numbered()
}

#[cfg(test)]
mod tests {
    use super::super::{Layout, assert_gathers};

    #[test]
    fn a_label_that_promises_a_case_must_get_one() {
        assert_gathers(
            Layout::Decks,
            &[
                ("Example 1:\nTest 1: Input: input = {1,2}", "{1,2}"),
                ("{1,2}\nStdout:", "{1,2}"),
                (
                    "{1,2}\nRound 2:",
                    r#"{1,2} case 2: expected a case after "Round 2:", found the end of the input"#,
                ),
                (
                    "Case 1:\ncase #2\n{1,2}",
                    r#"case 1: expected a case after "Case 1:", found "case #2""#,
                ),
                ("Input\nOutput\nyes", r#"case 1: expected a case after "Input", found "Output""#),
                ("Output: yes\n{1,2}", r#"case 1: expected a case, found "Output:""#),
                ("Note: none", r#"case 1: expected a case, found "Note: none""#),
            ],
        );
    }
}
