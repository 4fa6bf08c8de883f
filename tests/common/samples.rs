//! Finding samples and comparing their output.

use super::process::Outcome;
use contest_solutions::input::decode;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// What a folder holds, without the dotfiles that editors and file managers leave.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    visible.map(|entry| entry.path())
}

/// The names, in order, of a folder's files that have one of these extensions.
pub fn stems(folder: &Path, extensions: &[&str]) -> Vec<String> {
    let is_wanted =
        |file: &PathBuf| extensions.iter().any(|&end| file.extension() == Some(end.as_ref()));
    let stem = |file: PathBuf| file.file_stem().unwrap().display().to_string();
    entries(folder).filter(is_wanted).map(stem).sorted().dedup().collect()
}

pub fn sample_names(folder: &Path) -> Vec<String> {
    stems(folder, &["in", "out"])
}

/// Puts `<name>.in` through `program` and compares with `<name>.out`.
pub fn check_sample(
    folder: &Path,
    name: &str,
    program: impl Fn(&[u8]) -> Outcome,
) -> Result<(), String> {
    let read = |extension| {
        let file = format!("{name}.{extension}");
        fs::read(folder.join(&file)).map_err(|error| format!("cannot read {file}: {error}"))
    };
    let expected = read("out")?;
    let expected = decode(&expected).map_err(|error| format!("{name}.out: {error}"))?;
    difference(&expected, &program(&read("in")?)).map_or(Ok(()), Err)
}

/// The first differing line. Blanks at the end of a line or of the text make no difference.
pub fn difference(expected: &str, outcome: &Outcome) -> Option<String> {
    if outcome.status != Some(0) {
        let status = outcome.status.map_or("a signal".into(), |code| format!("exit status {code}"));
        return Some(format!("{status}: {}", outcome.stderr.trim_end()));
    }
    let [expected, got] =
        [expected, &outcome.stdout].map(|text| text.trim_end().lines().map(str::trim_end));
    let mut pairs = expected.zip_longest(got).map(|pair| pair.left_and_right());
    let (index, (wanted, got)) = pairs.find_position(|(wanted, got)| wanted != got)?;
    let show = |line: Option<&str>| line.map_or("nothing".to_owned(), |line| format!("{line:?}"));
    Some(format!("line {}: expected {}, got {}", index + 1, show(wanted), show(got)))
}
