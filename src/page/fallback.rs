//! Only what fails as judge format is taken for a page, so clean input pays nothing for that.

use super::{Page, Skipped};
use crate::Error;
use crate::input::Layout;
use std::borrow::Cow;

/// An input that has proved good.
pub struct Checked<'a, T> {
    /// The input in judge format.
    pub text: Cow<'a, str>,
    /// What the check made of it.
    pub result: T,
    /// The lines to tell the user about.
    pub skipped: Skipped,
}

/// Runs `check`, which reads judge format, on `text` or else on the cases of the page that it is.
/// `verdicts` are the words of recorded answers.
pub fn check_any_form<'a, T>(
    text: &'a str,
    layout: Layout,
    verdicts: [&str; 2],
    check: impl Fn(&str) -> Result<T, Error>,
) -> Result<Checked<'a, T>, Error> {
    if let Ok(result) = check(text) {
        return Ok(Checked { text: text.into(), result, skipped: Skipped::default() });
    }
    let Page { text, skipped, fault, .. } = Page::read(text, layout, verdicts);
    if let Some(fault) = fault {
        // A fault in an earlier case comes first, but a counted input that breaks off has none.
        if layout != Layout::Rows && !text.is_empty() {
            check(&text)?;
        }
        return Err(fault);
    }
    Ok(Checked { result: check(&text)?, text: text.into(), skipped })
}
