//! A problem of the crate: its source in `src/bin`, and its folder in `samples`.

use crate::common::screen::escaped;
use crate::common::source_text::read_source;
use crate::runner::{Folder, Runner, Site};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Each binary's name, and the path of its source. Cargo takes `<name>.rs` and `<name>/main.rs`.
pub fn binaries(root: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(root.join("src/bin")).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().display().to_string());
    let binary = |name: String| match name.strip_suffix(".rs") {
        Some(stem) => (stem.to_owned(), format!("src/bin/{name}")),
        None => (name.clone(), format!("src/bin/{name}/main.rs")),
    };
    let visible = names.filter(|name| !name.starts_with('.'));
    visible.map(binary).filter(|(_, source)| root.join(source).is_file()).collect()
}

pub fn no_samples(name: &str) -> String {
    format!("no samples: add 1.in and 1.out to samples/{name}")
}

pub fn ignored(file: &str) -> String {
    format!("ignored samples/{}, which is no binary's input or answer", escaped(file))
}

pub fn runner(root: &Path, source: &str, folder: &Folder, site: Site) -> Result<Runner, String> {
    let text = read_source(&root.join(source))?;
    Runner::new(folder, &text, site).map_err(|error| format!("{source}: {error}"))
}

/// Whether this tells of an overflow that only Rust's checks find. A division panics in any build.
pub fn would_wrap(panic: &str) -> bool {
    let operations = ["add", "subtract", "multiply", "negate", "shift left", "shift right"];
    operations
        .iter()
        .any(|operation| panic.contains(&format!("attempt to {operation} with overflow")))
}
