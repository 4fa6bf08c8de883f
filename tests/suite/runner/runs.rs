//! Which runs pass, and what the report of a failure shows.

use super::folder_with;
use crate::samples::{ATCODER, Runner};
use itertools::Itertools;
use std::fmt::Debug;
use std::process::Command;
use std::time::Duration;

/// The outcome of a sample: for a pass, how the output differs from the answer, and else the
/// report.
type Outcome = Result<Option<String>, String>;

/// Runs `script` on the first sample among these files. A report must fit a screen, apart from a
/// small input.
fn outcome(
    files: &[(&str, &[u8])],
    source: &str,
    script: &str,
    adjust: impl Fn(&mut Runner),
) -> Outcome {
    let (folder, _root) = folder_with(files.iter().copied());
    let (mut runner, sample) = (Runner::new(&folder, source, ATCODER)?, &folder.samples[0]);
    adjust(&mut runner);
    let run = runner.input(sample)?.feed(Command::new("sh").args(["-c", script]), runner.bounds)?;
    runner.check(sample, &run).inspect_err(|report| {
        let fits = |line: &str| line.chars().count() <= 80;
        let is_text = |line: &str| !line.contains(char::is_control);
        let is_input = |line: &&str| line.starts_with("  ");
        let (above, rest) = report.split_once("\ninput:\n").unwrap_or((report, ""));
        let others = || above.lines().chain(rest.lines().skip_while(is_input));
        assert!(others().count() <= 24 && others().all(fits), "{report:.3000}");
        assert!(report.len() <= 5000 && report.lines().all(is_text), "{report:.3000}");
    })
}

fn check_files(files: &[(&str, &[u8])], script: &str, patience: Option<u64>) -> Result<(), String> {
    let hurry = |runner: &mut Runner| {
        runner.bounds.time = patience.map_or(runner.bounds.time, Duration::from_millis);
    };
    outcome(files, "", script, hurry).map(drop)
}

/// The outcome for a solution with this source, which prints `output`.
fn compared(source: &str, answer: &str, output: &str) -> Outcome {
    outcome(&[("1.in", output.as_bytes()), ("1.out", answer.as_bytes())], source, "cat", |_| {})
}

fn check(input: &str, answer: &str, script: &str) -> Result<(), String> {
    check_files(&[("1.in", input.as_bytes()), ("1.out", answer.as_bytes())], script, None)
}

fn matches(answer: &str, output: &str) -> bool {
    check(output, answer, "cat").is_ok()
}

#[track_caller]
fn assert_shows(outcome: Result<impl Debug, String>, parts: &[&str]) {
    let report = outcome.unwrap_err();
    assert!(report.starts_with(parts[0]), "{report}");
    parts.iter().for_each(|part| assert!(report.contains(part), "no {part:?} in:\n{report}"));
}

#[test]
fn how_a_file_is_saved_makes_no_difference() {
    let utf16 = "\u{feff}a\r\nb\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    for saved in [&b"a\nb\n"[..], b"a\r\nb\r\n", "\u{feff}a\nb\n".as_bytes(), &utf16] {
        let files = [("1.in", saved), ("1.out", b"a-b-")];
        assert_eq!(check_files(&files, r"tr '\n' -", None), Ok(()));
        assert_eq!(check_files(&[("1.in", b"a\nb"), ("1.out", saved)], "cat", None), Ok(()));
    }
    let outcome = check_files(&[("1.in", b"\xe9"), ("1.out", b"")], "true", None);
    assert_shows(outcome, &["cannot read \"1.in\"", "expected UTF-8"]);
}

#[test]
fn an_input_gets_its_last_line_end() {
    for (input, marked) in [("a\nb", "a-b-"), ("a\n", "a-"), ("a\n\n", "a--"), ("", "")] {
        assert_eq!(check(input, marked, r"tr '\n' -"), Ok(()));
    }
}

#[test]
fn words_are_compared_whatever_white_space_parts_them() {
    assert!(matches("a \nb\t\n\n \n", "a\nb"));
    for output in ["\na b", " a b", "a  b", "a\nb", "a\tb\r\n"] {
        assert!(matches("a b", output), "{output:?}");
    }
    for output in ["a", "ab", "b a", "a b c", "a b\nc", "A b", ""] {
        assert!(!matches("a b", output), "{output:?}");
    }
}

#[test]
fn each_text_is_marked_at_its_own_line() {
    let moved = ["wrong answer at line 1, column 6 of", ">    1 | a b cd\n", ">    3 | cx"];
    assert_shows(check("a\nb\ncx", "a b cd", "cat"), &moved);
    assert_shows(
        check("a", "a b", "cat"),
        &["wrong answer at line 1, column 3", "got:\n>    1 | a"],
    );
    assert_shows(check("a b", "a", "cat"), &["wrong answer at line 1, column 3", ">    1 | a b"]);
    assert_shows(check("a\nb", "a", "cat"), &["wrong answer at line 2, column 1", ">    2 | b"]);
}

#[test]
fn each_of_two_answers_must_match() {
    let files = [("1.in", &b"a"[..]), ("1.ans", b"a"), ("1.expected", b"b")];
    let outcome = check_files(&files, "cat", None);
    assert_shows(outcome, &["wrong answer at line 1, column 1 of 1.expected"]);
}

#[test]
fn many_decimals_may_be_off_by_a_millionth() {
    for (answer, right, wrong) in [
        ("4.56425719433005567605", "4.564257194330", "4.56427"),
        ("2.000000", "2", "3"),
        ("0.500000", "0.500001", "0.5000011"),
        ("-1000000000.000000", "-1000000999.5", "-1000001001"),
        ("0.000000", "-1e-7", "NaN"),
        ("0.333333 1000000000", "0.3333333 1000000000", "0.333333 1000000001"),
        ("0.333333 2", "0.333333 2.0000001", "0.333333 02"),
        ("0.333333 inf", "0.333333 inf", "0.333333 1.0"),
    ] {
        assert!(matches(answer, right) && !matches(answer, wrong), "{answer}");
    }
}

#[test]
fn few_decimals_are_spelt_exactly_unless_another_answer_has_many() {
    assert!(!matches("12.34", "12.340") && !matches("0.12345", "0.123450"));
    assert!(!matches("1.0 v1.000000", "1 v1.000000"));
    let files = [("1.in", &b"12.340"[..]), ("1.out", b"12.34"), ("more/2.out", b"0.333333")];
    assert_eq!(check_files(&files, "cat", None), Ok(()));
}

#[test]
fn a_run_gets_a_stack_of_one_gibibyte_or_all_that_is_allowed() {
    let script = r#"[ "$(ulimit -s)" = 1048576 ] || [ "$(ulimit -s)" = "$(ulimit -H -s)" ]"#;
    assert_eq!(check("", "", script), Ok(()));
}

#[test]
fn a_run_has_atcoders_variable() {
    assert_eq!(check("", "1", "echo $ATCODER"), Ok(()));
}

#[test]
fn other_bytes_matter_only_on_stdout() {
    assert_eq!(check("a", "a", r"printf '\377' >&2; cat"), Ok(()));
    assert_shows(check("a", "a", r"printf 'a\377'"), &["wrong answer", "is not UTF-8"]);
}

#[test]
fn a_wrong_answer_shows_all_four_streams() {
    let report = check("1 2\n", "3\n4\n", "echo 3; echo 5; echo 'x = 1' >&2").unwrap_err();
    let lines = [
        "wrong answer at line 2, column 1 of 1.out",
        "input:",
        "     1 | 1 2",
        "expected:",
        "     1 | 3",
        ">    2 | 4",
        "got:",
        "     1 | 3",
        ">    2 | 5",
        "stderr:",
        "  x = 1",
    ];
    assert_eq!(report.lines().collect_vec(), lines);
}

#[test]
fn an_input_of_up_to_30_lines_is_shown_whole() {
    let with_lines = |count| {
        let numbers = (1..=count).join("\n");
        check(&numbers, &numbers, "sed s/20/x/; seq 39 >&2")
    };
    let whole = (1..=30).map(|line| format!("{line:6} | {line}\n")).join("");
    assert_shows(with_lines(30), &["wrong", &format!("\ninput:\n{whole}expected")]);
    assert_shows(with_lines(31), &["wrong", "\ninput, of 31 lines:\n    20 | 20\n"]);

    let wide = (1..=100).join(" ");
    assert_shows(check(&wide, "a", "echo b"), &["wrong", &format!("| {wide}\n")]);
}

#[test]
fn long_streams_are_shown_around_the_difference() {
    let numbers = (1..=1000).join("\n");
    let outcome = check(&numbers, &numbers, r"sed s/^700/x/; seq 500 >&2; printf '\033' >&2");
    let input = "input, of 1000 lines:\n   700 | 700\n";
    let stderr = "stderr, of 501 lines:\n  1\n  ...\n  498\n  499\n  500\n  \\u{1b}";
    assert_shows(outcome, &["wrong answer at line 700", input, "699\n>  700 | x\n   701", stderr]);

    let line = (1..=400_000).join(" ");
    let outcome = check(&line, &line, "sed s/200000/2x/");
    assert_shows(outcome, &["wrong", "| ...", "199999 200000 200001", "199999 2x 200001"]);
}

#[test]
fn a_crash_shows_what_was_printed_before_it() {
    let panic = "echo \"thread 'main' panicked at a.rs:1:1:\" >&2; exit 101";
    let outcome = check("7", "7\n8", &format!("cat; {panic}"));
    assert_shows(outcome, &["panicked\n", "got:\n     1 | 7\n", "a.rs:1:1"]);
    assert_shows(check("7", "7", "cat; exit 3"), &["crashed (exit status: 3)", "got:\n     1 | 7"]);
}

#[test]
fn a_run_that_does_not_end_is_stopped_and_named() {
    for (endless, patience, fault) in [
        ("while :; do :; done", Some(300), "too slow: stopped after 0.3 s\n"),
        ("sleep 100", Some(300), "too slow: stopped after 0.3 s"),
        ("seq 5000; sleep 100", Some(300), "endless output: stopped after 0.3 s\n"),
        ("yes \"$(seq -s ' ' 1000)\"", None, "endless output: stopped at 64 MB\n"),
    ] {
        let script = format!("echo early; echo note >&2; {endless}");
        let outcome = check_files(&[("1.in", b"7"), ("1.out", b"8")], &script, patience);
        assert_shows(outcome, &[fault, "| 7\n", "| 8\n", "| early\n", "stderr:\n  note"]);
    }
}

/// Tests with a lower bound, since a small machine could not spare the real one.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux shows a run's memory as it grows")]
fn a_run_that_grows_is_stopped_at_two_gigabytes() {
    let lower = |runner: &mut Runner| {
        assert_eq!(runner.bounds.memory, 2 << 30);
        runner.bounds.memory = 20 << 20;
    };
    let holds_one_line = "(head -c 50000000 /dev/zero; sleep 100) | tail -n 1";
    let outcome = outcome(&[("1.in", b""), ("1.out", b"")], "", holds_one_line, lower);
    assert_shows(outcome, &["too much memory: stopped at 20 MB\n"]);
}

#[test]
fn a_long_input_is_shown_from_the_case_that_fails() {
    let input = format!("50\n{}", (1..=50).map(|case| format!("n{case}\nrow{case}\n")).join(""));
    let answer = (1..=50).map(|case| format!("row{case}\n")).join("");
    let outcome = check(&input, &answer, "grep row | sed s/row40/x/");
    assert_shows(outcome, &["wrong", "input, of 101 lines:\n    80 | n40\n    81 | row40\n"]);
}

#[test]
fn half_a_sample_fails_and_an_input_is_still_run() {
    let outcome = check_files(&[("in2.txt", b"7")], "sed s/7/8/", None);
    let report = "the input \"in2.txt\" has no answer\ninput:\n     1 | 7\ngot:\n     1 | 8";
    assert_eq!(outcome, Err(report.into()));
    assert_shows(check_files(&[("in2.txt", b"7")], "exit 3", None), &["crashed"]);
    let outcome = check_files(&[("test/3.out", b"")], "true", None);
    assert_eq!(outcome, Err(r#"the answer "test/3.out" has no input"#.into()));
}

#[test]
fn letter_case_counts_and_is_named_if_nothing_else_differs() {
    assert_shows(compared("", "Yes\n3", "YES 3"), &["wrong", "\nOnly the letter case differs.\n"]);
    assert!(!compared("", "Yes\n3", "YES 4").unwrap_err().contains("letter case"));
}

#[test]
fn a_comment_sets_the_tolerance() {
    for source in [
        "// tolerance: 1e-9",
        "fn main() {}\r\n//! Tolerance:0.000000001 \r\n",
        "println!(\"{x}\"); // tolerance: 1e-9",
    ] {
        assert!(compared(source, "0.5", "0.5000000009").is_ok(), "{source}");
        assert!(compared(source, "0.500000", "0.500000002").is_err(), "{source}");
    }
    assert!(compared("// tolerance: 1e-2", "0.333333", "0.33").is_ok());
    assert!(compared("// tolerance: 1e-2", "1000", "1001").is_err());
    assert!(compared("// tolerance: 0", "0.500000", "0.5").is_err());
    assert!(compared("let text = \"// tolerance: 0\";", "0.500000", "0.5").is_ok());
}

#[test]
fn a_tolerance_that_is_no_number_is_an_error() {
    for value in ["", "10^-9", "1 / 1000", "-1e-9", "NaN", "inf"] {
        let error = format!("expected a tolerance such as 1e-9, found `{value}`");
        assert_eq!(compared(&format!("// tolerance: {value}"), "1", "1"), Err(error));
    }
    assert_shows(compared("// tolerance: 0\n// tolerance: 1", "1", "1"), &["it states two"]);
}

#[test]
fn a_tolerance_of_one_or_more_is_an_error() {
    for value in ["1e6", "1", "6"] {
        let error = format!("expected a tolerance below 1, such as 1e-6, found `{value}`");
        assert_eq!(compared(&format!("// tolerance: {value}"), "0.333", "12345"), Err(error));
    }
    assert!(compared("// tolerance: 0.5", "0.3", "0.7").is_ok());
}

#[test]
fn decimals_that_are_close_get_the_comments_form_and_no_value() {
    let form = "`// tolerance: VALUE`";
    assert_shows(compared("", "5.5000", "5.5"), &["wrong", "error is 0", form]);
    let outcome = compared("", "0.333333", "0.338333");
    assert_shows(outcome, &["wrong", "error is 5.0e-3", "may be off by 1e-6.", form]);
    let outcome = compared("// tolerance: 0", "5.5000", "5.5");
    assert_shows(outcome, &["wrong", "The source has `// tolerance: 0`"]);
    for far in ["5.7 a", "5.5 b"] {
        assert!(!compared("", "5.5000 a", far).unwrap_err().contains("tolerance"));
    }
}

#[test]
fn too_few_digits_are_named() {
    let words = "The output has fewer digits than the answer.";
    for short in ["0.6667", "0.66", "0.7", "0"] {
        assert_shows(compared("", "2 0.666667", &format!("2 {short}")), &["wrong", words]);
    }
    for other in ["0.667667", "0.6676670", "0.2", "7", "x", ""] {
        assert!(!compared("", "0.666667", other).unwrap_err().contains(words), "{other}");
    }
}

#[test]
fn a_wrong_answer_names_the_tolerance_in_force() {
    assert_shows(compared("", "0.500000", "0.7"), &["wrong", "Decimals may be off by 1e-6."]);
    assert_shows(compared("// tolerance: 0.001", "0.5", "0.7"), &["wrong", "be off by 1e-3."]);
}

#[test]
fn a_pass_tells_how_it_differs_from_the_answer() {
    assert_eq!(compared("", "1 2", "1 2\n"), Ok(None));
    assert_eq!(compared("", "1 2\n", "1\n2\n"), Ok(Some("only white space differs".into())));
    let outcome = compared("", "0.500000 1000.000000", "0.5000001 1000.0004");
    assert_eq!(outcome, Ok(Some("the largest error is 4.0e-7".into())));
    let outcome = compared("", "0.500000 0.500000", "0.5000004 0.5000001");
    assert_eq!(outcome, Ok(Some("the largest error is 4.0e-7".into())));
}

#[test]
fn a_name_in_any_script_is_quoted_as_it_is() {
    let outcome = check_files(&[("पंक्ति\u{202e}.in", b"")], "true", None);
    assert_shows(outcome, &["the input \"पंक्ति\\u{202e}.in\" has no answer"]);
}
