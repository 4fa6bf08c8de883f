//! The loop over the cases of an input in judge format.

use super::{Layout, Reader, number};
use crate::Error;
use proconio::read_value;
use proconio::source::Source;

/// Lets `read_case` read each case, and gives what it made of it to `take`. An error names its
/// case.
pub fn for_each_case<Case, Failure: From<Error>>(
    text: &str,
    layout: Layout,
    read_case: impl Fn(&mut Reader) -> Result<Case, Error>,
    mut take: impl FnMut(Case) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut input = Reader(text);
    if input.is_empty() {
        return Err(Error::new("expected at least one case, found an empty input").into());
    }
    let count = match layout {
        Layout::Rows => Some(read_value!(from &mut input, with number("the number of cases"))?),
        _ => None,
    };
    let mut case = 0;
    while count.map_or_else(|| !input.is_empty(), |count| case < count) {
        case += 1;
        take(read_case(&mut input).map_err(|error| error.in_case(case))?)?;
    }
    let end = format!("the end of the input after case {case}");
    input.next_token().map_or(Ok(()), |more| Err(Error::expected(end, Some(more)).into()))
}
