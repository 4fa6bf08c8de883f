//! From text to tokens, as a source for proconio's `input!`.

use crate::Error;
use proconio::source::Source;

/// The unread part of an input.
#[derive(Clone)]
pub struct Reader<'a>(pub &'a str);

impl<'a> Reader<'a> {
    /// Reads any one token. It is borrowed, where `input!` would have to copy it.
    pub(super) fn token(&mut self, name: &str) -> Result<&'a str, Error> {
        self.next().ok_or_else(|| Error::expected(name, None))
    }

    fn next(&mut self) -> Option<&'a str> {
        let text = self.0.trim_ascii_start();
        // A row is one long token. With no early exit, 16 of its bytes take one comparison.
        let is_solid = |bytes: &&[u8; 16]| bytes.iter().fold(true, |all, &it| all & (it > b' '));
        let solid = 16 * text.as_bytes().as_chunks().0.iter().take_while(is_solid).count();
        let tail = text.as_bytes()[solid..].iter().take_while(|byte| !byte.is_ascii_whitespace());
        let token;
        (token, self.0) = text.split_at(solid + tail.count());
        (!token.is_empty()).then_some(token)
    }
}

impl Source<std::io::Empty> for Reader<'_> {
    fn next_token(&mut self) -> Option<&str> {
        self.next()
    }

    fn is_empty(&mut self) -> bool {
        self.0.trim_ascii_start().is_empty()
    }
}
