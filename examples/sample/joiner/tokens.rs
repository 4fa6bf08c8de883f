//! A source text as a tree of tokens, which keeps the comments and the layout.

use itertools::chain;
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;

/// The signs that are one token here, though the tokeniser gives less or more at their place.
const SIGNS: [&str; 7] = ["::", "..", "#[", "#![", "(", "[", "{"];

/// A word, a literal, a sign or a `//!` comment. An opening bracket holds the rest of its group.
#[derive(Clone)]
pub struct Token {
    /// The blanks and comments before the token.
    pub before: String,
    pub text: String,
    /// The rest of the token's line, if that holds no code.
    pub after: String,
    pub inner: Vec<Token>,
}

/// The tokens of a text, and then an empty one for its end.
pub fn parse(text: &str) -> Result<Vec<Token>, String> {
    let stream = text.parse().map_err(|error| format!("a source is not valid Rust: {error}"))?;
    Ok(cut_group(text, &mut 0, stream, text.len()..text.len()))
}

/// Cuts a group's tokens from `text`, whose first `done` bytes belong to earlier tokens.
fn cut_group(text: &str, done: &mut usize, group: TokenStream, end: Range<usize>) -> Vec<Token> {
    let mut tokens = Vec::new();
    for tree in group {
        let Range { start, end } = tree.span().byte_range();
        let is_next = |sign: &&str| text[start..].starts_with(sign);
        if start >= *done && !["///", "/**"].iter().any(is_next) {
            let end = SIGNS.into_iter().find(is_next).map_or(end, |sign| start + sign.len());
            tokens.push(cut(text, done, start..end));
        }
        // The tokeniser makes an attribute of a doc comment, whose group is not in the text.
        let opening = tokens.last_mut().filter(|_| !is_next(&"/"));
        if let (TokenTree::Group(group), Some(Token { inner, .. })) = (tree, opening) {
            *inner = cut_group(text, done, group.stream(), group.span_close().byte_range());
        }
    }
    chain(tokens, [cut(text, done, end)]).collect()
}

fn cut(text: &str, done: &mut usize, place: Range<usize>) -> Token {
    let (before, rest) = (text[*done..place.start].into(), &text[place.end..]);
    let ends_the_line = |end: &&str| rest.trim_start_matches(' ').starts_with(end);
    let line = ["\n", "\r\n", "// "].into_iter().find(ends_the_line).and_then(|_| rest.find('\n'));
    *done = place.end + line.map_or(0, |length| length + 1);
    Token { before, after: text[place.end..*done].into(), text: text[place].into(), inner: vec![] }
}

/// The tokens and all those inside them, in the order of the text.
pub fn flat(tokens: &[Token]) -> Vec<&Token> {
    tokens.iter().flat_map(|token| chain([token], flat(&token.inner))).collect()
}

/// The spellings of the tokens and of all those inside them.
pub fn words(tokens: &[Token]) -> Vec<&str> {
    flat(tokens).into_iter().map(|token| &*token.text).collect()
}

/// Whether two tokens that follow each other belong to one path. `.count` counts as one.
pub fn are_in_one_path(one: &str, next: &str) -> bool {
    let keywords = ["use", "as", "in", "impl", "for", "dyn", "mut", "let", "if", "match", "return"];
    let is_a_word = one.ends_with(|last: char| last.is_alphanumeric() || last == '_');
    let is_a_name = is_a_word && !keywords.contains(&one);
    one == "::" || one == "." || (is_a_name && next == "::")
}

/// The source text of the tokens, with its comments and layout.
pub fn text_of(tokens: &[Token]) -> String {
    flat(tokens).into_iter().flat_map(|token| [&*token.before, &token.text, &token.after]).collect()
}
