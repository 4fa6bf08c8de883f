//! From a page as people copy it to judge format, in four stages.
//!
//! ```text
//! the page   > **Input:** ｛4, 3, 2, 1｝
//!            > Returns: "Possible"
//!            > It passes through {1,3,2,4}.
//!
//! 1. marks   Input:    {4, 3, 2, 1}    Returns:      Possible   It passes through {1,3,2,4}.
//! 2. cut     Input     List            AnswerLabel   Verdict    Prose             List     Prose
//! 3. roles   Label     Value           Answer        Answer     Note
//! 4. gather            {4,3,2,1}                                skipped, and named
//! ```
//!
//! | Stage | Job | Helped by |
//! |---|---|---|
//! | `marks` | makes the text plain | |
//! | `cut` | cuts it up, a `piece` at a time | `phrases`, and the one table of `words` |
//! | `roles` | says what each piece is there for | `context` and `notes`, which look `ahead` |
//! | `gather` | makes cases of the values | `lists`, and `skipped` for what it leaves out |
//!
//! Two rules hold throughout:
//!
//! - A label is no reason to refuse or drop the whole case that follows it.
//! - Where a note ends is a guess, so every skipped line that holds a case is named to the user.

mod ahead;
mod context;
mod cut;
mod fallback;
mod gather;
mod lists;
mod marks;
mod notes;
mod phrases;
mod piece;
mod roles;
mod skipped;
mod words;

use crate::Error;
use crate::input::Layout;
use cut::Pieces;
pub use fallback::read_any_form;
use roles::Parts;
pub use skipped::Skipped;

/// What a page holds, up to its first fault.
#[derive(Default)]
struct Page {
    /// The cases, as a judge would give them.
    text: String,
    cases: u32,
    skipped: Skipped,
    fault: Option<Error>,
}

impl Page {
    /// `verdicts` are the words of recorded answers.
    fn read(pasted: &str, layout: Layout, verdicts: [&str; 2]) -> Self {
        let plain = marks::strip_marks(pasted);
        let pieces = Pieces { rest: &plain, layout, verdicts };
        gather::gather(Parts::new(pieces), layout)
    }
}
