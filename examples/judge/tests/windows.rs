//! Which names hold a file to Unix, and which ask for the system. Each counts only in its language.

use crate::common::compile::CXX;
use crate::common::paths::empty_folder;
use crate::common::programs::{Outcome, feed};
use crate::harness::{GO, NODE, PYTHON, Test, has_words, judge};
use std::fs;

pub fn tests() -> Vec<Test> {
    tests![
        cpp_is_refused_for_what_mingw_lacks needs CXX,
        a_name_from_a_header_beside_the_file_is_its_own needs CXX,
        go_has_uint_everywhere needs GO,
        python_is_refused_for_what_it_lacks_on_windows needs PYTHON,
        python_asks_by_its_modules needs PYTHON,
        javascript_asks_by_its_modules needs NODE,
    ]
}

/// Tries the first file on a row that Alice wins. `test` names their folder.
fn judged(test: &str, files: &[(&str, &str)]) -> Outcome {
    let folder = empty_folder(test);
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    feed(judge().current_dir(folder).args(["cf1704f", "--input", "-", files[0].0]), "RR")
}

fn cpp_with(line: &str) -> String {
    format!("#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n{line}\n{CPP_MAIN}")
}

const CPP_MAIN: &str = r#"int main() { puts("Alice"); }"#;

fn cpp_is_refused_for_what_mingw_lacks() {
    for (name, line) in [
        ("ulong", "ulong sum;"),
        ("bzero", "void clear(char* row) { bzero(row, 1); }"),
        ("srandom", "void seed() { srandom(1); }"),
        ("alloca.h", "#include <alloca.h>"),
        ("sys/times.h", "#include <sys/times.h>"),
    ] {
        judged("mingw-lacks", &[("a.cpp", &cpp_with(line))])
            .refuses(&format!("`{name}` on line 4"));
    }
}

fn a_name_from_a_header_beside_the_file_is_its_own() {
    let source = cpp_with("#include \"mine.h\"\nuint sum;");
    judged("own-uint", &[("a.cpp", &source), ("mine.h", "using uint = unsigned;")]).says(0, &[]);
}

fn go_has_uint_everywhere() {
    let source =
        "package main\nimport \"fmt\"\nvar sum uint\nfunc main() { fmt.Println(\"Alice\") }";
    judged("go-uint", &[("a.go", source)]).says(0, &[]);
}

fn python_is_refused_for_what_it_lacks_on_windows() {
    for (name, line) in [("fcntl", "import fcntl"), ("SIGALRM", "from signal import SIGALRM")] {
        let source = format!("{line}\nprint('Alice')");
        judged("python-lacks", &[("a.py", &source)]).refuses(&format!("`{name}` on line 1"));
    }
}

fn asks_the_system(file: &str, source: &str) -> bool {
    let outcome = judged(&format!("asks-{file}"), &[(file, source)]);
    has_words(&outcome.says(0, &[]).stdout, "it asks which system it is on")
}

fn python_asks_by_its_modules() {
    let asks = |line| asks_the_system("a.py", &format!("{line}\nprint('Alice')"));
    assert!(asks("import sys; sys.platform") && asks("from sys import stdin, platform"));
    assert!(asks("import os, platform") && asks("from platform import system"));
    assert!(!asks("import sys\nplatform = 'Codeforces'"));
}

fn javascript_asks_by_its_modules() {
    let asks = |line| asks_the_system("a.js", &format!("{line};\nconsole.log('Alice')"));
    assert!(asks("process.platform") && asks("require('os').type()"));
    assert!(asks("const { platform, EOL } = require('os')"));
    assert!(!asks("const site = { platform: 'Codeforces' }; site.platform"));
}
