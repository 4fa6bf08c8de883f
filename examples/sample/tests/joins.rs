//! The single file means what the crate means, on the small crates of `joins.jsonl`. Each is sent
//! to Codeforces, which has no crates, so that a bare rustc can build its file.
//!
//! | Key of a case | Meaning |
//! |---|---|
//! | `top`, `lib` | the text above and below `pub mod math;` in `src/lib.rs` |
//! | `files` | further files in `src` |
//! | `binary`, `input`, `output` | the binary, and its one sample |
//! | `lacks` | words that the file must not hold |
//! | `most` | the most bytes that the file may have |
//! | `error` | words of the refusal, if there must be no file |
//! | `needs_retry` | whether only the whole library builds; no other case may need that |

use crate::own_crate::OwnCrate;
use crate::submission::{assert_refused, submitted_to};
use itertools::Itertools;
use serde_json::Value;
use std::fs;
use std::panic::catch_unwind;

const ON_CODEFORCES: &str = "--site=codeforces";

/// The crates that can be joined, and one that cannot.
const DEPENDENCIES: [&str; 5] = [
    "ac-library-rs = '=0.2.0'",
    "either = '=1.15.0'",
    "itertools = '=0.14.0'",
    "proconio = { version = '=0.5.0', features = ['derive'] }",
    "strsim = '0.11'",
];

const MATH: &str = "pub fn gcd(a: u64, b: u64) -> u64 { if b == 0 { a } else { gcd(b, a % b) } }";

#[test]
fn each_single_file_gives_the_answer_of_its_binary() {
    let own = OwnCrate::new("joins", "", &[]);
    DEPENDENCIES.iter().for_each(|line| own.depend_on(line));
    own.edit("Cargo.toml", |text| format!("{text}\n[features]\nlocal = []"));
    let cases = include_str!("joins.jsonl").lines().map(|line| serde_json::from_str(line).unwrap());
    let has_failed = |case: &Value| {
        println!("{}", case["name"]);
        catch_unwind(|| check(&own, case)).is_err()
    };
    let failed = cases.filter(has_failed).map(|case| case["name"].to_string()).collect_vec();
    assert!(failed.is_empty(), "these cases fail: {}", failed.join(", "));
}

fn check(own: &OwnCrate, case: &Value) {
    lay_out(own, case);
    own.cargo_sample(&["a", ON_CODEFORCES]).shows(0, &[]);
    if let Some(words) = case["error"].as_str() {
        return assert_refused(own.cargo_sample(&["a", ON_CODEFORCES, "--submission"]), 1, words);
    }
    let outcome = submitted_to(own, ON_CODEFORCES);
    let (file, was_retried) = (&outcome.stdout, outcome.stderr.contains("has the whole library"));
    assert_eq!(was_retried, case["needs_retry"] == true, "{}", outcome.stderr);
    assert!(case["most"].as_u64().is_none_or(|most| file.len() as u64 <= most), "{file}");
    for word in case["lacks"].as_array().into_iter().flatten() {
        assert!(!file.contains(word.as_str().unwrap()), "{word} in:\n{file}");
    }
}

/// Replaces the crate's sources and its sample with those of a case.
fn lay_out(own: &OwnCrate, case: &Value) {
    let text = |key: &str| case[key].as_str().unwrap_or_default();
    fs::remove_dir_all(own.root.join("src")).unwrap();
    own.write("src/bin/a.rs", text("binary"));
    own.write("samples/a/1.in", text("input"));
    own.write("samples/a/1.out", text("output"));
    own.write("src/lib.rs", &format!("{}\npub mod math;\n{}\n", text("top"), text("lib")));
    own.write("src/math.rs", MATH);
    for (path, source) in case["files"].as_object().into_iter().flatten() {
        own.write(&format!("src/{path}"), source.as_str().unwrap());
    }
}
