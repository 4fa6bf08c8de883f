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

    /// The conditions of an item, as attributes for another.
    pub fn cfgs_of(&self, item: &Item) -> String {
        let conditions = item.cfgs().map(|cfg| self.tokens.text_of(cfg.arguments.clone()));
        conditions.map(|condition| format!("#[cfg({condition})] ")).collect()
    }

    pub fn replace(&self, span: Span, text: impl Into<String>) -> Edit {
        Edit { bytes: self.tokens.bytes(span), text: text.into() }
    }

    /// The edit that puts a text above an item and its comments.
    pub fn insert_above(&self, item: &Item, text: impl Into<String>) -> Edit {
        let start = self.remove(item).bytes.start;
        Edit { bytes: start..start, text: text.into() }
    }

    pub fn insert_after(&self, token: usize, text: impl Into<String>) -> Edit {
        let end = self.tokens.bytes(token..token + 1).end;
        Edit { bytes: end..end, text: text.into() }
    }

    /// The edit that removes some tokens, with their line if they are alone on it, but no comment.
    pub fn remove_code(&self, span: Span) -> Edit {
        let Range { start, end } = self.tokens.bytes(span);
        let above = self.text()[..start].trim_end_matches([' ', '\t']);
        let below = self.text()[end..].trim_start_matches([' ', '\r']);
        let next = self.text().len() - below.len();
        let starts_a_line = above.is_empty() || above.ends_with('\n');
        let bytes = if starts_a_line && below.starts_with('\n') {
            above.len()..next + 1
        } else if self.text()[..end].ends_with(',') {
            start..next
        } else {
            start..end
        };
        Edit { bytes, text: String::new() }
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
