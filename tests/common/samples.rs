//! Finding samples and comparing their output.

use super::process::Outcome;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

pub fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// What a folder holds, in order, without the dotfiles that editors and file managers leave.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    visible.map(|entry| entry.path()).sorted().collect()
}

/// One line for each fault in a folder of samples, whose inputs go through `program`.
pub fn sample_faults(folder: &Path, program: impl Fn(&[u8]) -> Outcome) -> Vec<String> {
    let files = entries(folder);
    if files.is_empty() {
        return vec![format!("{}: no samples", folder.display())];
    }
    let fault = |file: &PathBuf| match file.extension().and_then(|extension| extension.to_str()) {
        Some("in") => match fs::read(file.with_extension("out")) {
            Ok(expected) => {
                let outcome = program(&fs::read(file).unwrap());
                difference(&String::from_utf8_lossy(&expected), &outcome)
            }
            Err(_) => Some("no .out file".to_owned()),
        },
        Some("out") => (!file.with_extension("in").exists()).then(|| "no .in file".to_owned()),
        _ => Some("neither an .in nor an .out file".to_owned()),
    };
    files.iter().filter_map(|file| Some(format!("{}: {}", file.display(), fault(file)?))).collect()
}

/// The first differing line. CRLF and a missing final newline make no difference.
pub fn difference(expected: &str, outcome: &Outcome) -> Option<String> {
    if outcome.status != Some(0) || !outcome.stderr.is_empty() {
        return Some(format!("exit status {:?}: {}", outcome.status, outcome.stderr.trim_end()));
    }
    let pairs = expected.lines().zip_longest(outcome.stdout.lines());
    let mut pairs = pairs.map(|pair| pair.left_and_right());
    let (index, (wanted, got)) = pairs.find_position(|(wanted, got)| wanted != got)?;
    let show = |line: Option<&str>| line.map_or("nothing".to_owned(), |line| format!("{line:?}"));
    Some(format!("line {}: expected {}, got {}", index + 1, show(wanted), show(got)))
}
