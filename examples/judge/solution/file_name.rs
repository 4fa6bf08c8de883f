//! Messages and traces speak of the copy that was built. This makes them speak of the user's file.

use regex_lite::{Captures, Regex, escape};
use std::path::{MAIN_SEPARATOR, Path};

#[derive(Clone)]
pub struct FileName {
    /// The file's name as the user typed it.
    pub shown: String,
    /// The file that was built. In the scratch folder that is just its name.
    built: String,
    /// How tools spell the scratch folder at the start of a path.
    folders: Vec<String>,
    /// How many lines the judge has put above the user's first.
    lines_added: usize,
    disguises: &'static [(&'static str, &'static str)],
}

impl FileName {
    pub fn new(
        typed: &Path,
        built: &Path,
        scratch: &Path,
        lines_added: usize,
        disguises: &'static [(&'static str, &'static str)],
    ) -> Self {
        let folder = format!("{}{MAIN_SEPARATOR}", scratch.display());
        Self {
            shown: typed.display().to_string(),
            built: built.strip_prefix(scratch).unwrap_or(built).display().to_string(),
            folders: vec![folder.replace(MAIN_SEPARATOR, "/"), folder],
            lines_added,
            disguises,
        }
    }

    pub fn restore(&self, text: &str) -> String {
        let text = self.folders.iter().fold(text.to_owned(), |text, it| text.replace(it, ""));
        let text = self.disguises.iter().fold(text, |text, (ours, own)| text.replace(ours, own));
        // A letter or a sign before it would make it another file's name.
        let place = format!(r"(^|[^\w./\\-])(?:\.[/\\])?{}(?::(\d+))?", escape(&self.built));
        let restore = |found: &Captures| {
            let line = found.get(2).and_then(|line| line.as_str().parse::<usize>().ok());
            let line = line.map(|line| format!(":{}", line.saturating_sub(self.lines_added)));
            [&found[1], &self.shown, &line.unwrap_or_default()].concat()
        };
        // Most text has no name, and a search for one is far quicker than the pattern.
        if !text.contains(&self.built) {
            return text;
        }
        Regex::new(&place).expect("the name is escaped").replace_all(&text, restore).into_owned()
    }
}
