//! The one error type, and the one way that input is echoed in it.

use std::fmt::{self, Display, Formatter};

/// Why a case is malformed. It displays as one line, whose wording is meant for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    #[doc(hidden)]
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// An error that says what was expected and what was found. `found` is `None` at the end of the
    /// input.
    pub(crate) fn expected(what: impl Display, found: Option<&str>) -> Self {
        let found = found.map_or_else(|| "the end of the input".to_owned(), quote_input);
        Self(format!("expected {what}, found {found}"))
    }

    pub(crate) fn in_case(self, case: u32) -> Self {
        Self(format!("case {case}: {self}"))
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self(format!("{self} (line {line})"))
    }

    /// An error that names the first character of `found` by its code point, lest it pass for a
    /// Latin letter.
    pub(crate) fn foreign_letter(what: impl Display, found: &str) -> Self {
        let letter = found.chars().next().unwrap_or_default();
        let shape = if !letter.is_ascii() && is_visible(letter) {
            format!(" ({letter})")
        } else {
            String::new()
        };
        Self(format!("expected {what}, found \"{}\"{shape}", letter.escape_default()))
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Error {}

/// Quotes a piece of input for a message, clipped to 40 bytes.
pub(crate) fn quote_input(text: &str) -> String {
    clip_and_quote(text, 40)
}

/// Quotes `text`, clips it to `most_shown` bytes, and escapes whatever a terminal would obey or
/// leave unseen.
pub fn clip_and_quote(text: &str, most_shown: usize) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if shown.len() >= most_shown {
            return format!("\"{shown}\"...");
        }
        if is_visible(character) && !matches!(character, '"' | '\\') {
            shown.push(character);
        } else {
            shown.extend(character.escape_default());
        }
    }
    format!("\"{shown}\"")
}

/// Whether a character can be shown as it is. The list is our own, since what `escape_debug` spares
/// changes between releases of Rust.
fn is_visible(character: char) -> bool {
    let code = character as u32;
    // Unicode's default ignorable code points: joiners, fillers, selectors, marks of direction.
    let is_ignorable = matches!(code, 0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5)
        || matches!(code, 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f)
        || matches!(code, 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8)
        || matches!(code, 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff);
    // The empty Braille cell, and the marks that only lay out annotations and hieroglyphs.
    let is_blank = matches!(code, 0x2800 | 0xfff9..=0xfffb | 0x13430..=0x1343f);
    let is_private =
        matches!(code, 0xe000..=0xf8ff | 0xfdd0..=0xfdef | 0xfffe | 0xffff | 0xf0000..);
    let is_spacing = character.is_control() || character.is_whitespace();
    character == ' ' || !(is_spacing || is_ignorable || is_blank || is_private)
}
