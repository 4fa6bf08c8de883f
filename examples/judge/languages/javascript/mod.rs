//! JavaScript.

use super::defaults::{CRASH, FOR_CF1704F, FOR_LC1145, LANGUAGE, UNKNOWN};
use crate::spec::{Crash, Form, Language, Source, Tool, Unknown, pattern, words};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js"],
    not_code: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
    asks_the_system: r#"\b(process|os)['")]*\.(platform|type)\b|\bplatform[\w\s,:]*\}\s*(=|from)"#,
    compiler: NODE,
    plumbing: |node, _| _ = node.arg("--check"),
    files: &[("line_end.js", include_str!("codeforces.js"))],
    runner: Some(NODE),
    unknown: Unknown {
        import: "Cannot find module|Cannot use import",
        name: r"(\S+) is not defined",
        ..UNKNOWN
    },
    not_run: (
        r"\b(readline|print|write) is not defined",
        "Only Node is run, and not V8, which has `readline` and `print`.",
    ),
    crash: Crash {
        cause: r"(?m)^(\w*Error\b.*)\n(?:.*\n){0,9}? +at ",
        // Node quotes the line first.
        trace: r"(?m)(^.*:\d+\n.*\n\s*\^*\n\n)?^\w*Error\b.*\n(.*\n){0,9}? +at (?s:.*)",
        library_marks: &[" node:", "(node:"],
        ..CRASH
    },
    forms: &[
        Form {
            needs: &[],
            run: |at| words(&["-r", &at.path("line_end.js"), &at.file]),
            ..FOR_CF1704F
        },
        Form {
            needs: &["btreeGameWinningMove"],
            leftovers: concat!(
                r"\b(?:class|function|const|let|var)\s+(?:TreeNode|main)\b",
                r"|\bif\s*\(require\.main.*?\)",
            ),
            adapt: for_leetcode,
            driver: &[("stand_in.js", include_str!("leetcode.js"))],
            run: |at| words(&[&at.path("stand_in.js"), &at.file]),
            template: "`var btreeGameWinningMove = function (root, n, x) {...};`",
            shape: "the function",
            ..FOR_LC1145
        },
    ],
    ..LANGUAGE
};

const NODE: Tool = Tool::new("NODE", "node");

/// Drops an import of the project's `TreeNode`, since the site has its own.
fn for_leetcode(source: &mut Source) -> Result<(), String> {
    let import = pattern(concat!(
        r#"(?m)^[ \t]*(import\b[^;'"]*\bTreeNode\b[^;'"]*['"].*?['"]"#,
        r"|(const|let|var)\b[^;=]*\bTreeNode\b[^;=]*=\s*require\(.*?\)[.\w]*)"
    ));
    for found in import.find_iter(&source.text.clone()) {
        source.forgive(found.range());
    }
    Ok(())
}
