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
}

impl Display for Error {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Error {}

/// Clips `text` and escapes all but printable ASCII, which also unmasks look-alike letters.
pub(crate) fn quote(text: &str) -> String {
    const MOST_SHOWN: usize = 40;
    let mut shown = String::new();
    for character in text.chars() {
        if shown.len() >= MOST_SHOWN {
            return format!("\"{shown}\"...");
        }
        shown.extend(character.escape_default());
    }
    format!("\"{shown}\"")
}
