//! Reads an input as people paste it, line by line, by five rules:
//!
//! 1. `lines`: Quotes, escapes, comment marks and Markdown go, and a wrapped list is joined.
//! 2. `tokens`: A line holds values, verdicts and labels, and with anything else it is prose.
//! 3. `cases`: The values make the cases, which no heading, answer or note may cut in two.
//! 4. `notes`: A note starts at a word such as `Note`, or at prose after an answer, and ends at
//!    the next heading, tree or deck; other prose is refused.
//! 5. `skipped`: A skipped line that seems to hold a case is quoted on stderr.
//!
//! | Binary | Input | Result | Why |
//! |---|---|---|---|
//! | `cf1704f` | `> **Input:** RB.\n> Output: Bob` | Alice | Decoration and answers go. |
//! | `cf1704f` | `# RBRB\nBB` | Bob, and a warning | There is a case outside the comment. |
//! | `cf1704f` | `# RBRB\n# BB` | Alice Bob | There is none. |
//! | `cf1704f` | `winner = B` | refused | One letter needs its n, or its own line. |
//! | `lc1145` | `x = 2, size: 3, [1,\n2,3]` | true | Any order; an unknown name is n, then x. |
//! | `lc1145` | `[1] 1\nOutput: 1` | refused | An answer cuts the case in two. |
//! | `lc1145` | `Input:\nInput: [1] 1 1` | refused | The first heading has no case. |
//! | `lc1145` | `[1] 1 1\nEasy, I think` | false | No word resembles a tree. |
//! | `srm641` | `2\n2 1\n1, 2,\n3, 4` | Impossible Possible | A length, and a wrapped deck. |
//! | `srm641` | `1 2 Possible\nMine 2: 2 1` | Possible Impossible | It numbers the next case. |
//! | `srm641` | `1 2 Possible\nTurn 1: 2 1` | Possible, and a warning | It does not. |
//! | `srm641` | `1 2 Possible\nTop half: 2 1` | Possible, and a warning | Two words are prose here. |
//! | `srm641` | `1 2\nl 2` | refused | Before an answer, prose may be a typo. |
//!
//! What that means for a paste:
//!
//! - A row needs no counts before it, and a deck no braces: `RBRB` and `4 3 2 1` will do. A deck may
//!   also have its length first, as in the sample files of TopCoder's Greed plugin.
//! - A tree, `n = 3` and `x = 1` may come in any order. With other names, or none, n comes before x.
//! - A case may be larger than the site allows, but the whole input may not exceed 64 MiB.
//! - Files may be UTF-8, or UTF-16 as PowerShell writes it. PowerShell has no `< FILE`, and its `|`
//!   can turn Chinese into `?`. There write `cmd /c "lc1145 < FILE"`, which is untried on Windows.
//! - JSON and a case in HTML tags are refused. An input with any bad case gets no answers at all.
//!
//! The finer points of each rule stand beside its code.

mod cases;
mod lines;
mod lists;
mod notes;
mod parts;
mod skipped;
mod tokens;
mod words;

use crate::Error;
use crate::cli::input::{Format, Reader, for_each_case};

/// Lets `add_case` read each case of `text` in judge format, and also gives the warnings. Only what
/// fails as judge format is taken for a page, so clean input pays nothing for that.
pub fn read_any_form<All: Default>(
    text: &str,
    format: Format,
    add_case: impl Fn(&mut All, &mut Reader) -> Result<(), Error>,
) -> Result<(All, Vec<String>), Error> {
    let mut all = All::default();
    match for_each_case(text, format.layout, |input| add_case(&mut all, input)) {
        Ok(()) => return Ok((all, Vec::new())),
        Err(empty) if text.trim().is_empty() => return Err(empty),
        Err(_) => all = All::default(),
    }
    let warnings = notes::read(text, format, &mut |case| add_case(&mut all, &mut Reader(case)))?;
    Ok((all, warnings))
}
