//! A command in place of a file.

use crate::common::compile::RUSTC;
use crate::common::paths::binary;
use crate::common::programs::feed;
use crate::harness::{PYTHON, Test, judge, judge_with};

pub fn tests() -> Vec<Test> {
    tests![
        a_command_keeps_all_its_words,
        a_command_gets_plain_line_ends,
        odd_output_is_a_wrong_answer,
        a_silent_command_is_told_to_give_the_file,
        a_script_is_run_as_it_is_after_its_interpreter needs PYTHON,
        a_commands_panic_is_found_in_its_trace,
        a_command_gets_the_sites_stack,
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
    let outcome =
        judge_with(&["lc1145", "true", "examples/judge/solutions/lc1145/passed/quadratic.py"]);
    outcome.says(1, &["wrong answer", "give just that file"]);
}

fn a_script_is_run_as_it_is_after_its_interpreter() {
    let script = "examples/judge/solutions/lc1145/crashed/script-that-reads-the-cases.py";
    judge_with(&["lc1145", &PYTHON.words()[0], script]).says(0, &["cases passed"]);
}

fn a_commands_panic_is_found_in_its_trace() {
    let source = "fn main() {\n    panic!(\"out of luck\");\n}";
    let program = RUSTC.build("panicking", &[("main.rs", source)], &["-g"]);
    let outcome = feed(judge().env("RUST_BACKTRACE", "full").arg("srm641").arg(program), "");
    outcome.says(1, &["\ncrashed", "cause:    out of luck\n"]);
    assert!(outcome.line_after("at:").ends_with("main.rs:2"), "{}", outcome.stdout);
}

fn a_command_gets_the_sites_stack() {
    let outcome = judge_with(&["cf1704f", "sh", "-c", "ulimit -s"]);
    let wanted =
        if cfg!(target_os = "linux") { "got:      262144\n" } else { "this system allows" };
    outcome.says(1, &[wanted]);
}

fn a_command_gets_plain_line_ends() {
    let outcome = feed(judge().args(["cf1704f", "--input", "-", "wc", "-c"]), "1\r\n2\r\nRB\r\n");
    outcome.says(1, &["got:      7\n"]);
}
