//! A command in place of a file.

use crate::common::compile::RUSTC;
use crate::common::paths::binary;
use crate::common::process::feed;
use crate::harness::{Test, judge, judge_with};

pub fn tests() -> Vec<Test> {
    vec![
        Test::new("a_command_keeps_all_its_words", a_command_keeps_all_its_words),
        Test::new("odd_output_is_a_wrong_answer", odd_output_is_a_wrong_answer),
        Test::new(
            "a_silent_command_is_told_to_give_the_file",
            a_silent_command_is_told_to_give_the_file,
        ),
        Test::new("a_commands_panic_is_found_in_its_trace", a_commands_panic_is_found_in_its_trace),
        #[cfg(target_os = "linux")]
        Test::new("a_command_gets_the_sites_stack", a_command_gets_the_sites_stack),
    ]
}

fn a_command_keeps_all_its_words() {
    let script = r#"[ "$*" = "--input x --explain -- --help" ] && exec "$0""#;
    let ours = binary("lc1145").display().to_string();
    let outcome = judge_with(&[
        "lc1145",
        "sh",
        "-c",
        script,
        &ours,
        "--input",
        "x",
        "--explain",
        "--",
        "--help",
    ]);
    outcome.says(0, &["the official examples: 2 passed\n"]);
}

fn odd_output_is_a_wrong_answer() {
    for (script, words) in [
        ("true", "got:      nothing"),
        ("true", "A command must read this input itself, and print Alice or Bob."),
        ("echo Alice Alice", "got:      Alice Alice"),
        ("yes Alice", "endless output"),
    ] {
        let outcome = judge_with(&["cf1704f", "sh", "-c", script]);
        assert_eq!(outcome.says(1, &["wrong answer", words]).saved_input(), "1\n2\nRR\n");
    }
}

fn a_silent_command_is_told_to_give_the_file() {
    let class = "tests/solutions/lc1145/passed/quadratic.py";
    judge_with(&["lc1145", "false", class]).refuses("give that file itself");
    // What a file's own `main` prints is no answer either.
    judge_with(&["lc1145", "echo", "True", class]).refuses("give that file itself");
    judge_with(&["cf1704f", "true", "benches/baseline.cpp"]).refuses("give that file itself");
    // A whole program in Python needs nothing from the judge, so its silence is its own.
    let program = "tests/solutions/cf1704f/passed/right.py";
    judge_with(&["cf1704f", "true", program]).says(1, &["wrong answer"]);
}

fn a_commands_panic_is_found_in_its_trace() {
    let source = "fn main() {\n    panic!(\"out of luck\");\n}";
    let program = RUSTC.build("panicking", &[("main.rs", source)], &["-g"]);
    let outcome = feed(judge().env("RUST_BACKTRACE", "full").arg("srm641").arg(program), "");
    outcome.says(1, &["\ncrashed", "cause:    out of luck\n"]);
    assert!(outcome.line_after("at:").ends_with("main.rs:2"), "{}", outcome.stdout);
}

#[cfg(target_os = "linux")]
fn a_command_gets_the_sites_stack() {
    let outcome = judge_with(&["cf1704f", "sh", "-c", "ulimit -s"]);
    outcome.says(1, &["got:      262144\n"]);
}
