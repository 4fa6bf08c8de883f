//! Input that is taken, input of which a line is skipped, and input that is refused.

use crate::common::paths::in_crate;
use crate::common::programs::run;
use itertools::Itertools;
use std::fs;

#[track_caller]
pub fn assert_taken(name: &str, cases: &[(&str, &str)]) {
    for (input, verdicts) in cases {
        let outcome = run(name, &[], input);
        let printed = outcome.stdout.lines().join(" ");
        let found = (outcome.status, &*printed, &*outcome.stderr);
        assert_eq!(found, (Some(0), *verdicts, ""), "{input:?}");
    }
}

#[track_caller]
pub fn assert_refused(name: &str, cases: &[(&str, &str)]) {
    for (input, message) in cases {
        for arguments in [&[][..], &["--explain"]] {
            let line = run(name, arguments, input).failure(1);
            assert!(line.starts_with(&format!("{name}: {message}")), "{input:?} gave {line}");
            assert!(line.contains(" (line ") || input.trim().is_empty(), "{line}");
        }
    }
}

/// Checks that a skipped line is named. Each case is an input, its verdicts, and how that line
/// starts.
#[track_caller]
pub fn assert_named(name: &str, cases: &[(&str, &str, &str)]) {
    for (input, verdicts, line) in cases {
        let outcome = run(name, &[], input);
        let printed = outcome.stdout.lines().join(" ");
        assert_eq!((outcome.status, &*printed), (Some(0), *verdicts), "{input:?}");
        let message = outcome.stderr.lines().exactly_one().ok();
        let start = format!("{name}: skipped \"{line}");
        assert!(message.is_some_and(|it| it.starts_with(&start)), "{input:?} gave {outcome:?}");
        assert_eq!(run(name, &["--explain"], input).stderr, outcome.stderr);
    }
}

/// Checks that each verdict has a line of its own. The samples' runner would take any white space.
pub fn assert_one_line_for_each_case(name: &str) {
    let sample =
        |ending| fs::read_to_string(in_crate(&format!("samples/{name}/official.{ending}")));
    let lines = sample("out").unwrap().split_whitespace().map(|it| format!("{it}\n")).join("");
    assert_eq!(run(name, &[], sample("in").unwrap()).success(), lines);
}
