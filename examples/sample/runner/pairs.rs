//! Finds the samples in a folder, and pairs inputs with answers by their paths.
//!
//! A word of a path is a run of letters. The last of them that is one of the words below makes the
//! file an input or an answer. An answer belongs to the input whose path is the same but for such
//! words, as with `1.in` and `1.ans`, or `input/input00.txt` and `output/output00.txt`.

use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 2] = ["in", "input"];
const ANSWER_WORDS: [&str; 5] = ["out", "output", "ans", "answer", "expected"];

/// Its paths are those below `root`, with `/` on every system.
pub struct Folder {
    pub root: PathBuf,
    pub samples: Vec<Sample>,
    /// The files that are neither input nor answer.
    pub others: Vec<String>,
}

/// A whole one has an input and an answer. With several answers, each must match.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub input: Option<String>,
    pub answers: Vec<String>,
}

impl Sample {
    pub fn name(&self) -> &str {
        let file = self.input.as_ref().unwrap_or_else(|| &self.answers[0]);
        file.strip_suffix(".in").unwrap_or(file)
    }
}

impl Folder {
    pub fn read(root: &Path) -> Self {
        let (mut inputs, mut answers, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for file in files_below(root) {
            match role(&file) {
                Some(Role::Input) => inputs.push(file),
                Some(Role::Answer) => answers.push(file),
                None => others.push(file),
            }
        }
        let inputs_by_pattern = inputs.iter().into_group_map_by(|input| pattern(input));
        let mut answers_by_input = answers.into_iter().into_group_map_by(|answer| {
            let candidates = inputs_by_pattern.get(&pattern(answer))?.iter().copied();
            // `out.out` has the pattern of `in.in` too, but is nearer to `out.in`.
            candidates.min_by_key(|input| words_that_differ(input, answer))
        });
        let unpaired = answers_by_input.remove(&None).unwrap_or_default();
        let mut samples = Vec::new();
        for input in &inputs {
            let answers = answers_by_input.remove(&Some(input)).unwrap_or_default();
            samples.push(Sample { input: Some(input.clone()), answers });
        }
        samples.extend(unpaired.into_iter().map(|it| Sample { input: None, answers: vec![it] }));
        Self { root: root.to_owned(), samples, others }
    }
}

/// In order. A hidden folder counts as one file.
fn files_below(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().display().to_string();
        if fs::read_dir(entry.path()).is_ok() && !name.starts_with('.') {
            files.extend(files_below(&entry.path()).iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}

#[derive(Clone, Copy)]
enum Role {
    Input,
    Answer,
}

/// Hidden files have none, nor do those of another type, such as `input.py` and `1.out.bak`.
fn role(file: &str) -> Option<Role> {
    let name = file.rsplit('/').next()?;
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase();
    let file_type = ending.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_data = matches!(file_type, "" | "txt") || role_of_word(file_type).is_some();
    let role = words(file).filter_map(role_of_word).last();
    role.filter(|_| is_data && !name.starts_with('.'))
}

fn role_of_word(word: &str) -> Option<Role> {
    let is_among = |words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    if is_among(&INPUT_WORDS) {
        Some(Role::Input)
    } else {
        is_among(&ANSWER_WORDS).then_some(Role::Answer)
    }
}

/// The runs of letters, and all that lies between them.
fn words(file: &str) -> impl Iterator<Item = &str> {
    let runs = file.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
    runs.map(|run| str::from_utf8(run).expect("a cut beside an ASCII letter"))
}

/// The path with a star for each word that gives a role.
fn pattern(file: &str) -> String {
    words(file).map(|word| if role_of_word(word).is_some() { "*" } else { word }).collect()
}

fn words_that_differ(one: &str, other: &str) -> usize {
    words(one).zip(words(other)).filter(|(one, other)| one != other).count()
}
