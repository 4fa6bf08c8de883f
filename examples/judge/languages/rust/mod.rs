//! Rust.

use super::defaults::{CRASH, FOR_CF1704F, FOR_LC1145, LANGUAGE, rename_main};
use crate::common::unix_names::{RUST_ASKS_THE_SYSTEM, RUST_ONLY_ON_UNIX};
use crate::problems::SRM641;
use crate::spec::{
    Complaint, Crash, Form, Language, RENAMED_MAIN, Source, Tool, Unknown, Workspace, pattern,
};
use std::process::Command;

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    conditional: r"#\[cfg\(.*\]\s*[^;{]*",
    builds_in_place: true,
    asks_the_system: RUST_ASKS_THE_SYSTEM,
    only_on_unix: RUST_ONLY_ON_UNIX,
    compiler: Tool::new("JUDGE_RUSTC", "rustc"),
    flags: &["-O", "--cfg", "ONLINE_JUDGE"],
    plumbing,
    empty_program: "fn main() {}",
    disguises: &[(RENAMED_MAIN, "main")],
    unknown: Unknown {
        import: "unresolved (import|module)|(undeclared|find) crate|crate root|found for module",
        name: r"cannot find .*?`(\w+)`|undeclared type `(\w+)`",
        typo: "similar name|similarly named|consider importing|`std::",
    },
    crash: Crash {
        cause: r"panicked at .*\n(.*)|(has overflowed its stack)|(memory allocation .* failed)",
        trace: concat!(
            r"\n?thread '.*panicked at .*\n.*\n|note: run with `RUST_BACKTRACE.*\n",
            r"|(stack backtrace:|thread '.*has overflowed|memory allocation .* failed)(?s:.*)"
        ),
        library_marks: &["/rustc/"],
        variables: &[("RUST_BACKTRACE", "0")],
        tracing: &[("RUST_BACKTRACE", "1")],
        ..CRASH
    },
    forms: &[
        Form {
            if_incomplete: Some("Codeforces has no crates, and takes just this one file."),
            ..RUST_PROGRAM
        },
        Form {
            needs: &["Solution", "btree_game_winning_move"],
            leftovers: concat!(
                r"\b(?:pub\S* )?(?:mod \w+;|use [^;]*\b(?:TreeNode|Solution)\b[^;]*;)",
                r"|\binclude\w*!.*|\bstruct\s+(?:TreeNode|Solution)\b|\bfn\s+main\b",
            ),
            adapt: for_leetcode,
            mend,
            driver: &[
                ("stand_in.rs", include_str!("../../../common/leetcode_driver.rs")),
                (
                    "leetcode_types.rs",
                    include_str!("../../../../src/cli/submission/leetcode_types.rs"),
                ),
            ],
            dialects: &[&["--edition=2024"]],
            build: |at| at.paths(&["stand_in.rs"]),
            template: "`impl Solution { pub fn btree_game_winning_move(\
                      root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {...} }`",
            ..FOR_LC1145
        },
        Form { problem: &SRM641, line_end: "\n", ..RUST_PROGRAM },
    ],
    ..LANGUAGE
};

const RUST_PROGRAM: Form = Form {
    leftovers: r"\bmod \w+;|\binclude\w*!.*",
    dialects: &[&["--edition=2021"], &["--edition=2024"]],
    ..FOR_CF1704F
};

fn plumbing(rustc: &mut Command, at: &Workspace) {
    rustc.args(["-o", &at.program, "--crate-name=solution"]);
    rustc.args(["-Awarnings", "-Cdebuginfo=line-tables-only"]);
    rustc.args(cfg!(target_env = "msvc").then_some("-Clink-arg=/STACK:268435456"));
    // The driver includes the file that this names.
    rustc.env("SOLUTION", &at.file);
}

fn for_leetcode(source: &mut Source) -> Result<(), String> {
    rename_main(source, "fn");
    // The site's `TreeNode` has a `new` already, and takes any other method.
    let outline = source.outline();
    for heading in source.find_outermost(r"\bimpl\s+TreeNode\b", RUST.conditional) {
        let end = outline.len() - outline[heading.end..].trim_start().len();
        if pattern(r"\bfn\s+new\b").is_match(&source.masked[heading.end..end]) {
            source.must_go(&heading);
        }
    }
    Ok(())
}

/// Drops what brings the site's types from the user's crate, where that fails.
fn mend(source: &mut Source, Complaint { lines, .. }: &Complaint) {
    const SITES_TYPES: &str = r"[^;]*(\bTreeNode\b|\bSolution\b|\*)[^;]*;";
    for statement in source.find_on(lines, r"(?m)^[ \t]*(pub\S* )?(use [^;]*|mod \w+);") {
        let text = &source.masked[statement.clone()];
        let is_meant = match pattern(r"\bmod (\w+);").captures(text) {
            Some(module) => {
                !source.find(&format!(r"\buse [^;]*\b{}::{SITES_TYPES}", &module[1])).is_empty()
            }
            None => {
                pattern(&format!(r"\buse {SITES_TYPES}")).is_match(text) && !text.contains("std::")
            }
        };
        if is_meant {
            source.forgive(statement);
        }
    }
}
