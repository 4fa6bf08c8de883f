//! Reads tokens into items. The compiler has taken the text already, so nothing here is an error:
//! what is not understood becomes an item of the kind `Other`.

use super::items::{Attribute, Binds, Import, Item, Kind, Visibility};
use super::tokens::{Span, TokenKind, Tokens};

/// The words that may stand before the keyword of an item, and do not change its kind.
const QUALIFIERS: [&str; 4] = ["async", "const", "extern", "unsafe"];

/// The keywords of the items that end at a `;`, whatever braces come before it.
const END_AT_A_SEMICOLON: [&str; 4] = ["const", "static", "type", "use"];

/// Reads a whole text as the body of a module that has no name.
pub fn root(tokens: &Tokens) -> Item {
    let children = items(tokens, tokens.all());
    let (kind, attributes) = (Kind::Module { name: String::new() }, inner_attributes(&children));
    Item { kind, attributes, visibility: Visibility::Public, span: tokens.all(), children }
}

fn items(tokens: &Tokens, mut body: Span) -> Vec<Item> {
    let mut items = Vec::new();
    while !body.is_empty() {
        let next = header(tokens, body.start).unwrap_or_else(|| item(tokens, body.clone()));
        body.start = next.span.end;
        items.push(next);
    }
    items
}

/// Reads the inner attribute or the `//!` comment at this token, if there is one.
fn header(tokens: &Tokens, at: usize) -> Option<Item> {
    if ["//!", "/*!"].iter().any(|start| tokens.word(at).starts_with(start)) {
        return Some(bare_item(Kind::Header, at..at + 1));
    }
    let attribute = attribute(tokens, at).filter(|_| tokens.word(at + 1) == "!")?;
    let header = bare_item(Kind::Header, attribute.span.clone());
    Some(Item { attributes: vec![attribute], ..header })
}

fn bare_item(kind: Kind, span: Span) -> Item {
    Item { kind, attributes: vec![], visibility: Visibility::Private, span, children: vec![] }
}

/// The attributes of the headers among the items of a module.
fn inner_attributes(items: &[Item]) -> Vec<Attribute> {
    let headers = items.iter().filter(|item| item.kind == Kind::Header);
    headers.flat_map(|header| header.attributes.clone()).collect()
}

/// Reads the attribute that starts at this token, if there is one.
pub fn attribute(tokens: &Tokens, at: usize) -> Option<Attribute> {
    let opening = if tokens.word(at + 1) == "!" { at + 2 } else { at + 1 };
    if tokens.word(at) != "#" || tokens.word(opening) != "[" {
        return None;
    }
    let mut name = opening + 1;
    // As in `#[unsafe(no_mangle)]`.
    if tokens.reads(name, &["unsafe", "("]) {
        name += 2;
    }
    while tokens.word(name) == "::" || tokens.word(name + 1) == "::" {
        name += 1;
    }
    let (arguments, span) = (tokens.inside(name + 1), at..tokens.after(opening));
    Some(Attribute { name: tokens.word(name).to_owned(), arguments, span })
}

/// What stands before the keyword of an item.
struct Preamble {
    attributes: Vec<Attribute>,
    visibility: Visibility,
    /// The token after the preamble: the item's keyword, or the start of a macro's path.
    keyword: usize,
}

fn preamble(tokens: &Tokens, mut at: usize) -> Preamble {
    let (mut attributes, mut visibility) = (Vec::new(), Visibility::Private);
    loop {
        if let Some(attribute) = attribute(tokens, at) {
            at = attribute.span.end;
            attributes.push(attribute);
        } else if tokens.reads(at, &["pub", "("]) {
            (visibility, at) = (Visibility::Restricted, tokens.after(at + 1));
        } else if tokens.word(at) == "pub" {
            (visibility, at) = (Visibility::Public, at + 1);
        } else if tokens.is(at, TokenKind::DocComment) || is_a_qualifier(tokens, at) {
            at += 1;
        } else {
            return Preamble { attributes, visibility, keyword: at };
        }
    }
}

/// Whether a token is a qualifier, as each of `const unsafe extern "C"` is before `fn`.
fn is_a_qualifier(tokens: &Tokens, at: usize) -> bool {
    let next = tokens.word(at + 1);
    match tokens.word(at) {
        "const" => next == "fn" || QUALIFIERS.contains(&next),
        "extern" => next != "crate",
        word => QUALIFIERS.contains(&word) || word.starts_with('"'),
    }
}

/// Reads the first item of `rest`.
fn item(tokens: &Tokens, rest: Span) -> Item {
    let Preamble { mut attributes, visibility, keyword } = preamble(tokens, rest.start);
    let last = if END_AT_A_SEMICOLON.contains(&tokens.word(keyword)) {
        tokens.outermost(keyword..rest.end).find(|&at| tokens.word(at) == ";")
    } else {
        end_of_heading(tokens, keyword..rest.end)
    };
    let end = last.map_or(rest.end, |last| tokens.after(last));
    let body = last.map_or(end..end, |last| tokens.inside(last));
    let kind = kind(tokens, keyword..end, &body);
    let children = match kind {
        Kind::Module { .. } | Kind::Trait { .. } | Kind::Impl { .. } => items(tokens, body),
        Kind::Use => vec![branch(tokens, keyword + 1..end - 1, Vec::new())],
        _ => local_items(tokens, keyword + 1..end),
    };
    attributes.extend(inner_attributes(&children));
    Item { kind, attributes, visibility, span: rest.start..end, children }
}

/// The `{` or `;` that ends the heading of the item with which a span starts.
pub fn end_of_heading(tokens: &Tokens, span: Span) -> Option<usize> {
    outside_generics(tokens, span).find(|&at| matches!(tokens.word(at), "{" | ";"))
}

/// The outermost tokens of a span that are not between `<` and `>` either, nor one of those two.
pub fn outside_generics(tokens: &Tokens, span: Span) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    tokens.outermost(span).filter(move |&at| {
        match tokens.word(at) {
            "<" => depth += 1,
            ">" => depth = depth.saturating_sub(1),
            _ => return depth == 0,
        }
        false
    })
}

/// The kind of the item whose tokens, from its keyword on, are `span`.
fn kind(tokens: &Tokens, span: Span, body: &Span) -> Kind {
    let word = |offset| tokens.word(span.start + offset);
    let name = |offset| plain_name(word(offset)).to_owned();
    match (word(0), word(1), word(2)) {
        ("mod", _, ";") => Kind::ModuleInFile { name: name(1) },
        ("mod", ..) => Kind::Module { name: name(1) },
        ("use", ..) => Kind::Use,
        ("extern", ..) if word(3) == "as" => Kind::ExternCrate { name: name(2), alias: name(4) },
        ("extern", ..) => Kind::ExternCrate { name: name(2), alias: name(2) },
        ("macro_rules", "!", _) => Kind::Macro { name: name(2) },
        ("trait", ..) => Kind::Trait { name: name(1) },
        ("impl", ..) => {
            let mut words = outside_generics(tokens, span.clone()).map(|at| tokens.word(at));
            let first_keyword = words.find(|word| matches!(*word, "for" | "where"));
            Kind::Impl { is_inherent: first_keyword != Some("for") }
        }
        ("::", ..) | (_, "::" | "!", _) => Kind::Call,
        ("struct" | "union", ..) => Kind::Type { name: name(1), variants: Vec::new() },
        ("enum", ..) => Kind::Type { name: name(1), variants: variants(tokens, body.clone()) },
        ("type", ..) => Kind::Alias { name: name(1) },
        ("static", "mut", _) => Kind::Value { name: name(2) },
        ("fn" | "const" | "static", ..) => Kind::Value { name: name(1) },
        _ => Kind::Other,
    }
}

/// A name without the `r#` that lets it be a keyword.
pub fn plain_name(word: &str) -> &str {
    word.strip_prefix("r#").unwrap_or(word)
}

/// The names of the variants in the body of an enum.
fn variants(tokens: &Tokens, body: Span) -> Vec<String> {
    let names = tokens.entries(body).into_iter().map(|entry| preamble(tokens, entry.start).keyword);
    names.map(|at| plain_name(tokens.word(at)).to_owned()).collect()
}

/// Reads a branch of a `use`. `path` has the names that stand before the braces around it.
fn branch(tokens: &Tokens, span: Span, mut path: Vec<usize>) -> Item {
    let mut alias = None;
    for at in span.clone() {
        match tokens.word(at) {
            "{" => {
                let entries = tokens.entries(tokens.inside(at)).into_iter();
                let children = entries.map(|entry| branch(tokens, entry, path.clone())).collect();
                return Item { children, ..bare_item(Kind::Use, span) };
            }
            "*" => return bare_item(Kind::Import(Import { path, binds: Binds::Glob }), span),
            "::" | "," | "as" => {}
            _ if tokens.word_before(at) == "as" => alias = Some(at),
            "self" if !path.is_empty() => {}
            _ => path.push(at),
        }
    }
    let name = alias.or(path.last().copied()).map_or("_", |at| plain_name(tokens.word(at)));
    bare_item(Kind::Import(Import { path, binds: Binds::Name(name.to_owned()) }), span)
}

/// The `use`s, `extern crate`s and macros in the blocks of a span, at any depth.
fn local_items(tokens: &Tokens, span: Span) -> Vec<Item> {
    let (mut found, mut at) = (Vec::new(), span.start);
    while at < span.end {
        let keyword = preamble(tokens, at).keyword;
        let is_a_link = tokens.reads(keyword, &["extern", "crate"]);
        if is_a_link
            || is_a_plain_use(tokens, keyword..span.end)
            || is_a_named_macro(tokens, keyword)
        {
            let item = item(tokens, at..span.end);
            at = item.span.end;
            found.push(item);
        } else {
            at = keyword + 1;
        }
    }
    found
}

/// Whether a span starts with a whole `use` statement that has no variable of a macro in it.
fn is_a_plain_use(tokens: &Tokens, mut span: Span) -> bool {
    let fits_a_use = |at| {
        tokens.is(at, TokenKind::Word) || matches!(tokens.word(at), "::" | "{" | "}" | "," | "*")
    };
    let keyword = span.start;
    let is_its_end = |at| tokens.word(at) == ";" && at > keyword + 1;
    tokens.word(keyword) == "use" && span.find(|&at| !fits_a_use(at)).is_some_and(is_its_end)
}

/// Whether a macro is defined here under a name of its own, and not that of a variable.
fn is_a_named_macro(tokens: &Tokens, at: usize) -> bool {
    tokens.reads(at, &["macro_rules", "!"]) && tokens.is(at + 2, TokenKind::Word)
}
