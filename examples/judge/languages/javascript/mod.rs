//! JavaScript.

use super::defaults::{CRASH, LANGUAGE, PROGRAM, SOLUTION};
use crate::spec::{Crash, Form, Language, Tool};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js"],
    not_code: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
    compiler: NODE,
    plumbing: &["--check"],
    runner: Some(NODE),
    crash: Crash { cause: r"(?m)^(\w*Error\b.*)\n +at ", ..CRASH },
    forms: &[
        Form { run: &["{source}"], ..PROGRAM },
        Form {
            needs: &[("function `btreeGameWinningMove`", r"\bbtreeGameWinningMove\b")],
            driver: &[("stand_in.js", include_str!("leetcode.js"))],
            run: &["{folder}/stand_in.js", "{source}", "{answers}"],
            ..SOLUTION
        },
    ],
    ..LANGUAGE
};

const NODE: Tool = Tool::new("NODE", "node");
