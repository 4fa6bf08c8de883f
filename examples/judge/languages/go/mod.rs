//! Go.

mod saved_file;

use super::defaults::{CRASH, FOR_CF1704F, FOR_LC1145, LANGUAGE, UNKNOWN};
use crate::spec::{Crash, Form, Language, RENAMED_MAIN, Tool, Unknown, Workspace, words};
use std::process::Command;

pub const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    not_code: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|`[^`]*`"#,
    asks_the_system: r"\bGOOS\b",
    only_on_unix: r"\bsyscall\.(Mmap|[GS]etrlimit)\b",
    compiler: Tool { subcommand: Some("build"), ..Tool::new("GO", "go") },
    plumbing,
    empty_program: "package main; func main() {}",
    disguises: &[(RENAMED_MAIN, "main"), ("# command-line-arguments\n", "")],
    unknown: Unknown {
        import: r"package \S+/\S+ is not in |no required module|cannot find|relative import",
        name: r"undefined: (\S+)",
        ..UNKNOWN
    },
    crash: Crash {
        cause: r"(?:panic|fatal error): (.*)",
        trace: r"(runtime: goroutine|panic: |fatal error: )(?s:.*)",
        library_marks: &["/src/runtime/", "/src/internal/"],
        variables: &[("GOTRACEBACK", "single")],
        ..CRASH
    },
    forms: &[
        Form { adapt: saved_file::whole_program, ..FOR_CF1704F },
        Form {
            needs: &["btreeGameWinningMove"],
            leftovers: r"\bpackage\s+[^\s;]+;?|\b(type\s+TreeNode|TreeNode\s+struct|func\s+main)\b",
            adapt: saved_file::for_leetcode,
            mend: saved_file::mend,
            driver: &[("stand_in.go", include_str!("leetcode.go"))],
            build: |at| words(&[&at.file, &at.path("stand_in.go")]),
            template: "`func btreeGameWinningMove(root *TreeNode, n int, x int) bool {...}`",
            shape: "the function",
            ..FOR_LC1145
        },
    ],
    ..LANGUAGE
};

/// Adds the judge's own arguments to a build. Go's cache stays where it is: filling it takes ten
/// times as long as a build.
fn plumbing(go: &mut Command, at: &Workspace) {
    // A `go.mod` in the user's folder would choose the version of the language.
    go.args(["-o", &at.program]).current_dir(&at.folder);
    // All errors, since they tell which imports are missing.
    go.arg("-gcflags=-e");
}
