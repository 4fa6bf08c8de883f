//! Toolchains that are missing, chosen by a variable, or lacking in some way.

use crate::common::compile::CXX;
use crate::common::paths::empty_folder;
use crate::common::programs::{Outcome, feed};
use crate::common::tool::Tool;
use crate::harness::{GO, JAVAC, LANGUAGES, Test, judge};
use std::fs;

static CLANG: Tool = Tool::new("CLANG", "clang++ -stdlib=libc++");
static PYPY: Tool = Tool::new("PYPY", "pypy3");

pub fn tests() -> Vec<Test> {
    tests![
        a_missing_toolchain_names_its_variable,
        a_missing_java_names_its_variable needs JAVAC,
        cxx_may_name_the_dialect needs CXX,
        it_goes_on_without_sanitizers needs CXX,
        a_build_has_a_time_limit,
        libcxx_gets_the_header_that_it_lacks needs CLANG,
        go_may_hold_flags needs GO,
        go_may_be_a_command needs GO,
        an_old_compiler_is_not_the_solutions_fault needs CXX,
        python_may_be_pypy needs PYPY,
        gnus_messages_are_in_english needs CXX,
        javas_messages_are_in_english needs JAVAC,
    ]
}

/// Judges a file of `examples/judge/solutions`, with one environment variable set.
fn judge_using(variable: &str, value: &str, file: &str) -> Outcome {
    let problem = file.split('/').next().unwrap();
    feed(
        judge().env(variable, value).args([problem, &format!("examples/judge/solutions/{file}")]),
        "",
    )
}

/// A command that stands in for a compiler.
fn script(name: &str, text: &str) -> String {
    let file = empty_folder(name).join("compiler.sh");
    fs::write(&file, text).unwrap();
    format!("sh '{}'", file.display())
}

fn a_missing_toolchain_names_its_variable() {
    for (_, extension, Tool { variable, .. }) in LANGUAGES {
        // The second is there, like a stub with nothing behind it.
        for tool in ["absent", "false"] {
            let file = format!("cf1704f/wrong-answer/sum-for-xor.{extension}");
            judge_using(variable, tool, &file).refuses(&format!("set {variable} "));
        }
    }
}

fn a_missing_java_names_its_variable() {
    judge_using("JAVA", "absent", "cf1704f/passed/right.java").refuses("set JAVA ");
}

fn cxx_may_name_the_dialect() {
    let outcome = judge_using("CXX", "c++ -std=c++14", "srm641/wrong-answer/at-least.cpp");
    outcome.says(
        1,
        &["built with c++ -std=c++14 -O2 -DONLINE_JUDGE, ", "again: CXX='c++ -std=c++14' "],
    );
}

fn it_goes_on_without_sanitizers() {
    let compiler =
        script("no-sanitizers", r#"case "$*" in *-fsanitize*) exit 1;; esac; exec c++ "$@""#);
    let outcome = judge_using("CXX", &compiler, "srm641/passed/cut-here.cpp");
    outcome.says(0, &["no sanitizers", "cases passed"]);
    let outcome =
        judge_using("CXX", &compiler, "cf1704f/undefined-behaviour/read-past-a-vector.cpp");
    outcome.says(1, &["no sanitizers", "\nundefined behaviour", "cause:    Assertion"]);
}

fn a_build_has_a_time_limit() {
    let outcome = judge_using(
        "JUDGE_RUSTC",
        &script("endless-build", "sleep 1000"),
        "srm641/passed/right.rs",
    );
    outcome.says(1, &["does not compile", "stopped after 30 s"]);
}

fn libcxx_gets_the_header_that_it_lacks() {
    for file in ["cf1704f/passed/uses-gcd.cpp", "lc1145/passed/tree-node-in-a-comment.cpp"] {
        judge_using("CXX", CLANG.default, file).says(0, &["-std=gnu++", "cases passed"]);
    }
}

fn python_may_be_pypy() {
    for file in [
        "lc1145/passed/uses-the-ready-imports.py",
        "srm641/passed/fresh-globals.py",
        "cf1704f/passed/drops-the-line-feed-of-text-in-a-thread.py",
    ] {
        judge_using("PYTHON", PYPY.default, file).says(0, &["run with pypy3", "cases passed"]);
    }
}

fn go_may_hold_flags() {
    let go = shlex::try_join(GO.words().iter().map(String::as_str)).unwrap();
    let outcome = judge_using("GO", &format!("{go} -trimpath"), "lc1145/crashed/null-child.go");
    outcome.says(1, &["go build -trimpath\n", "/crashed/null-child.go:6\n"]);
}

fn go_may_be_a_command() {
    let go = GO.words();
    let file = "examples/judge/solutions/cf1704f/crashed/past-the-end.go";
    let outcome = feed(judge().arg("cf1704f").args(go).args(["run", file]), "");
    outcome.says(1, &["\ncrashed", "index out of range", "past-the-end.go:34\n"]);
}

fn an_old_compiler_is_not_the_solutions_fault() {
    let refusing =
        r#"case "$*" in *-std=*++2*) echo "c++: error: unrecognized option" >&2; exit 1;; esac"#;
    let old = script("stops-at-17", &format!(r#"{refusing}; exec c++ "$@""#));
    judge_using("CXX", &old, "lc1145/passed/tree-node-in-a-comment.cpp").says(0, &["-std=gnu++17"]);
    for (file, line) in [
        ("lc1145/does-not-compile/typo-in-own-main.cpp", 30),
        ("cf1704f/does-not-compile/typo.cpp", 23),
    ] {
        let typo = judge_using("CXX", &old, file);
        typo.says(1, &["does not compile", &format!("{file}:{line}:"), "// fails here"]);
        assert!(!typo.stdout.contains("unrecognized"));
    }
    judge_using("CXX", "c++ -fno-such-flag", "cf1704f/passed/right.cpp").refuses("-fno-such-flag");
}

/// Tests the judge's locale, with a script that translates as GCC does where its translations are
/// installed.
fn gnus_messages_are_in_english() {
    let translating =
        r#"[ "$LANGUAGE" = ru ] || exec c++ "$@"; c++ "$@" 2>/dev/null || ! echo ошибка"#;
    let mut judge = judge();
    judge.env("LANGUAGE", "ru").env("CXX", script("in-russian", translating));
    judge.args(["lc1145", "examples/judge/solutions/lc1145/passed/imports-a-tree-node.cpp"]);
    feed(&mut judge, "").says(0, &["cases passed"]);
}

fn javas_messages_are_in_english() {
    let file = "lc1145/does-not-compile/main-needs-its-package.java";
    judge_using("JAVA_TOOL_OPTIONS", "-Duser.language=ja", file)
        .says(1, &["error: cannot find symbol", "If that belongs to your project"]);
}
