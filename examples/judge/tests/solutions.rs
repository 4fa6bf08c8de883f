//! One test for each `../solutions/<problem>/<the verdict that it must get>/<file>`.
//!
//! A file's comments may ask for more:
//!
//! | Comment | The test checks that |
//! |---|---|
//! | `says: WORDS`, `never says: WORDS` | the judge prints these words, or does not |
//! | `must go` | a pass names this line, and no line that lacks the comment |
//! | `fails here` | the report names this file and line |
//! | `input bytes at most: N` | the saved input is this small |
//! | `the samples catch it` | it also fails a sample that is within the site's limits |
//!
//! Any other comment at the top of a file starts with a capital, so that a misspelt one fails.

use crate::common::compile::CXX;
use crate::common::paths::{entries, in_crate};
use crate::common::programs::{BINARIES, Outcome, feed};
use crate::harness::{LANGUAGES, Test, has_words, judge, judge_with};
use itertools::Itertools;
use libtest_mimic::Completion;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// The words that no report may hold: those of the methods, of traces and of the drivers.
const NEVER_REPORTED: [&str; 13] = [
    "alternating",
    "Grundy",
    "regions:",
    "low card",
    "Traceback",
    "Exception in thread",
    "panicked at",
    "goroutine",
    "  at ",
    "stand_in",
    "standin",
    "StandIn",
    "reflect",
];

pub fn tests() -> Vec<Test> {
    let root = in_crate("examples/judge/solutions");
    let files = entries(&root).flat_map(|it| entries(&it)).flat_map(|it| entries(&it)).sorted();
    let parts =
        |file: &Path| file.strip_prefix(&root).unwrap().iter().map(|it| it.display()).join("/");
    let names = files.map(|file| parts(&file)).collect_vec();
    let mut tests = names.iter().cloned().map(test).collect_vec();
    tests.push(Test::new("every_form_has_a_passing_and_a_failing_solution", move || {
        check_that_forms_are_covered(&names)
    }));
    tests
}

fn test(name: String) -> Test {
    let extension = name.rsplit('.').next().unwrap().to_lowercase();
    let language = LANGUAGES.iter().find(|(_, usual, _)| *usual == extension);
    let title = format!("solutions::{}", name.replace('/', "::"));
    let mut test = Test::ignorable(&title, move || check(&name));
    if let Some((_, _, compiler)) = language {
        test = test.needs(compiler);
    }
    test
}

/// Checks that there are solutions for each form that the help lists.
fn check_that_forms_are_covered(names: &[String]) {
    let help = judge_with(&["--help"]).success();
    let rows = help.lines().map(|row| row.split([' ', ',']).collect_vec());
    let rows = rows.filter(|row| BINARIES.contains(&row[0])).collect_vec();
    for (language, extension, _) in LANGUAGES {
        let problems = rows.iter().filter(|row| row.contains(&language)).collect_vec();
        assert!(!problems.is_empty(), "the help lacks {language}");
        for (row, verdict) in problems.iter().cartesian_product(["passed", "wrong-answer"]) {
            let folder = format!("{}/{verdict}/", row[0]);
            let is_one = |name: &String| {
                name.starts_with(&folder) && name.rsplit('.').next() == Some(extension)
            };
            assert!(names.iter().any(is_one), "{folder} has nothing in {language}");
        }
    }
}

/// Whether C++ builds with sanitizers here. The compiler is asked, since a judge that misses a
/// report would say the same.
static HAS_SANITIZERS: LazyLock<bool> = LazyLock::new(|| {
    let files = [("main.cpp", "int main() {}")];
    let program = CXX.try_to_build("has-sanitizers", &files, &["-fsanitize=address,undefined"]);
    program.is_ok_and(|program| feed(&mut Command::new(program), "").status == Some(0))
});

fn check(name: &str) -> Completion {
    let (problem, verdict, _) = name.split('/').collect_tuple().unwrap();
    let file = format!("examples/judge/solutions/{name}");
    let source = String::from_utf8_lossy(&fs::read(in_crate(&file)).unwrap()).into_owned();
    let needs_sanitizers =
        name.ends_with(".cpp") && matches!(verdict, "undefined-behaviour" | "crashed");
    if needs_sanitizers && !*HAS_SANITIZERS {
        return Completion::ignored_with("the C++ compiler has no sanitizers");
    }
    let outcome = judge_with(&[problem, &file]);
    match verdict {
        "passed" => check_pass(&outcome, &source),
        "refused" => outcome.refuses(&file),
        "does-not-compile" => check_report(&outcome.says(1, &["does not compile:"]).stdout),
        "fails-to-load" => {
            outcome.says(1, &["\ncrashed", "as it loads"]);
            let blames_an_input =
                ["this input", "\ninput:"].iter().any(|it| outcome.stdout.contains(it));
            assert!(!blames_an_input, "{}", outcome.stdout);
        }
        _ => check_failure(&outcome, verdict),
    }
    let printed = format!("{}{}", outcome.stdout, outcome.stderr);
    // Only a path may make a line wider than the terminal.
    let fits = |line: &str| line.chars().count() <= 80 || line.contains(['/', '\\']);
    assert!(printed.lines().all(fits), "{printed}");
    let is_comment = |line: &&str| line.starts_with("// ") || line.starts_with("# ");
    let header =
        source.lines().take_while(|line| is_comment(line) || line.starts_with("#!")).count();
    for (line, number) in source.lines().zip(1..) {
        let comment = line.trim_start_matches(['/', '#', ' ']).trim_end();
        match comment.split_once(": ") {
            Some(("says", words)) => {
                assert!(has_words(&printed, words), "no {words:?} in:\n{printed}")
            }
            Some(("never says", words)) => assert!(!has_words(&printed, words), "{printed}"),
            Some(("input bytes at most", most)) => {
                assert!(outcome.saved_input().len() <= most.parse().unwrap(), "{printed}");
            }
            _ if comment == "the samples catch it" => check_samples(problem, &file),
            _ if comment.ends_with("fails here") => check_place(&outcome, &file, number),
            _ => {
                let is_misspelt = number <= header && comment.starts_with(char::is_lowercase);
                assert!(
                    !is_misspelt && !comment.contains("fail"),
                    "what does {comment:?} ask for?"
                );
            }
        }
    }
    Completion::Completed
}

fn check_pass(outcome: &Outcome, source: &str) {
    let stdout = &outcome.says(0, &["cases passed; the slowest run took"]).stdout;
    let chores = stdout.lines().filter_map(|line| line.strip_prefix("  line ")?.split_once(':'));
    let named = chores.map(|(line, _)| line.parse::<usize>().unwrap() - 1).dedup().collect_vec();
    let marked =
        source.lines().positions(|line| line.trim_end().ends_with("must go")).collect_vec();
    assert_eq!(named, marked, "{stdout}");
    assert_eq!(stdout.contains("Before you submit"), !marked.is_empty(), "{stdout}");
}

/// Checks that the report has its folder's words for a headline, and that its command fails in the
/// same way.
fn check_failure(outcome: &Outcome, verdict: &str) {
    let headline = format!("\n{}", verdict.replace('-', " "));
    outcome.says(1, &[&headline, "on this input:"]);
    let report = &outcome.stdout[outcome.stdout.find(&headline).unwrap() + 1..];
    check_report(report);
    let arguments = outcome.arguments_to_replay();
    assert_eq!(arguments[2], outcome.line_after("input: "));
    feed(judge().args(arguments), "").says(1, &[&headline]);
}

fn check_report(report: &str) {
    assert!(report.lines().count() <= 20, "{report}");
    for unwanted in NEVER_REPORTED {
        assert!(!report.contains(unwanted), "{unwanted:?} in:\n{report}");
    }
}

fn check_place(outcome: &Outcome, file: &str, line: usize) {
    if outcome.stdout.starts_with("does not compile") {
        let spellings = [format!("{file}:{line}"), format!("{file}\", line {line}")];
        assert!(spellings.iter().any(|it| outcome.stdout.contains(it)), "{}", outcome.stdout);
    } else {
        assert_eq!(outcome.line_after("at:").trim(), format!("{file}:{line}"));
    }
}

fn check_samples(problem: &str, file: &str) {
    let files = entries(&in_crate("samples").join(problem)).sorted();
    let names = files.map(|file| file.file_name().unwrap().display().to_string());
    let legal = names.filter(|name| name.ends_with(".in") && !name.starts_with("beyond-"));
    let inputs = legal.map(|name| format!("--input=samples/{problem}/{name}"));
    let outcome = feed(judge().args([problem, file]).args(inputs), "");
    assert_eq!(outcome.says(1, &["wrong answer"]).stderr, "");
}
