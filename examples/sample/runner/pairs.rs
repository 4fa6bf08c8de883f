//! Finds the samples in a folder, and pairs inputs with answers by their paths.
//!
//! A word of a path is a run of letters, and some words name a role. An input and its answer have
//! the same path but for those. The words in which they differ tell which is which, so
//! `out/in01.txt` is the answer to `in/in01.txt`.

use itertools::Itertools;
use regex_lite::{Captures, Regex};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// A folder of samples. Its paths are those below `root`, with `/` on every system.
#[derive(Clone)]
pub struct Folder {
    pub root: PathBuf,
    pub samples: Vec<Sample>,
    /// The files that are neither input nor answer.
    pub others: Vec<String>,
}

/// An input and its answers, either of which may be missing. With several answers, each must match.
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
        let (halves, others): (Vec<_>, _) =
            files_below(root).into_iter().partition(|file| is_a_half(file));
        let mut folder = Self { root: root.to_owned(), samples: Vec::new(), others };
        for alike in halves.into_iter().into_group_map_by(|file| pattern(file)).into_values() {
            folder.pair(&alike);
        }
        folder.samples.sort_by_cached_key(|sample| {
            (sample.input.is_none(), natural(sample.name()), sample.name().to_owned())
        });
        folder.others.sort();
        folder
    }

    /// Makes samples of files that have the same path but for the words that name a role.
    fn pair(&mut self, files: &[String]) {
        let is_input_at = |file: &str, at: usize| roles(file)[at] == Role::Input;
        let parts_them = |&at: &usize| !files.iter().map(|it| is_input_at(it, at)).all_equal();
        let deciding = (0..roles(&files[0]).len()).find(parts_them).unwrap_or(0);
        let (inputs, answers): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| is_input_at(file, deciding));
        // `out.out` has the pattern of `in.in` too, but is nearer to `out.in`.
        let nearest = |answer: &&String| inputs.iter().min_by_key(|it| distance(it, answer));
        let mut answers_by_input = answers.into_iter().into_group_map_by(nearest);
        for input in &inputs {
            answers_by_input.entry(Some(input)).or_default();
        }
        for (input, mut answers) in answers_by_input {
            let has_role = |file: &&String, role| roles(file)[deciding] == role;
            if answers.iter().any(|file| has_role(file, Role::Answer)) {
                let old_outputs = answers.extract_if(.., |file| has_role(file, Role::Output));
                self.others.extend(old_outputs.cloned());
            }
            let answers = answers.into_iter().cloned().collect();
            self.samples.push(Sample { input: input.copied().cloned(), answers });
        }
    }
}

/// A name with every number as wide as any other, so that 2 sorts before 10.
fn natural(name: &str) -> String {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]+").unwrap());
    NUMBER.replace_all(name, |number: &Captures| format!("{:0>30}", &number[0])).into_owned()
}

/// The paths of the files below a folder, in order. A hidden folder counts as one file.
pub fn files_below(folder: &Path) -> Vec<String> {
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

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    /// A file called `out`. It is the answer, unless it lies beside one that is called so.
    Output,
    Answer,
}

/// A pattern for a word of a path. `expected_output` is one word.
static WORD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?i)expected[-_ ]?(outputs?|out|answers?)|[a-z]+").unwrap());

fn role(word: &str) -> Option<Role> {
    match &*word.to_lowercase() {
        "in" | "input" | "inputs" => Some(Role::Input),
        "out" | "output" | "outputs" => Some(Role::Output),
        "ans" | "answer" | "answers" => Some(Role::Answer),
        word => word.starts_with("expected").then_some(Role::Answer),
    }
}

/// The roles that a path's words name, the most telling first: the ending's, the folders', the
/// name's.
fn roles(file: &str) -> Vec<Role> {
    let (folders, stem, ending) = parts(file);
    let of_part = |part| WORD.find_iter(part).filter_map(|it| role(it.as_str())).collect_vec();
    [stem, folders, ending].into_iter().flat_map(of_part).rev().collect()
}

/// Whether a file is an input or an answer. Hidden files are not, nor are those of another type,
/// such as `input.py` and `1.out.bak`.
fn is_a_half(file: &str) -> bool {
    let (_, stem, ending) = parts(file);
    let file_type = ending.trim_end_matches(|it: char| it.is_ascii_digit()).to_lowercase();
    let is_data = matches!(&*file_type, "" | "txt") || role(&file_type).is_some();
    let is_hidden = stem.is_empty() || stem.starts_with('.');
    is_data && !is_hidden && !roles(file).is_empty()
}

/// A path's folders, its name up to the last dot, and what follows that.
fn parts(file: &str) -> (&str, &str, &str) {
    let (folders, name) = file.rsplit_once('/').unwrap_or(("", file));
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    (folders, stem, ending)
}

/// The path with a zero, which no path holds, for each word that names a role.
fn pattern(file: &str) -> String {
    let blank = |word: &Captures| role(&word[0]).map_or(&word[0], |_| "\0").to_owned();
    WORD.replace_all(file, blank).into_owned()
}

/// In how many words two paths of one pattern differ.
fn distance(one: &str, other: &str) -> usize {
    let words = |file| WORD.find_iter(file).map(|word| word.as_str());
    words(one).zip(words(other)).filter(|(one, other)| one != other).count()
}
