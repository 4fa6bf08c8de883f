//! What a test of the judge is, and how it starts the judge.

use crate::common::compile::{CXX, RUSTC};
use crate::common::paths::{empty_folder, in_crate};
use crate::common::programs::{Outcome, built, feed};
use crate::common::tool::Tool;
use itertools::Itertools;
use libtest_mimic::{Completion, Trial};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

pub static PYTHON: Tool = Tool::new("PYTHON", if cfg!(windows) { "python" } else { "python3" });
pub static JAVAC: Tool = Tool::new("JAVAC", "javac");
pub static NODE: Tool = Tool::new("NODE", "node");
pub static GO: Tool = Tool::new("GO", "go");

/// Each language's name, extension and compiler.
pub static LANGUAGES: [(&str, &str, &Tool); 6] = [
    ("Rust", "rs", &RUSTC),
    ("C++", "cpp", &CXX),
    ("Python", "py", &PYTHON),
    ("Java", "java", &JAVAC),
    ("JavaScript", "js", &NODE),
    ("Go", "go", &GO),
];

pub struct Test {
    name: String,
    needs: Option<&'static Tool>,
    body: Box<dyn FnOnce() -> Completion + Send>,
}

impl Test {
    pub fn new(name: &str, body: impl FnOnce() + Send + 'static) -> Self {
        Self::ignorable(name, || {
            body();
            Completion::Completed
        })
    }

    pub fn ignorable(name: &str, body: impl FnOnce() -> Completion + Send + 'static) -> Self {
        Self { name: format!("judge::{name}"), needs: None, body: Box::new(body) }
    }

    pub fn needs(mut self, tool: &'static Tool) -> Self {
        self.needs = Some(tool);
        self
    }

    pub fn into_trial(self) -> Trial {
        Trial::ignorable_test(self.name, move || {
            match self.needs.filter(|tool| !tool.is_installed()) {
                Some(Tool { variable, default, .. }) => Ok(Completion::ignored_with(format!(
                    "no {default}; install it or set {variable}"
                ))),
                None => Ok((self.body)()),
            }
        })
    }
}

/// The program behind `cargo judge`, in the checkout.
pub fn judge() -> Command {
    // `cargo test --test judge` does not build the examples.
    static PROGRAM: LazyLock<PathBuf> =
        LazyLock::new(|| built(&["build", "--profile=test", "--example=judge"], "judge"));
    // The inputs that it saves stay out of the machine's temporary folder.
    static TEMPORARY: LazyLock<PathBuf> = LazyLock::new(|| empty_folder("judge"));
    let mut command = Command::new(&*PROGRAM);
    command.current_dir(in_crate("")).env("TMPDIR", &*TEMPORARY);
    command
}

pub fn judge_with(arguments: &[&str]) -> Outcome {
    feed(judge().args(arguments), "")
}

/// Whether `text` has these words, also if its lines are wrapped between them.
pub fn has_words(text: &str, words: &str) -> bool {
    text.contains(words) || text.lines().map(str::trim).join(" ").contains(words)
}

impl Outcome {
    /// Checks the exit status, and that stdout has each of these words.
    #[track_caller]
    pub fn says(&self, status: i32, words: &[&str]) -> &Self {
        let Self { stdout, stderr, .. } = self;
        assert_eq!(self.status, Some(status), "{stdout}{stderr}");
        words
            .iter()
            .for_each(|word| assert!(has_words(stdout, word), "no {word:?} in:\n{stdout}{stderr}"));
        self
    }

    /// Checks that it is a refusal and nothing else, which has these words.
    #[track_caller]
    pub fn refuses(&self, words: &str) {
        let Self { status, stdout, stderr } = self;
        assert_eq!(
            (*status, &**stdout, stderr.matches("judge: ").count()),
            (Some(2), "", 1),
            "{stderr}"
        );
        assert!(has_words(stderr, words), "no {words:?} in {stderr}");
    }

    /// What follows `start` on the report's line that has it.
    #[track_caller]
    pub fn line_after(&self, start: &str) -> &str {
        let line = self.stdout.lines().find_map(|line| line.strip_prefix(start));
        line.unwrap_or_else(|| panic!("no line starts with {start:?} in:\n{}", self.stdout))
    }

    /// The judge's arguments in the `again:` line, from the problem on.
    #[track_caller]
    pub fn arguments_to_replay(&self) -> Vec<String> {
        let mut again = shlex::split(self.line_after("again: ")).unwrap();
        again.split_off(again.iter().position(|word| word == "--input").unwrap() - 1)
    }

    #[track_caller]
    pub fn saved_input(&self) -> String {
        fs::read_to_string(self.line_after("input: ")).unwrap()
    }
}
