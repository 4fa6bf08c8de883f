//! Samples are found and compared as people save them.

use crate::common::paths::empty_folder;
use crate::common::process::run;
use crate::common::samples::{check_sample, sample_names};
use std::fs;

fn check(test: &str, input: Option<&str>, output: Option<&[u8]>) -> Result<(), String> {
    let folder = empty_folder(test);
    for (file, bytes) in [("a.b.in", input.map(str::as_bytes)), ("a.b.out", output)] {
        if let Some(bytes) = bytes {
            fs::write(folder.join(file), bytes).unwrap();
        }
    }
    for stray in ["a.b.in~", "Thumbs.db", "README.md", "._a.b.in", "c.out.bak"] {
        fs::write(folder.join(stray), "").unwrap();
    }
    assert_eq!(sample_names(&folder), ["a.b"]);
    check_sample(&folder, "a.b", |input| run("cf1704f", &[], input))
}

const INPUT: Option<&str> = Some("\u{feff}2\n2\nRR\n2\nBB\n");

#[test]
fn how_an_answer_is_saved_makes_no_difference() {
    let utf16 = "\u{feff}Alice\r\nBob\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = ["Alice\r\nBob\r\n", "Alice\nBob", "\u{feff}Alice\nBob\n", "Alice \nBob\t\n\n \n"];
    for output in texts.map(Vec::from).into_iter().chain([utf16]) {
        assert_eq!(check("saved-right", INPUT, Some(&output)), Ok(()), "{output:?}");
    }
}

#[test]
fn every_fault_is_named() {
    for (input, output, fault) in [
        (INPUT, Some("\nAlice\nBob\n"), "line 1: expected \"\", got \"Alice\""),
        (INPUT, Some("Alice\n"), "line 2: expected nothing, got \"Bob\""),
        (INPUT, Some("Alice\nAlice\n"), "line 2: expected \"Alice\", got \"Bob\""),
        (INPUT, None, "cannot read a.b.out"),
        (None, Some("Alice\n"), "cannot read a.b.in"),
        (Some(""), Some(""), "exit status 1: cf1704f: expected at least one case"),
    ] {
        let message = check("saved-wrong", input, output.map(str::as_bytes)).unwrap_err();
        assert!(message.starts_with(fault), "{message}");
    }
}

#[test]
fn a_failure_shows_the_input_of_its_case() {
    let input = format!("20\n{}500\n{}\n", "2\nBB\n".repeat(19), "R".repeat(500));
    let message =
        check("saved-long", Some(&input), Some("Bob\n".repeat(20).as_bytes())).unwrap_err();
    let shown = format!("the input, of 41 lines:\n   40 | 500\n   41 | {}...", "R".repeat(100));
    assert_eq!(message, format!("line 20: expected \"Bob\", got \"Alice\"\n{shown}"));
}
