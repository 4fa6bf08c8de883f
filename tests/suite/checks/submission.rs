//! What every printed submission must be. The judge's tests run them as contestants.

use crate::common::compile::RUSTC;
use crate::common::programs::{feed, run};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn submission(name: &str, flag: &str) -> String {
    let text = run(name, &[flag], "").success();
    assert!(text.is_ascii() && text.len() < 8000, "{name} has {} bytes", text.len());
    assert!(text.starts_with("// ") && text.contains("https://"), "{name} has no header");
    for unwanted in ["//!", "#![", "allow(", "#[test]", "```", "crate", "\r", "\n\n\n"] {
        assert!(!text.contains(unwanted), "{name} holds {unwanted:?}");
    }
    text
}

/// Builds a whole program in both of Codeforces' editions with warnings denied, and returns it.
pub fn build_strictly(name: &str, source: &str) -> PathBuf {
    let build = |edition| RUSTC.build(name, &[("main.rs", source)], &[edition, "-O", "-Dwarnings"]);
    build("--edition=2021");
    build("--edition=2024")
}

/// Checks a whole program against the binary, with either line end.
pub fn assert_matches_binary(name: &str, program: &Path, input: &str) {
    let verdicts = run(name, &[], input).success();
    for input in [input, input.replace('\n', "\r\n").trim_end()] {
        let output = feed(&mut Command::new(program), input).success();
        let first_wrong =
            verdicts.lines().zip_eq(output.lines()).position(|(ours, its)| ours != its);
        assert_eq!(first_wrong, None);
    }
}

/// Checks that a submission fails on each input. It need not read what is not judge format, but
/// must not misread it.
pub fn assert_fails_on(program: &Path, inputs: &[&str]) {
    for input in inputs {
        let outcome = feed(&mut Command::new(program), input);
        assert!(outcome.status != Some(0) && !outcome.stderr.is_empty(), "{input:?}: {outcome:?}");
    }
}
