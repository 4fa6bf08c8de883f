//! A folder for each language: its tools and flags, what it forgives in a saved file, how its
//! crashes read, and its drivers. The flags are the sites' own, from public notes.

mod defaults;

mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;

use crate::spec::Language;
use std::ffi::OsStr;
use std::path::Path;

pub static LANGUAGES: &[Language] =
    &[rust::RUST, cpp::CPP, python::PYTHON, java::JAVA, javascript::JAVASCRIPT, go::GO];

/// The language of a file, by its extension.
pub fn of(file: &OsStr) -> Option<&'static Language> {
    let extension = Path::new(file).extension()?.to_str()?.to_ascii_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
}
