//! Only what fails as judge format is taken for a page, so clean input pays nothing for that.

use super::Page;
use crate::Error;
use crate::input::{Format, Layout, Reader, for_each_case};

/// Lets `add_case` read each case of `text`, in judge format. Also gives the warnings.
pub fn read_any_form<All: Default>(
    text: &str,
    Format { layout, verdicts }: Format,
    add_case: impl Fn(&mut All, &mut Reader) -> Result<(), Error>,
) -> Result<(All, Vec<String>), Error> {
    let check = |text: &str| {
        let mut all = All::default();
        for_each_case(text, layout, |input| add_case(&mut all, input)).map(|()| all)
    };
    if let Ok(all) = check(text) {
        return Ok((all, Vec::new()));
    }
    let Page { text, skipped, fault, .. } = Page::read(text, layout, verdicts);
    if let Some(fault) = fault {
        // A fault in an earlier case comes first, but a counted input that breaks off has none.
        if layout != Layout::Rows && !text.is_empty() {
            check(&text)?;
        }
        return Err(fault);
    }
    Ok((check(&text)?, skipped.messages()))
}
