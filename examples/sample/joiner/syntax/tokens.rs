//! Cuts a source text into tokens, each of which knows its place in the text.

use proc_macro2::{TokenStream, TokenTree};
use std::iter::successors;
use std::ops::Range;

/// The signs of two characters that count as one token, since their halves mean something else.
const LONG_SIGNS: [&str; 5] = ["::", "..", "->", "=>", "!="];

/// A run of tokens, by their indices.
pub type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// A name or a keyword. `$crate` counts as one.
    Word,
    /// A variable of a macro, such as `$name`.
    Variable,
    /// A literal or a lifetime.
    Literal,
    Sign,
    /// An opening bracket, with the index of the one that closes it.
    Opening {
        closing: usize,
    },
    Closing,
    DocComment,
}

struct Token {
    kind: TokenKind,
    bytes: Range<usize>,
}

/// A text and its tokens, in order. Blanks and plain comments lie between the tokens.
pub struct Tokens {
    pub text: String,
    list: Vec<Token>,
}

impl Tokens {
    pub fn new(text: String) -> Result<Self, String> {
        let stream = text.parse().map_err(|why| format!("a source is not valid Rust: {why}"))?;
        let mut tokens = Self { text, list: Vec::new() };
        tokens.push_stream(stream);
        Ok(tokens)
    }

    fn push_stream(&mut self, stream: TokenStream) {
        for tree in stream {
            let bytes = tree.span().byte_range();
            // The tokeniser makes several trees of a doc comment, each with the comment's place.
            if self.list.last().is_some_and(|last| bytes.start < last.bytes.end) {
                continue;
            }
            let is_a_comment = bytes.len() > 1 && self.text[bytes.clone()].starts_with('/');
            match tree {
                _ if is_a_comment => self.push(TokenKind::DocComment, bytes),
                TokenTree::Ident(_) => self.push(TokenKind::Word, bytes),
                TokenTree::Literal(_) => self.push(TokenKind::Literal, bytes),
                TokenTree::Punct(_) => self.push(TokenKind::Sign, bytes),
                TokenTree::Group(group) => {
                    let opening = self.list.len();
                    self.push(TokenKind::Opening { closing: 0 }, bytes.start..bytes.start + 1);
                    self.push_stream(group.stream());
                    self.list[opening].kind = TokenKind::Opening { closing: self.list.len() };
                    self.push(TokenKind::Closing, bytes.end - 1..bytes.end);
                }
            }
        }
    }

    /// Adds a token to the list, or to the last token if the two count as one.
    fn push(&mut self, kind: TokenKind, bytes: Range<usize>) {
        if let Some(last) = self.list.last_mut()
            && last.kind == TokenKind::Sign
            && let Some(kind) = kind_of_pair(&self.text[last.bytes.start..bytes.end], kind)
        {
            *last = Token { kind, bytes: last.bytes.start..bytes.end };
        } else {
            self.list.push(Token { kind, bytes });
        }
    }

    pub fn all(&self) -> Span {
        0..self.list.len()
    }

    /// The spelling of a token. It is empty past the last one.
    pub fn word(&self, at: usize) -> &str {
        self.list.get(at).map_or("", |token| &self.text[token.bytes.clone()])
    }

    /// The spelling of the token before this one. It is empty for the first.
    pub fn word_before(&self, at: usize) -> &str {
        at.checked_sub(1).map_or("", |before| self.word(before))
    }

    pub fn words(&self, span: Span) -> impl Iterator<Item = &str> {
        span.map(|at| self.word(at))
    }

    /// Whether these words stand here, one after the other.
    pub fn reads(&self, at: usize, words: &[&str]) -> bool {
        self.words(at..at + words.len()).eq(words.iter().copied())
    }

    pub fn is(&self, at: usize, kind: TokenKind) -> bool {
        self.list.get(at).is_some_and(|token| token.kind == kind)
    }

    /// The index of the bracket that closes this one. `None` for any other token.
    pub fn closing(&self, at: usize) -> Option<usize> {
        match self.list.get(at)?.kind {
            TokenKind::Opening { closing } => Some(closing),
            _ => None,
        }
    }

    /// The index after a token or, for an opening bracket, after its group.
    pub fn after(&self, at: usize) -> usize {
        self.closing(at).unwrap_or(at) + 1
    }

    /// The tokens between an opening bracket and its partner. Any other token has none.
    pub fn inside(&self, at: usize) -> Span {
        self.closing(at).map_or(at..at, |closing| at + 1..closing)
    }

    /// The tokens of a span that are in no brackets. Of a group, that is its opening bracket. They
    /// end early at the bracket that closes the group in which the span starts.
    pub fn outermost(&self, span: Span) -> impl Iterator<Item = usize> {
        let is_within = move |&at: &usize| at < span.end && !self.is(at, TokenKind::Closing);
        successors(Some(span.start), |&at| Some(self.after(at))).take_while(is_within)
    }

    /// The entries of a list that commas part, each with its comma.
    pub fn entries(&self, list: Span) -> Vec<Span> {
        let commas = self.outermost(list.clone()).filter(|&at| self.word(at) == ",");
        let ends = commas.map(|comma| comma + 1).chain([list.end]);
        let mut start = list.start;
        let entries = ends.map(|end| std::mem::replace(&mut start, end)..end);
        entries.filter(|entry| !entry.is_empty()).collect()
    }

    /// The bytes from a span's first token to its last. The span must not be empty.
    pub fn bytes(&self, span: Span) -> Range<usize> {
        self.list[span.start].bytes.start..self.list[span.end - 1].bytes.end
    }

    pub fn text_of(&self, span: Span) -> &str {
        &self.text[self.bytes(span)]
    }

    /// The bytes of a span, with the comments right above it and the rest of its last line. A
    /// comment above an empty line, such as a file's copyright, is not among them.
    pub fn bytes_with_comments(&self, span: Span) -> Range<usize> {
        let start = span.start.checked_sub(1).map_or(0, |before| self.end_with_comment(before));
        let gap = &self.text[start..self.list[span.start].bytes.start];
        let is_no_block = |line: &str| line.trim().is_empty() || line.trim().starts_with("//");
        let last_empty_line = ["\n\n", "\n\r\n"].iter().filter_map(|empty| gap.rfind(empty)).max();
        // A block comment may go on below an empty line.
        let apart = last_empty_line.filter(|_| gap.lines().all(is_no_block));
        let apart = apart.filter(|&end| !gap[..end].trim().is_empty()).map_or(0, |end| end + 1);
        start + apart..self.end_with_comment(span.end - 1)
    }

    /// The end of a token's line, if only a comment follows it there. Else the token's own end.
    fn end_with_comment(&self, at: usize) -> usize {
        let end = self.list[at].bytes.end;
        let next = self.list.get(at + 1).map_or(self.text.len(), |next| next.bytes.start);
        match self.text[end..next].split_once('\n') {
            Some((rest, _)) if rest.trim().is_empty() || rest.trim().starts_with("//") => {
                end + rest.len() + 1
            }
            _ => end,
        }
    }
}

/// The kind of one token that a sign and the token after it make, if they do. `both` is their text.
fn kind_of_pair(both: &str, second: TokenKind) -> Option<TokenKind> {
    match second {
        TokenKind::Sign if LONG_SIGNS.contains(&both) => Some(TokenKind::Sign),
        TokenKind::Word if both == "$crate" => Some(TokenKind::Word),
        TokenKind::Word if both.starts_with('$') => Some(TokenKind::Variable),
        TokenKind::Word if both.starts_with('\'') => Some(TokenKind::Literal),
        _ => None,
    }
}
