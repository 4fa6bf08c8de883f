//! The command line: help, misuse, and the two options.

use crate::common::cargo::cargo;
use crate::common::compile::CXX;
use crate::common::paths::{binary, empty_folder, in_crate};
use crate::common::programs::{Outcome, feed};
use crate::harness::{Test, has_words, judge, judge_with};
use std::fs;

const WRONG: &str = "examples/judge/solutions/cf1704f/wrong-answer/sum-for-xor.rs";

pub fn tests() -> Vec<Test> {
    tests![
        help_has_the_readmes_table,
        misuse_gets_one_message,
        an_installed_judge_goes_by_its_own_name,
        a_name_with_a_dash_is_replayed,
        a_codeforces_file_has_at_most_64_kb,
        own_inputs_may_be_pages,
        a_bad_own_input_is_refused,
        the_time_limit_can_be_raised needs CXX,
    ]
}

fn help_has_the_readmes_table() {
    let help = Outcome::from(cargo().args(["judge", "--help"]).output().unwrap());
    let words = |line: &str| line.replace(['|', '`'], " ").split_whitespace().collect::<String>();
    let in_readme = include_str!("../README.md").lines().map(words).collect::<Vec<_>>();
    let table = help.says(0, &[]).stdout.lines().skip_while(|line| !line.starts_with("Problem"));
    let rows = table.take_while(|line| !line.is_empty()).map(words).collect::<Vec<_>>();
    assert!(help.stdout.lines().all(|line| line.len() <= 80), "{}", help.stdout);
    assert_eq!(rows.len(), 6, "{}", help.stdout);
    for row in rows {
        assert!(in_readme.iter().any(|line| line.starts_with(&row)), "the README lacks {row}");
    }
}

fn misuse_gets_one_message() {
    for (arguments, advice) in [
        (&[][..], "usage: cargo judge"),
        (&["cf1704f"], "usage: cargo judge"),
        (&["cf158a", WRONG], "cf1704f|lc1145|srm641"),
        (&["cf1704f", "--fast", WRONG], "'--fast'"),
        (&["cf1704f", WRONG, "--time-limit", "0"], "such as 2.5"),
        (&["cf1704f", WRONG, "mine.in"], "unexpected \"mine.in\""),
        (&["cf1704f", WRONG, "--input"], "a value is required for '--input <FILE>'"),
        (&["cf1704f", WRONG, "--time-limit"], "a value is required for '--time-limit <SECONDS>'"),
        (&["cf1704f", "--input", WRONG], "--input needs a FILE"),
        (&["cf1704f", "absent.rs"], "cannot read \"absent.rs\""),
        (&["cf1704f", "no-such-program", "x"], "cannot run \"no-such-program\""),
        (&["cf1704f", "README.md"], "a command such as"),
        (&["srm641", "benches/baseline.cpp"], "no `ShufflingCardsDiv2`"),
    ] {
        judge_with(arguments).refuses(advice);
    }
    let mut without_rustc = cargo();
    without_rustc.env("JUDGE_RUSTC", "absent").args(["judge", "cf1704f", WRONG]);
    feed(&mut without_rustc, "").refuses("set JUDGE_RUSTC");
}

fn an_installed_judge_goes_by_its_own_name() {
    let program = judge().get_program().to_owned();
    for arguments in [&["--help"][..], &[], &["cf1704f", WRONG]] {
        let mut outside_cargo = judge();
        outside_cargo.env_remove("CARGO_PKG_NAME").args(arguments);
        let Outcome { stdout, stderr, .. } = feed(&mut outside_cargo, "");
        let printed = stdout + &stderr;
        assert!(
            printed.contains(&*program.to_string_lossy()) && !printed.contains("cargo judge"),
            "{printed}"
        );
    }
}

fn a_name_with_a_dash_is_replayed() {
    let folder = empty_folder("dash");
    fs::copy(in_crate(WRONG), folder.join("-mine.rs")).unwrap();
    let first = feed(judge().current_dir(&folder).args(["cf1704f", "--", "-mine.rs"]), "");
    let arguments = first.arguments_to_replay();
    feed(judge().current_dir(&folder).args(arguments), "").says(1, &["wrong answer"]);
}

fn a_codeforces_file_has_at_most_64_kb() {
    let file = empty_folder("long-source").join("main.rs");
    let source = fs::read_to_string(in_crate(WRONG)).unwrap();
    let with_size = |size: usize| {
        fs::write(&file, source.clone() + &" ".repeat(size - source.len())).unwrap();
        feed(judge().arg("cf1704f").arg(&file), "")
    };
    with_size(65_536).says(1, &["wrong answer"]);
    with_size(65_537).refuses("65537 bytes, and the site takes only 64 KB");
}

/// Saves each text as a file, and gives their paths.
fn inputs<const N: usize>(test: &str, texts: [&str; N]) -> [String; N] {
    let folder = empty_folder(test);
    std::array::from_fn(|index| {
        let file = folder.join(format!("{index}.in"));
        fs::write(&file, texts[index]).unwrap();
        file.display().to_string()
    })
}

fn own_inputs_may_be_pages() {
    let [right, wrong] = inputs("own-inputs", ["Input\n1\n2\nrb\nOutput\nBob", "R\nrbbr\n"]);
    let outcome = judge_with(&["--input", &right, "cf1704f", WRONG, "--input", &wrong]);
    outcome.says(1, &["0.in: 1 passed\n", "1.in: failed\n"]);
    assert_eq!(outcome.saved_input(), "1\n1\nR\n");
    assert!(has_words(&outcome.stderr, "1.in\": this is outside the site's limits"), "{outcome:?}");
    judge_with(&["cf1704f", "--input", &right, WRONG]).says(0, &["\n1 case passed"]);
}

fn a_bad_own_input_is_refused() {
    let [bad] = inputs("bad-input", ["root = [1,2,3], n = 5, x = 1"]);
    let ours = binary("lc1145").display().to_string();
    judge_with(&["lc1145", "--input", &bad, &ours]).refuses("node count is 3, but n is 5");
    judge_with(&["lc1145", "--input", "absent.in", &ours]).refuses("absent.in");
}

fn the_time_limit_can_be_raised() {
    let slow = "examples/judge/solutions/cf1704f/too-slow/strlen-in-the-loop.cpp";
    judge_with(&["cf1704f", slow, "--time-limit", "4.5"]).says(0, &["(limit 4.5 s)"]);
}
