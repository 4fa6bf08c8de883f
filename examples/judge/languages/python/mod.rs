//! Python.

use super::defaults::{
    CLASS, CRASH, LANGUAGE, LEETCODE_METHOD, PROGRAM, SHUFFLE, SOLUTION, TOPCODER_CLASS,
};
use crate::spec::{Crash, Form, Language, Tool};

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    not_code: r#"#.*|(?s:""".*?"""|'''.*?''')|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
    compiler: INTERPRETER,
    plumbing: &["-I", "-m", "py_compile"],
    runner: Some(INTERPRETER),
    crash: Crash { cause: r"(?m)^Traceback .*\n(?: .*\n)+(.+)", is_innermost_last: true, ..CRASH },
    forms: &[
        Form { run: &["{source}"], ..PROGRAM },
        Form {
            needs: &[("class `Solution`", r"\bclass\s+Solution\b"), LEETCODE_METHOD],
            driver: &[("stand_in.py", include_str!("leetcode.py"))],
            run: &["{folder}/stand_in.py", "{source}", "{answers}"],
            ..SOLUTION
        },
        Form {
            needs: &[(TOPCODER_CLASS, r"\bclass\s+ShufflingCardsDiv2\b"), SHUFFLE],
            driver: &[("stand_in.py", include_str!("topcoder.py"))],
            run: &["{folder}/stand_in.py", "{source}", "{answers}"],
            ..CLASS
        },
    ],
    ..LANGUAGE
};

const INTERPRETER: Tool = Tool {
    // A version manager's wrapper would take a third of 1704F's time limit.
    locate: Some(&["-I", "-c", "import sys; print(sys.executable)"]),
    ..Tool::new("PYTHON", if cfg!(windows) { "python" } else { "python3" })
};
