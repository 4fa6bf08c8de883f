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
    let input = read("in")?;
    let outcome = program(&input);
    let Some(fault) = difference(&expected, &outcome) else { return Ok(()) };
    let agreeing = lines(&expected).zip(lines(&outcome.stdout)).take_while(|(a, b)| a == b).count();
    let input = decode(&input).unwrap_or_default();
    Err(format!("{fault}\n{}", excerpt(&input, agreeing, lines(&expected).count())))
}

/// A few numbered lines of the input, clipped. If a long input has as many lines for each of its
/// `cases`, after at most a count, they start at this `case`.
fn excerpt(input: &str, case: usize, cases: usize) -> String {
    const MOST_LINES: usize = 10;
    const WIDTH: usize = 100;
    let count = lines(input).count();
    let is_long_and_regular = count > MOST_LINES && case < cases && count % cases <= 1;
    let start = if is_long_and_regular { count % cases + case * (count / cases) } else { 0 };
    let shown = lines(input).zip(1..).skip(start).take(MOST_LINES).map(|(line, number)| {
        let clipped: String = line.chars().take(WIDTH).collect();
        let more = if clipped.len() < line.len() { "..." } else { "" };
        format!("{number:5} | {}{more}", clipped.escape_debug())
    });
    format!("the input, of {count} lines:\n{}", shown.format("\n"))
}

/// Blanks at the end of a line or of the text make no difference.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

/// The first differing line.
pub fn difference(expected: &str, outcome: &Outcome) -> Option<String> {
    if outcome.status != Some(0) {
        let status = outcome.status.map_or("a signal".into(), |code| format!("exit status {code}"));
        return Some(format!("{status}: {}", outcome.stderr.trim_end()));
    }
    let mut pairs =
        lines(expected).zip_longest(lines(&outcome.stdout)).map(|it| it.left_and_right());
    let (index, (wanted, got)) = pairs.find_position(|(wanted, got)| wanted != got)?;
    let show = |line: Option<&str>| line.map_or("nothing".to_owned(), |line| format!("{line:?}"));
    Some(format!("line {}: expected {}, got {}", index + 1, show(wanted), show(got)))
}
