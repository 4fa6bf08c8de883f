//! Shortens code by leaving out what only a reader needs.

use super::tokens::{Span, TokenKind, Tokens};

/// The text of a span without comments, indentation and empty lines.
pub fn compacted(tokens: &Tokens, span: Span) -> String {
    let (mut text, mut last_end) = (String::new(), None);
    for at in span.filter(|&at| !tokens.is(at, TokenKind::DocComment)) {
        let bytes = tokens.bytes(at..at + 1);
        text += match &tokens.text[last_end.unwrap_or(bytes.start)..bytes.start] {
            "" => "",
            gap if gap.contains('\n') => "\n",
            _ => " ",
        };
        text += tokens.word(at);
        last_end = Some(bytes.end);
    }
    text
}
