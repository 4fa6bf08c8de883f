//! Messages and traces name the copy that was built. This gives them the user's file name back.

use std::path::{MAIN_SEPARATOR, Path};

pub struct FileName {
    /// As the user typed it.
    pub shown: String,
    /// Each is how some tool spells a path, and what to show for it.
    spellings: Vec<(String, String)>,
}

impl FileName {
    pub fn new(typed: &Path, built: &Path, scratch: &Path) -> Self {
        let shown = typed.display().to_string();
        let mut spellings = vec![(built.display().to_string(), shown.clone())];
        if let Ok(name) = built.strip_prefix(scratch).map(Path::display) {
            // A Java trace has no folder, and a Rust one starts from the working folder.
            spellings.push((format!("({name}:"), format!("({shown}:")));
            spellings.push((format!(" ./{name}:"), format!(" {shown}:")));
        }
        spellings.push((format!("{}{MAIN_SEPARATOR}", scratch.display()), String::new()));
        Self { shown, spellings }
    }

    pub fn restore(&self, text: &str) -> String {
        self.spellings.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
    }
}
