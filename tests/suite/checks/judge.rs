//! Runs `cargo judge` as a user would, and checks what it says against the program itself.

use crate::common::compile::Form;
use crate::common::process::{Outcome, build, feed, run, save, skipped_without_cxx};
use crate::common::samples::{check_sample, in_crate, sample_names};
use std::fs;
use std::process::Command;
use std::sync::Once;

pub fn cargo_judge() -> Command {
    static BUILT: Once = Once::new();
    let command = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(in_crate("")).arg("judge");
        cargo
    };
    // A cold build must not count as a hang.
    BUILT.call_once(|| assert!(command().arg("--help").output().unwrap().status.success()));
    command()
}

/// A right solution, or one with a few words replaced.
#[derive(Clone)]
pub struct Solution {
    pub problem: &'static str,
    pub form: Form,
    pub source: String,
}

impl Solution {
    pub fn printed(problem: &'static str, form: Form, flag: &str) -> Self {
        Self { problem, form, source: run(problem, &[flag], "").success() }
    }

    #[track_caller]
    pub fn with(&self, words: &str, replacement: &str) -> Self {
        assert!(self.source.contains(words), "the solution has no {words:?}");
        Self { source: self.source.replacen(words, replacement, 1), ..*self }
    }

    /// `None` if it cannot be built here. `name` must be unique among the tests.
    pub fn judge(&self, name: &str) -> Option<Outcome> {
        let is_skipped = !self.form.is_rust() && skipped_without_cxx(name);
        let file = save(name, self.form, &self.source);
        (!is_skipped).then(|| feed(cargo_judge().arg(self.problem).arg(file), ""))
    }

    pub fn assert_passes(&self, name: &str) {
        let Some(outcome) = self.judge(name) else { return };
        assert_eq!(outcome.status, Some(0), "{}{}", outcome.stdout, outcome.stderr);
        assert!(outcome.stdout.contains("cases passed; the slowest run took"), "{outcome:?}");
    }

    /// Checks that the report says `words`, and that the program really fails on the saved input,
    /// which has at most `most_bytes`. Returns whether a sample within the limits catches it too.
    pub fn assert_caught(&self, name: &str, words: &str, most_bytes: usize) -> bool {
        let Some(outcome) = self.judge(name) else { return true };
        let input = saved_input(&outcome, words);
        assert!(input.len() <= most_bytes, "{name}: {} bytes\n{}", input.len(), outcome.stdout);
        let program =
            build(self.form, &save(name, self.form, &self.source), &self.form.dialects()[..1]);
        let answer = |input: &[u8]| {
            let outcome = feed(&mut Command::new(&program), input);
            Outcome { stdout: self.form.answers(outcome.stdout), ..outcome }
        };
        assert_ne!(
            answer(input.as_bytes()).stdout,
            run(self.problem, &[], &input).success(),
            "{name}"
        );

        // The class's driver takes one deck a run.
        let answer_all = |input: &[u8]| match self.form {
            Form::TopCoderClass => {
                let stdout = input
                    .split_inclusive(|&byte| byte == b'\n')
                    .map(|deck| answer(deck).stdout)
                    .collect();
                Outcome { status: Some(0), stdout, stderr: String::new() }
            }
            _ => answer(input),
        };
        let folder = in_crate("samples").join(self.problem);
        let mut samples =
            sample_names(&folder).into_iter().filter(|name| !name.starts_with("beyond-"));
        samples.any(|name| check_sample(&folder, &name, answer_all).is_err())
    }

    /// Each mistake is a name, the words to replace, and their replacement.
    pub fn assert_samples_and_judge_catch(&self, most_bytes: usize, mistakes: &[[&str; 3]]) {
        for [name, words, replacement] in mistakes {
            let wrong = self.with(words, replacement);
            assert!(
                wrong.assert_caught(name, "wrong answer", most_bytes),
                "{name} passes the samples"
            );
        }
    }
}

/// The plain 1704F program, from which most wrong solutions are made.
pub fn plain() -> Solution {
    Solution::printed("cf1704f", Form::RustProgram, "--submission=plain")
}

#[track_caller]
pub fn saved_input(outcome: &Outcome, words: &str) -> String {
    assert!(outcome.status == Some(1) && outcome.stdout.contains(words), "{outcome:#?}");
    assert!(outcome.stdout.len() < 8000, "the report is not clipped");
    let file = outcome.stdout.lines().find_map(|line| line.strip_prefix("input: "));
    fs::read_to_string(file.expect("a line that names the input")).unwrap()
}
