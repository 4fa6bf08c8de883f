//! Java.

mod saved_file;

use super::defaults::{CRASH, FOR_CF1704F, FOR_LC1145, FOR_SRM641, LANGUAGE};
use crate::spec::{Crash, Form, Language, Tool, Unknown, Workspace, words};
use std::process::Command;

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    asks_the_system: r"\b(os\.name|File\.separator)\b",
    compiler: Tool::new("JAVAC", "javac"),
    plumbing,
    // The compiler finds it by its package.
    files: &[("standin/Site.java", include_str!("Site.java"))],
    disguises: &[("standin.Site$", ""), ("standin.Site.", ""), ("Site.TreeNode", "TreeNode")],
    runner: Some(Tool::new("JAVA", "java")),
    run_flags: &[
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:NewRatio=5",
        "-Xms8M",
        "-Xmx256M",
        "-Xss64M",
        "-DONLINE_JUDGE=true",
        "-Duser.language=en",
        // Else a machine that is stopped leaves a file behind.
        "-XX:-UsePerfData",
    ],
    unknown: Unknown {
        import: r"(?m)^\s*import\s",
        name: r"symbol:\s+\w+ ([^\s(]+)|package ([^\s.]+)",
        typo: r"import (static )?javax?\.",
    },
    crash: Crash {
        // What a static initializer throws comes wrapped.
        cause: concat!(
            r#"Exception in thread ".*?" "#,
            r"(?:\S*InInitializerError\n(?:\t.*\n)*Caused by: )?(.*)"
        ),
        trace: r"Exception in thread (?s:.*)",
        library_marks: &["java.base/"],
        heap_is_full: Some("java.lang.OutOfMemoryError"),
        ..CRASH
    },
    forms: &[
        Form {
            adapt: saved_file::whole_program,
            run: |at| {
                let line_end = format!("-Dline.separator={}", at.source.line_end);
                words(&[&line_end, "-cp", &at.folder, &at.source.entry])
            },
            ..FOR_CF1704F
        },
        Form {
            needs: &["btreeGameWinningMove"],
            adapt: saved_file::for_leetcode,
            driver: &[("StandInLeetCode.java", include_str!("StandInLeetCode.java"))],
            build: |at| words(&[&at.file, &at.path("StandInLeetCode.java")]),
            run: |at| words(&["-cp", &at.folder, "StandInLeetCode"]),
            template: "`class Solution { \
                      public boolean btreeGameWinningMove(TreeNode root, int n, int x) {...} }`",
            ..FOR_LC1145
        },
        Form {
            needs: &["shuffle"],
            adapt: saved_file::for_topcoder,
            driver: &[("StandInTopCoder.java", include_str!("StandInTopCoder.java"))],
            build: |at| words(&[&at.file, &at.path("StandInTopCoder.java")]),
            run: |at| words(&["-cp", &at.folder, "StandInTopCoder"]),
            template: "`class ShufflingCardsDiv2 { \
                      public String shuffle(int[] permutation) {...} }`",
            ..FOR_SRM641
        },
    ],
    ..LANGUAGE
};

fn plumbing(javac: &mut Command, at: &Workspace) {
    javac.args(["-d", &at.folder, "-cp", &at.folder]);
    javac.args(["-encoding", "UTF-8", "-nowarn", "-g", "-proc:none", "-J-Duser.language=en"]);
    // The compiler is a Java program too, and starts sooner with these.
    javac.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"]);
}
