//! The items of a module, and a crate's files as one tree.

use super::tokens::{Token, parse, words};
use crate::common::source_text::read_source;
use itertools::chain;
use std::path::Path;

/// The tokens with which an item can go on after a closing brace.
const GOES_ON: &str = "else as ; , . .. < > = + - * / % & | ^ ( [ {";

/// The tokens of one item. An inner attribute counts as an item, and so does a module's end.
pub type Item = [Token];

pub fn items(module: &[Token]) -> impl Iterator<Item = &Item> {
    module.chunk_by(|one, next| {
        let ends_in_braces = one.text == "{" && GOES_ON.split(' ').all(|word| word != next.text);
        one.text != ";" && !ends_in_braces && !is_a_header(one)
    })
}

/// Whether a token is an inner attribute or a `//!` comment.
pub fn is_a_header(token: &Token) -> bool {
    ["#![", "//!", "/*!"].iter().any(|start| token.text.starts_with(start))
}

/// The items of a module, and of all modules inside it.
pub fn all_items(module: &[Token]) -> Vec<&Item> {
    items(module).flat_map(|item| chain([item], all_items(body(item)))).collect()
}

/// An item's outermost words, without attributes and qualifiers, as in `["mod", "x", "{"]`.
pub fn outline(item: &Item) -> Vec<&str> {
    let texts = item.iter().map(|token| &*token.text);
    texts.filter(|text| !["#[", "pub", "(", "unsafe", "mut"].contains(text)).collect()
}

/// Whether this word stands in one of the item's attributes.
pub fn is_marked(item: &Item, word: &str) -> bool {
    item.iter().any(|token| token.text.starts_with('#') && words(&token.inner).contains(&word))
}

/// The tokens inside a module's braces. Any other item has none.
pub fn body(item: &Item) -> &[Token] {
    if let ["mod", ..] = outline(item)[..] { &item[item.len() - 1].inner } else { &[] }
}

/// The item with `body` in its braces, if it is a module.
pub fn with_body(item: &Item, body: Vec<Token>) -> Vec<Token> {
    let mut tokens = item.to_vec();
    if let ["mod", ..] = outline(item)[..] {
        tokens[item.len() - 1].inner = body;
    }
    tokens
}

/// A module without its tests, and with each `mod x;` written out from its file in `folder`.
pub fn written_out(module: &[Token], folder: &Path) -> Result<Vec<Token>, String> {
    let mut result = Vec::new();
    for item in items(module).filter(|item| !item.iter().any(marks_a_test)) {
        result.extend_from_slice(item);
        if let (["mod", name, end], Some(body)) = (&outline(item)[..], result.last_mut()) {
            let folder = folder.join(name.trim_start_matches("r#"));
            let mut files = [folder.with_extension("rs"), folder.join("mod.rs")].into_iter();
            // One that stays as it is may be under a false `cfg`. If not, the compiler tells.
            if let Some(file) =
                files.find(|file| *end == ";" && file.is_file() && !is_marked(item, "path"))
            {
                let text = format!(" {{\n{}\n}}{}", read_source(&file)?.trim_end(), body.after);
                *body = parse(&text)?.swap_remove(0);
            }
            body.inner = written_out(&body.inner, &folder)?;
        }
    }
    Ok(result)
}

fn marks_a_test(token: &Token) -> bool {
    let starts = [&["test", "]"][..], &["cfg", "(", "test"], &["cfg", "(", "all", "(", "test"]];
    token.text == "#[" && starts.iter().any(|start| words(&token.inner).starts_with(start))
}
