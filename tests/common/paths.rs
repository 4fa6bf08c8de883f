//! Where things are. Cargo does not rebuild a checkout that has moved, so nothing is found at
//! compile time.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub fn in_crate(path: &str) -> PathBuf {
    let root = env::var_os("CARGO_MANIFEST_DIR").map_or_else(env::current_dir, |it| Ok(it.into()));
    root.unwrap().join(path)
}

/// This program is `target/PROFILE/deps/NAME`.
fn profile_folder() -> PathBuf {
    env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned()
}

pub fn binary(name: &str) -> PathBuf {
    profile_folder().join(format!("{name}{EXE_SUFFIX}"))
}

/// `name` must be unique among the tests.
pub fn empty_folder(name: &str) -> PathBuf {
    let folder = profile_folder().with_file_name("tmp").join(name);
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
