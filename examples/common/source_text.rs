//! Reads a Rust file.

use super::screen::quote_name;
use std::fs;
use std::path::Path;

/// The text of a Rust file, without a byte order mark.
pub fn read_source(file: &Path) -> Result<String, String> {
    let text = fs::read_to_string(file)
        .map_err(|why| format!("cannot read {}: {why}", quote_name(file)))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
