//! What the sources held at the last build. Cargo goes by their times alone, so it misses an older
//! file that is moved into place.

use crate::runner::files_below;
use itertools::{Itertools, chain};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

/// Of each file that was ever a source, by its path from the crate's root.
type Hashes = BTreeMap<PathBuf, Option<u64>>;

pub struct Record {
    pub file: PathBuf,
    pub root: PathBuf,
}

impl Record {
    /// Whether a source has changed, and yet looks no newer than the last build.
    pub fn may_cargo_miss_a_change(&self) -> bool {
        let (Some(hashes), Some(last_build)) = (self.read(), modified(&self.file)) else {
            return true;
        };
        hashes.into_iter().any(|(source, hash)| {
            let looks_old = modified(&self.root.join(&source)).is_some_and(|it| it <= last_build);
            looks_old && self.hash(&source) != hash
        })
    }

    /// A build that has failed names no sources, so those in `src` always count.
    pub fn update(&self, program: Option<&Path>) -> io::Result<()> {
        let in_src = files_below(&self.root.join("src"));
        let in_src =
            in_src.iter().filter(|it| it.ends_with(".rs")).map(|it| Path::new("src").join(it));
        let named = program.into_iter().flat_map(sources_of);
        let named = named.map(|it| it.strip_prefix(&self.root).unwrap_or(&it).to_owned());
        let sources = chain!(self.read().unwrap_or_default().into_keys(), in_src, named).unique();
        let hashes: Hashes = sources.map(|source| (source.clone(), self.hash(&source))).collect();
        fs::write(&self.file, serde_json::to_vec(&hashes)?)
    }

    fn read(&self) -> Option<Hashes> {
        serde_json::from_slice(&fs::read(&self.file).ok()?).ok()
    }

    fn hash(&self, source: &Path) -> Option<u64> {
        let file = self.root.join(source);
        let state = (modified(&file), fs::read(&file).ok()?);
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(state))
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|it| it.modified()).ok()
}

/// Cargo lists them beside the program as a rule for `make`, in which `\ ` is a path's space.
pub fn sources_of(program: &Path) -> Vec<PathBuf> {
    let rule = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
    let rule = rule.replace(r"\ ", "\0");
    rule.split_whitespace().skip(1).map(|path| path.replace('\0', " ").into()).collect()
}
