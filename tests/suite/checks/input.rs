//! Input that is taken, and input that is refused.

use crate::common::process::run;
use itertools::Itertools;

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
        }
    }
}
