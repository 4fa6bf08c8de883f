//! Builds what `--submission` prints as a judge would, and runs it against the library.
//!
//! `JUDGE_RUSTC` and `CXX` choose the compilers.

use crate::common::process::{build, feed, run, rustc};
use crate::common::samples::difference;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;

/// An input, and the library's verdicts on it.
pub struct Batch(pub String, pub Vec<&'static str>);

pub fn submission(name: &str, flag: &str) -> String {
    let text = run(name, &[flag], "").success();
    assert!(text.is_ascii() && text.len() < 8000, "{name} has {} bytes", text.len());
    assert!(text.starts_with("// ") && text.contains("https://"), "{name} has no header");
    for unwanted in ["//!", "#![", "allow(", "#[test]", "```", "crate", "\r", "\n\n\n"] {
        assert!(!text.contains(unwanted), "{name} holds {unwanted:?}");
    }
    text
}

pub fn check_program(program: &Path, Batch(input, verdicts): &Batch) {
    let run = |input: &[u8]| feed(&mut Command::new(program), input);
    assert_eq!(verdicts.iter().unique().count(), 2);
    for input in [input, input.replace('\n', "\r\n").trim_end()] {
        assert_eq!(difference(&verdicts.join("\n"), &run(input.as_bytes())), None, "{program:?}");
    }
}

/// Returns the program.
pub fn check_rust(name: &str, source: &str, batch: &Batch) -> PathBuf {
    let [_, program] = ["2021", "2024"].map(|edition| {
        let mut rustc = rustc();
        rustc.args(["-D", "warnings", "--edition", edition]);
        let program = build(&mut rustc, &format!("{name}-{edition}"), "main.rs", source);
        check_program(&program, batch);
        program
    });
    program
}

/// A submission need not read what is not judge format, but must not misread it.
pub fn assert_fails_on(program: &Path, inputs: &[&str]) {
    for input in inputs {
        let outcome = feed(&mut Command::new(program), input);
        assert!(outcome.status != Some(0) && !outcome.stderr.is_empty(), "{input:?}: {outcome:?}");
    }
}
