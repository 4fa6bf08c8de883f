//! A source text that has been read, and the edits by which a pass makes the next one.

use super::items::Item;
use super::read;
use super::tokens::{Span, Tokens};
use std::ops::Range;

pub struct Source {
    pub tokens: Tokens,
    /// The whole text, as a module.
    pub root: Item,
}

/// A change of a source's text: these bytes are replaced with that text.
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Source {
    pub fn read(text: impl Into<String>) -> Result<Self, String> {
        let tokens = Tokens::new(text.into())?;
        Ok(Self { root: read::root(&tokens), tokens })
    }

    pub fn text(&self) -> &str {
        &self.tokens.text
    }

    pub fn replace(&self, span: Span, text: impl Into<String>) -> Edit {
        Edit { bytes: self.tokens.bytes(span), text: text.into() }
    }

    /// The edit that removes an item, with the comments above it and beside it.
    pub fn remove(&self, item: &Item) -> Edit {
        Edit { bytes: self.tokens.bytes_with_comments(item.span.clone()), text: String::new() }
    }

    /// The text with these edits. An edit inside the bytes of another has no effect, so a pass
    /// need not know what another removes. Insertions at one place keep their order.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> String {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|Edit { bytes, .. }| {
            (bytes.start, !bytes.is_empty(), std::cmp::Reverse(bytes.end))
        });
        let (mut result, mut done) = (String::new(), 0);
        for Edit { bytes, text } in edits {
            if bytes.start >= done {
                result.extend([&self.text()[done..bytes.start], &text]);
                done = bytes.end;
            }
        }
        result + &self.text()[done..]
    }
}
