//! What a language needs to know to spell its commands.

use super::source::Source;
use std::path::Path;

/// The paths of one build.
pub struct Workspace<'a> {
    pub source: &'a Source,
    /// Where that source lies, as the site would have received it.
    pub file: &'a str,
    /// The folder of the user's own file.
    pub home: &'a str,
    /// The scratch folder, which holds the driver.
    pub folder: &'a str,
    /// The executable to build.
    pub program: String,
    /// The file to which a driver writes.
    pub answers: String,
}

impl Workspace<'_> {
    /// The path of a file in the scratch folder.
    pub fn path(&self, name: &str) -> String {
        Path::new(self.folder).join(name).display().to_string()
    }
}

pub fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}
