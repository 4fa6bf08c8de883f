//! The single file means what the crate means, on the small crates of `joins.jsonl`.
//!
//! In a case, `top` and `lib` go above and below `pub mod math;` in `src/lib.rs`, and `files` into
//! `src`. `binary` must print `output` for `input`, and its single file hold no word of `lacks`.

use crate::own_crate::OwnCrate;
use crate::submission::submitted_to;
use serde_json::Value;
use std::fs;

/// The option for Codeforces, which has no crates, so that a bare rustc can build each file.
const ON_CODEFORCES: &str = "--site=codeforces";

const MATH: &str = "pub fn gcd(a: u64, b: u64) -> u64 { if b == 0 { a } else { gcd(b, a % b) } }";

#[test]
fn each_single_file_gives_the_answer_of_its_binary() {
    let own = OwnCrate::new("joins", "", &[]);
    own.depend_on("proconio = '=0.5.0'");
    for line in include_str!("joins.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| case[key].as_str().unwrap_or_default();
        println!("{}", text("name"));
        fs::remove_dir_all(own.root.join("src")).unwrap();
        own.write("src/bin/a.rs", text("binary"));
        own.write("samples/a/1.in", text("input"));
        own.write("samples/a/1.out", text("output"));
        own.write("src/lib.rs", &format!("{}\npub mod math;\n{}\n", text("top"), text("lib")));
        own.write("src/math.rs", MATH);
        for (path, source) in case["files"].as_object().into_iter().flatten() {
            own.write(&format!("src/{path}"), source.as_str().unwrap());
        }
        own.cargo_sample(&["a", ON_CODEFORCES]).shows(0, &[]);
        let file = submitted_to(&own, ON_CODEFORCES);
        for word in case["lacks"].as_array().into_iter().flatten() {
            assert!(!file.contains(word.as_str().unwrap()), "{word} in:\n{file}");
        }
    }
}
