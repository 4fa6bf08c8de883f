//! Where things are. Only Cargo knows its layout, so each path comes from one of its variables.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub fn in_crate(path: &str) -> PathBuf {
    let root = env::var_os("CARGO_MANIFEST_DIR").map_or_else(env::current_dir, |it| Ok(it.into()));
    root.unwrap().join(path)
}

/// Where a path from compile time is now. Cargo does not rebuild a checkout that has moved.
fn moved_with_the_crate(path: &str) -> PathBuf {
    match Path::new(path).strip_prefix(env!("CARGO_MANIFEST_DIR")) {
        Ok(inside) => in_crate("").join(inside),
        Err(_) => path.into(),
    }
}

pub fn binary(name: &str) -> PathBuf {
    if let Some(path) = env::var_os(format!("CARGO_BIN_EXE_{name}")) {
        return path.into();
    }
    // Before 1.94, Cargo tells only at compile time, when a user's own names are not known here.
    let sibling = moved_with_the_crate(env!("CARGO_BIN_EXE_cf1704f"));
    sibling.with_file_name(format!("{name}{EXE_SUFFIX}"))
}

/// Makes an empty folder. `name` must be unique among the tests.
pub fn empty_folder(name: &str) -> PathBuf {
    let folder = moved_with_the_crate(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// What a folder holds, without the dotfiles that editors and file managers leave.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    visible.map(|entry| entry.path())
}
