//! The rules by which the samples' runner pairs files, runs a program and reports.

mod pairs;
// The programs that they run are shell scripts.
#[cfg(unix)]
mod runs;

use crate::samples::Folder;
use std::fs;
use tempfile::TempDir;

/// A folder with these files in it. It lasts as long as the second value.
fn folder_with<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> (Folder, TempDir) {
    let root = TempDir::new().unwrap();
    for (name, bytes) in files {
        let file = root.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
    (Folder::read(root.path()), root)
}
