//! Cuts a source text into its items at the places that a tokeniser finds, so that comments and
//! layout stay. Each `mod x;` is written out, and what is only for tests is left out.

use crate::common::screen::quote_name;
use itertools::{Itertools, chain};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::fs;
use std::ops::Range;
use std::path::Path;

#[derive(Default)]
pub struct Item {
    /// With the comments above it. That of a module ends at its opening brace.
    pub text: String,
    /// Each without blanks, as `[cfg(test)]`.
    pub attributes: Vec<String>,
    pub is_public: bool,
    /// From its keyword on. A module has just that and its name.
    pub tokens: Vec<String>,
    /// The rest of a module.
    pub inner: Vec<Item>,
}

impl Item {
    fn of_text(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    pub fn keyword(&self) -> &str {
        self.tokens.first().map_or("", String::as_str)
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.iter().any(|it| it == attribute)
    }

    /// In the order of the text.
    pub fn and_all_inside(&self) -> Vec<&Self> {
        chain([self], self.inner.iter().flat_map(Self::and_all_inside)).collect()
    }
}

pub fn read_text(file: &Path) -> Result<String, String> {
    let text = fs::read_to_string(file)
        .map_err(|why| format!("cannot read {}: {why}", quote_name(file)))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// The first holds the inner attributes, and the last the text that follows all code. The files of
/// its modules lie in `folder`.
pub fn items(text: &str, folder: &Path) -> Result<Vec<Item>, String> {
    let trees = trees(text)?;
    let inner_attributes = trees.iter().tuples().take_while(|(a, b, _)| is(a, "#") && is(b, "!"));
    let (header, trees) = trees.split_at(3 * inner_attributes.count());
    let mut start = end_of(header, text);
    let mut items = vec![Item::of_text(&text[..start])];
    for trees in trees.chunk_by(are_in_one_item) {
        items.push(item(trees, text, start, folder)?);
        start = end_of(trees, text);
    }
    items.retain(|item| !item.has("[cfg(test)]"));
    items.push(Item::of_text(&text[start..]));
    Ok(items)
}

fn item(trees: &[TokenTree], text: &str, start: usize, folder: &Path) -> Result<Item, String> {
    let attributes = trees.iter().tuples().take_while(|(sign, _)| is(sign, "#"));
    let attributes = attributes.map(|(_, it)| it.to_string().replace(' ', "")).collect_vec();
    let code = &trees[2 * attributes.len()..];
    let is_public = code.first().is_some_and(|it| is(it, "pub"));
    let is_qualifier =
        |it: &&TokenTree| is(it, "pub") || is(it, "unsafe") || is_group(it, Delimiter::Parenthesis);
    let code = code.iter().skip_while(is_qualifier).cloned().collect_vec();
    let end = end_of(trees, text);
    let mut item = Item { attributes, is_public, ..Item::of_text(&text[start..end]) };
    match &code[..] {
        [keyword, name, body] if is(keyword, "mod") => {
            item.tokens = vec![keyword.to_string(), name.to_string()];
            let Range { start: opening, end: closing } = body.span().byte_range();
            let folder = folder.join(name.to_string().replace("r#", ""));
            if let Some(body) = body_of(&item, &text[opening..closing], &folder)? {
                item.text = format!("{} {{", text[start..opening].trim_end());
                item.inner = items(&body, &folder)?;
                item.inner.push(Item::of_text(&format!("}}{}", &text[closing..end])));
            }
        }
        _ => item.tokens = flat(code).into_iter().map(|(token, _)| token).collect(),
    }
    Ok(item)
}

/// What stands between its braces, or in its file. The compiler tells if a lost one is needed.
fn body_of(module: &Item, after_name: &str, folder: &Path) -> Result<Option<String>, String> {
    if after_name != ";" {
        return Ok(Some(after_name[1..after_name.len() - 1].to_owned()));
    }
    let may_move = |it: &String| it.starts_with("[cfg_attr") && it.contains(",path=");
    let files = [folder.with_extension("rs"), folder.join("mod.rs")];
    let file = files.iter().find(|it| it.is_file() && !module.attributes.iter().any(may_move));
    file.map(|file| Ok(format!("\n{}\n", read_text(file)?.trim_end()))).transpose()
}

fn are_in_one_item(one: &TokenTree, next: &TokenTree) -> bool {
    let is_a_word = matches!(next, TokenTree::Ident(_)) && !is(next, "else") && !is(next, "as");
    let starts_an_item = is_a_word || is(next, "#");
    let ends_in_a_block = is_group(one, Delimiter::Brace) && starts_an_item;
    !is(one, ";") && !ends_in_a_block
}

/// With the rest of their last line, unless that may hold code.
fn end_of(trees: &[TokenTree], text: &str) -> usize {
    let Some(end) = trees.last().map(|it| it.span().byte_range().end) else { return 0 };
    let line = text[end..].split_inclusive('\n').next().unwrap_or("");
    let holds_no_code = line.trim().is_empty() || line.trim_start().starts_with("// ");
    if holds_no_code { end + line.len() } else { end }
}

/// Each token, and where it ends. A comment is none, any literal is `0`, and of all brackets only an
/// opening brace counts.
pub fn tokens(text: &str) -> Result<Vec<(String, usize)>, String> {
    trees(text).map(flat)
}

fn flat(trees: impl IntoIterator<Item = TokenTree>) -> Vec<(String, usize)> {
    let tokens = trees.into_iter().flat_map(|tree| match &tree {
        TokenTree::Group(group) => {
            let brace = is_group(&tree, Delimiter::Brace).then(|| ("{".to_owned(), 0));
            chain(brace, flat(group.stream())).collect()
        }
        TokenTree::Literal(_) => vec![("0".to_owned(), 0)],
        _ => vec![(tree.to_string(), tree.span().byte_range().end)],
    });
    tokens.collect()
}

fn trees(text: &str) -> Result<Vec<TokenTree>, String> {
    let stream = text.parse::<TokenStream>();
    stream.map(Vec::from_iter).map_err(|error| format!("a source is not valid Rust: {error}"))
}

fn is(tree: &TokenTree, token: &str) -> bool {
    !matches!(tree, TokenTree::Group(_)) && tree.to_string() == token
}

fn is_group(tree: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(tree, TokenTree::Group(group) if group.delimiter() == delimiter)
}
