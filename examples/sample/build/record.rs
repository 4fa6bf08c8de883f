//! What the sources held at the last build. Cargo goes by their times alone, so it misses an older
//! file that is moved into place.

use crate::runner::files_below;
use itertools::{Itertools, chain};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The hash of each file that was ever a source, by its path from the crate's root.
type Hashes = BTreeMap<PathBuf, Option<u64>>;

/// Gives the present time to each source that has changed and yet looks older than `record`. Then
/// records the sources: those that it had, those in `src`, and those of `program`.
pub fn refresh(record: &Path, root: &Path, program: Option<&Path>) -> io::Result<()> {
    let old: Hashes =
        serde_json::from_slice(&fs::read(record).unwrap_or_default()).unwrap_or_default();
    let in_src = files_below(&root.join("src")).into_iter().filter(|file| file.ends_with(".rs"));
    let named = program.into_iter().flat_map(sources_of);
    let named = named.map(|file| file.strip_prefix(root).unwrap_or(&file).to_owned());
    let sources = chain!(old.keys().cloned(), in_src.map(|it| Path::new("src").join(it)), named);
    let mut new = Hashes::new();
    for source in sources.unique() {
        let file = root.join(&source);
        let mut new_hash = hash(&file);
        let has_changed = old.get(&source).is_some_and(|old_hash| *old_hash != new_hash);
        if has_changed && file.exists() && modified(&file) <= modified(record) {
            // Only Windows asks for the right to write, which a copied file may lack.
            let handle = File::options().read(true).write(cfg!(windows)).open(&file)?;
            handle.set_modified(SystemTime::now())?;
            new_hash = hash(&file);
        }
        new.insert(source, new_hash);
    }
    fs::write(record, serde_json::to_vec(&new)?)
}

fn hash(file: &Path) -> Option<u64> {
    let state = (modified(file), fs::read(file).ok()?);
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(state))
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|it| it.modified()).ok()
}

/// The files that a program was built from. Cargo lists them beside it, as a rule for `make`.
pub fn sources_of(program: &Path) -> Vec<PathBuf> {
    let rule = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
    // A space in a path is spelt `\ `.
    let rule = rule.replace(r"\ ", "\0");
    rule.split_whitespace().skip(1).map(|path| path.replace('\0', " ").into()).collect()
}
