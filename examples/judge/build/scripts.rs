//! Words of a command that name scripts.

use crate::system::process::is_executable;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A command's word with one of these extensions is a file, and must exist.
const SCRIPTS: [&str; 9] = ["py", "js", "ts", "rb", "pl", "sh", "go", "java", "jar"];

/// Whether the file is executable and starts with `#!`.
pub fn is_script(word: &OsStr) -> bool {
    let mut start = [0; 2];
    is_executable(word.as_ref())
        && File::open(word).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}

pub fn is_a_missing_script(word: &OsStr) -> bool {
    let path = Path::new(word);
    let is_named_like_one = path.extension().is_some_and(|end| SCRIPTS.iter().any(|&it| it == end));
    is_named_like_one && !word.to_string_lossy().contains(' ') && !path.exists()
}
