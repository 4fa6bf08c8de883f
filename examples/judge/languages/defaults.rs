//! What a language or a form has unless it says otherwise, and what several of them share.

use crate::problems::{CF1704F, LC1145, SRM641};
use crate::spec::{Crash, Form, Language, RENAMED_MAIN, Source, Tool, Unknown, words};

/// A pattern that never matches.
const NOTHING: &str = r"\z.";

pub const LANGUAGE: Language = Language {
    name: "",
    extensions: &[],
    not_code: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#,
    conditional: NOTHING,
    asks_the_system: NOTHING,
    only_on_unix: NOTHING,
    builds_in_place: false,
    compiler: Tool::new("", ""),
    flags: &[],
    plumbing: |_, _| {},
    empty_program: "",
    files: &[],
    disguises: &[],
    runner: None,
    run_flags: &[],
    telling_warnings: NOTHING,
    sanitizers: &[],
    unknown: UNKNOWN,
    not_run: (NOTHING, ""),
    crash: CRASH,
    forms: &[],
};

pub const UNKNOWN: Unknown = Unknown { import: NOTHING, name: NOTHING, typo: NOTHING };

pub const CRASH: Crash = Crash {
    cause: "",
    trace: "",
    is_innermost_last: false,
    library_marks: &[],
    no_fault: NOTHING,
    heap_is_full: None,
    variables: &[],
    tracing: &[],
};

pub const FOR_CF1704F: Form = Form {
    problem: &CF1704F,
    shape: "a whole program",
    template: "a whole program",
    needs: &["main"],
    leftovers: NOTHING,
    adapt: |_| Ok(()),
    mend: |_, _| {},
    driver: &[],
    dialects: &[],
    build: |at| words(&[&at.file]),
    run: |at| words(&[&at.program]),
    line_end: "\r\n",
    if_incomplete: None,
    if_too_slow: |_| None,
    takes_one_case: false,
};

pub const FOR_LC1145: Form = Form {
    problem: &LC1145,
    shape: "the class Solution",
    line_end: "\n",
    needs: &["Solution", "btreeGameWinningMove"],
    if_incomplete: Some(
        "If that belongs to your project, put the part to submit between the comments \
         `@lc code=start` and `@lc code=end`.",
    ),
    ..FOR_CF1704F
};

pub const FOR_SRM641: Form = Form {
    problem: &SRM641,
    shape: "the class ShufflingCardsDiv2",
    needs: &["ShufflingCardsDiv2", "shuffle"],
    ..FOR_LC1145
};

/// Renames the solution's own `main`, to make room for a driver's. `keyword` is what the language
/// writes before a function's name.
pub fn rename_main(source: &mut Source, keyword: &str) {
    for name in source.find(&format!(r"\b{keyword}\s+(main)\b")) {
        source.replace(name, RENAMED_MAIN);
    }
}
