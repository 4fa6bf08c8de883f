//! Python.

use super::defaults::{CRASH, FOR_CF1704F, FOR_LC1145, FOR_SRM641, LANGUAGE, UNKNOWN};
use crate::spec::{Crash, Form, Language, Source, Tool, Unknown, words};

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    not_code: r#"#.*|(?s:""".*?"""|'''.*?''')|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
    asks_the_system: r"\b(sys\.platform|os\.name)\b|\b(import|from)\s[\w ,]*\bplatform\b",
    only_on_unix: r"\b(resource|fcntl|SIGALRM)\b",
    compiler: INTERPRETER,
    plumbing: |python, _| _ = python.args(["-I", "-m", "py_compile"]),
    files: &[("launcher.py", include_str!("codeforces.py"))],
    runner: Some(INTERPRETER),
    unknown: Unknown {
        import: "^(ModuleNotFound|Import)Error",
        name: r"name '(\w+)' is not defined|type object '(\w+)' has no",
        ..UNKNOWN
    },
    not_run: (
        concat!(
            r"Missing parentheses in call|(?m:^\s*print\s+[^\s(])|print\(<message>|<>|\b\d+L\b",
            r"|exception types must|cannot be parenthesized",
            r"|'(xrange|raw_input|long|unicode|cmp|has_key|iter(items|keys|values)|maxint|izip",
            r"|imap|Queue|cStringIO|__builtin__)'",
        ),
        "That looks like Python 2. Only Python 3 is run, and not Python 2.",
    ),
    crash: Crash {
        cause: r"Traceback .*\n(?: .*\n)+(.+)",
        trace: r"Traceback .*\n( .*\n)+.+\n|\n(During handling of the|The) above exception.*\n\n",
        is_innermost_last: true,
        ..CRASH
    },
    forms: &[
        Form {
            needs: &[],
            run: |at| words(&[&at.path("launcher.py"), &at.file]),
            if_too_slow: suggest_pypy,
            ..FOR_CF1704F
        },
        Form {
            leftovers: r"(?m)^class\s+TreeNode\b|^def\s+main\b|^if\s+__name__[^:]*:",
            driver: &[("stand_in.py", include_str!("leetcode.py"))],
            run: |at| words(&[&at.path("stand_in.py"), &at.file]),
            template: "`class Solution:` with `def btreeGameWinningMove(self, root, n, x):`",
            ..FOR_LC1145
        },
        Form {
            adapt: remark_on_division,
            leftovers: r"(?m)^def\s+main\b|^if\s+__name__[^:]*:",
            driver: &[("stand_in.py", include_str!("topcoder.py"))],
            run: |at| words(&[&at.path("stand_in.py"), &at.file]),
            template: "`class ShufflingCardsDiv2:` with `def shuffle(self, permutation):`",
            ..FOR_SRM641
        },
    ],
    ..LANGUAGE
};

const INTERPRETER: Tool = Tool {
    // A version manager's wrapper would take a third of 1704F's time limit.
    locate: Some(&["-I", "-c", "import sys; print(sys.executable)"]),
    ..Tool::new("PYTHON", if cfg!(windows) { "python" } else { "python3" })
};

/// Adds a remark if the source divides. TopCoder ran Python 2, and a solution for that can be wrong
/// here with no error.
fn remark_on_division(source: &mut Source) -> Result<(), String> {
    let divides = !source.find("[^/]/[^/]").is_empty();
    source.remark =
        divides.then_some("only Python 3 is run, and not Python 2, whose `/` rounds down");
    Ok(())
}

fn suggest_pypy(interpreter: &str) -> Option<&'static str> {
    let advice = "Codeforces also offers PyPy, which is often much faster: set PYTHON=pypy3.";
    (!interpreter.contains("pypy")).then_some(advice)
}
