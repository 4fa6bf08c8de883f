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

    /// `found` is `None` at the end of the input.
    pub(crate) fn expected(what: impl Display, found: Option<&str>) -> Self {
        let found = found.map_or_else(|| "the end of the input".to_owned(), quote);
        Self(format!("expected {what}, found {found}"))
    }

    pub(crate) fn in_case(self, case: u32) -> Self {
        Self(format!("case {case}: {self}"))
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self(format!("{self} (line {line})"))
    }

    /// Names the first character of `found` by its code point, lest it pass for a Latin letter.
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

/// Clips `text`, and escapes whatever a terminal would obey or leave unseen.
pub(crate) fn quote(text: &str) -> String {
    const MOST_SHOWN: usize = 40;
    let mut shown = String::new();
    for character in text.chars() {
        if shown.len() >= MOST_SHOWN {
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

fn is_visible(character: char) -> bool {
    // Fillers and variation selectors count as printable, but have no shape.
    let is_blank = matches!(character as u32, 0x34f | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x2800)
        || matches!(character as u32, 0x180b..=0x180f | 0x3164 | 0xfe00..=0xfe0f | 0xffa0 | 0xe0000..);
    // After a letter, `escape_debug` spares the accents and vowel signs that many scripts need.
    let is_printable = format!("a{character}").escape_debug().count() == 2;
    character.is_ascii_graphic() || is_printable && !is_blank
}
