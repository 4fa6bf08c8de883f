//! `--explain` keeps the verdicts, fits a terminal, and prints the library's witnesses, which each
//! problem's oracle replays by the literal rules.

use crate::common::programs::run;
use itertools::Itertools;

/// Checks the verdicts and witnesses of `--explain`. `witnesses` has each case's witness line, if
/// it is a win.
pub fn assert_witnesses(name: &str, input: &str, prefix: &str, witnesses: Vec<Option<String>>) {
    let output = run(name, &["--explain"], input).success();
    let lines = output.lines().collect_vec();
    let cases = lines.chunk_by(|_, next| next.starts_with("  ")).collect_vec();
    let verdicts = cases.iter().map(|case| format!("{}\n", case[0])).join("");
    assert!(verdicts == run(name, &[], input).success(), "{name} changed its verdicts");
    for (case, witness) in cases.into_iter().zip_eq(witnesses) {
        let (shown, others): (Vec<&str>, _) =
            case.iter().partition(|line| line.starts_with(prefix));
        assert_eq!(shown, Vec::from_iter(witness.map(|witness| format!("{prefix}{witness}"))));
        let fits = |line: &&str| line.is_ascii() && line.len() <= 80 && !line.ends_with(' ');
        assert!(others.len() > 1 && others.iter().all(fits), "{case:#?}");
    }
}

#[track_caller]
pub fn assert_explains(name: &str, input: &str, lines: &[&str]) {
    assert_eq!(run(name, &["--explain"], input).success().lines().collect_vec(), lines);
}
