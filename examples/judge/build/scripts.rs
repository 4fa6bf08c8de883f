//! Words of a command that name scripts.

use crate::languages::LANGUAGES;
use crate::system::process::is_executable;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The extensions of files that a command is often given, beside those of the judge's languages.
const OTHER_SCRIPTS: [&str; 5] = ["ts", "rb", "pl", "sh", "jar"];

/// Whether the file is executable and starts with `#!`.
pub fn is_script(word: &OsStr) -> bool {
    let mut start = [0; 2];
    is_executable(word.as_ref())
        && File::open(word).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}

pub fn is_a_missing_script(word: &OsStr) -> bool {
    let path = Path::new(word);
    let run_by_a_tool = LANGUAGES.iter().filter(|it| it.runs_as_script || it.runner.is_some());
    let mut extensions = run_by_a_tool.map(|language| language.extensions[0]).chain(OTHER_SCRIPTS);
    let is_named_like_one = extensions.any(|end| path.extension() == Some(end.as_ref()));
    is_named_like_one && !word.to_string_lossy().contains(' ') && !path.exists()
}
