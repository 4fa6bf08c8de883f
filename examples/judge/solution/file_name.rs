//! Messages and traces speak of the copy that was built. This makes them speak of the user's file.

use std::path::{MAIN_SEPARATOR, Path};

#[derive(Clone)]
pub struct FileName {
    /// As the user typed it.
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
        let mut restored = String::new();
        let mut rest = &*text;
        while let Some((before, after)) = rest.split_once(&self.built) {
            let before =
                [r".\", "./"].iter().find_map(|it| before.strip_suffix(it)).unwrap_or(before);
            let is_another_name =
                before.ends_with(|it: char| it.is_alphanumeric() || "_-./\\".contains(it));
            if is_another_name {
                restored += &rest[..rest.len() - after.len()];
                rest = after;
                continue;
            }
            let line;
            (line, rest) = self.own_line(after);
            restored += &[before, &self.shown, &line].concat();
        }
        restored + rest
    }

    /// Splits a line number such as `:12` off the start of `text`, and gives it as the user counts.
    fn own_line<'a>(&self, text: &'a str) -> (String, &'a str) {
        let Some(number) = text.strip_prefix(':') else { return (String::new(), text) };
        let rest = number.trim_start_matches(|it: char| it.is_ascii_digit());
        match number[..number.len() - rest.len()].parse::<usize>() {
            Ok(line) => (format!(":{}", line.saturating_sub(self.lines_added)), rest),
            Err(_) => (String::new(), text),
        }
    }
}
