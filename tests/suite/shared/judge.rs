//! How `cargo judge` meets each kind of failure and of misuse.

use crate::checks::judge::{cargo_judge, plain, saved_input};
use crate::common::compile::Form;
use crate::common::process::{Outcome, binary, feed, save};

fn judge(arguments: &[&str]) -> Outcome {
    feed(cargo_judge().args(arguments), "")
}

#[test]
fn a_command_is_judged_too() {
    let report = judge(&["lc1145", binary("lc1145").to_str().unwrap()]).success();
    assert!(report.contains("the official examples: 2 passed\n"), "{report}");
}

#[test]
fn a_compile_error_comes_with_the_compilers_message() {
    let Outcome { status, stdout, .. } = plain().with("let row", "let raw").judge("typo").unwrap();
    assert_eq!(status, Some(1));
    assert!(stdout.starts_with("does not compile") && stdout.contains("main.rs:"), "{stdout}");
}

#[test]
fn a_crash_comes_with_the_end_of_its_stderr() {
    let noisy = r#"if row == b"RBB" { panic!("{}\x1b[2J", "noise\n".repeat(50_000)); } let cells"#;
    let file = save("crash", Form::RustProgram, &plain().with("let cells", noisy).source);
    let outcome = feed(cargo_judge().env("RUST_BACKTRACE", "0").arg("cf1704f").arg(file), "");
    assert_eq!(saved_input(&outcome, "crashed"), "1\n3\nRBB\n");
    assert!(outcome.stdout.contains(r"\u{1b}[2J"), "{}", outcome.stdout);
}

#[test]
#[cfg(unix)]
fn missing_surplus_and_endless_output_are_wrong_answers() {
    for (script, words) in [
        ("true", "got:      nothing"),
        ("echo Alice Alice", "got:      Alice Alice"),
        ("yes Alice", "endless output"),
    ] {
        let outcome = judge(&["cf1704f", "sh", "-c", script]);
        assert!(outcome.stdout.contains("wrong answer"), "{outcome:?}");
        assert_eq!(saved_input(&outcome, words), "1\n2\nRR\n");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
#[cfg(target_os = "linux")]
fn a_program_that_never_ends_is_stopped_with_its_children() {
    let note = crate::common::process::empty_folder("sleeper").join("id");
    let outcome =
        judge(&["srm641", "sh", "-c", "sleep 100 & echo $! >\"$0\"; wait", note.to_str().unwrap()]);
    assert_eq!(saved_input(&outcome, "too slow"), "{1,2,3,4}\n");
    let id = std::fs::read_to_string(note).unwrap();
    // A process that has ended has no command line, even before it is reaped.
    assert_eq!(std::fs::read(format!("/proc/{}/cmdline", id.trim())).unwrap_or_default(), []);
}

#[test]
fn misuse_gets_one_line_that_says_what_would_work() {
    let program = save("misuse", Form::RustProgram, "fn main() {}");
    let program = program.to_str().unwrap();
    for (arguments, advice) in [
        (&[][..], "usage: cargo judge"),
        (&["cf1704f"], "usage: cargo judge"),
        (&["cf158a", program], "cf1704f|lc1145|srm641"),
        (&["cf1704f", "absent.rs"], "a whole program"),
        (&["cf1704f", "python3", "absent.py"], "cannot find \"absent.py\""),
        (&["cf1704f", "README.md"], "a command such as"),
        (&["lc1145", program], "`impl Solution`"),
        (&["srm641", "benches/baseline.cpp"], "class ShufflingCardsDiv2"),
    ] {
        let Outcome { status, stdout, stderr } = judge(arguments);
        assert_eq!((status, &*stdout, stderr.lines().count()), (Some(2), "", 1), "{stderr}");
        assert!(stderr.contains(advice), "{stderr}");
    }
    let outcome = feed(cargo_judge().env("JUDGE_RUSTC", "absent").args(["cf1704f", program]), "");
    assert!(outcome.failure(2).contains("set JUDGE_RUSTC"));
}
