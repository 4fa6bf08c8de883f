//! Finds the definitions and `impl`s in code that cannot be read as items, such as a macro's body.

use super::items::Item;
use super::read::{self, outside_generics, plain_name};
use super::tokens::{Span, TokenKind, Tokens};

/// The tokens after which an item can start. After any other, `impl` is part of a type.
const BEFORE_AN_ITEM: [&str; 9] = [";", "{", "}", "(", "]", "*", "+", "?", "unsafe"];

/// One of Rust's three sets of names. A module, a function and a macro may share a name.
#[derive(Clone, Copy, Hash, PartialEq, Eq)]
pub enum Namespace {
    /// Types, traits and modules.
    Types,
    Values,
    Macros,
}

pub struct Definition<'a> {
    pub namespace: Namespace,
    /// The name that is defined. In a macro it may be a variable, such as `$name`.
    pub name: &'a str,
}

/// The trait and the type of an `impl`.
pub struct Heading<'a> {
    /// The tokens between the `impl`'s own parameters and its `where` or its body.
    pub span: Span,
    /// The names of the `impl`'s own parameters.
    pub parameters: Vec<&'a str>,
    /// The types in it that only the compiler can work out: each `ty!()` and `<A as B>::C`.
    pub computed: Vec<Span>,
}

/// The code in an item: for a macro the body of each of its rules, and else all of the item.
pub fn bodies(tokens: &Tokens, item: &Item) -> Vec<Span> {
    if !item.is_a_macro() {
        return vec![item.span.clone()];
    }
    let rules = tokens.outermost(item.span.clone()).filter(|&at| tokens.closing(at).is_some());
    let rules = rules.last().map_or(0..0, |group| tokens.inside(group));
    let arrows = tokens.outermost(rules).filter(|&at| tokens.word(at) == "=>");
    arrows.map(|arrow| tokens.inside(arrow + 1)).collect()
}

/// The tokens of a body that are not inside a definition or an `impl`, but for the first of each.
pub fn top_level(tokens: &Tokens, body: Span) -> impl Iterator<Item = usize> {
    let next = move |&at: &usize| {
        let opens_an_item = definition(tokens, at).is_some() || is_an_impl(tokens, at);
        Some(if opens_an_item { tokens.after(end_of_heading(tokens, at)) } else { at + 1 })
    };
    std::iter::successors(Some(body.start), next).take_while(move |&at| at < body.end)
}

/// The definition whose keyword is this token, if there is one.
pub fn definition(tokens: &Tokens, at: usize) -> Option<Definition<'_>> {
    let (namespace, distance) = match (tokens.word(at), tokens.word(at + 1)) {
        ("struct" | "enum" | "union" | "type" | "trait" | "mod", _) => (Namespace::Types, 1),
        ("const", "fn" | "unsafe") => return None,
        ("static", "mut" | "ref") => (Namespace::Values, 2),
        ("fn" | "const" | "static", _) => (Namespace::Values, 1),
        ("macro_rules", "!") => (Namespace::Macros, 2),
        _ => return None,
    };
    let name = at + distance;
    let is_a_name = tokens.is(name, TokenKind::Word) || tokens.is(name, TokenKind::Variable);
    is_a_name.then(|| Definition { namespace, name: plain_name(tokens.word(name)) })
}

/// The headings of the `impl`s in a body, at any depth. One that names a type or trait of the same
/// body is left out, since nothing can use that `impl` without the body.
pub fn headings(tokens: &Tokens, body: Span) -> Vec<Heading<'_>> {
    // `type` is mostly that of an associated type, whose name means nothing in a heading.
    let keywords =
        body.clone().filter(|&at| matches!(tokens.word(at), "struct" | "enum" | "trait"));
    let own_types: Vec<_> = keywords.map(|at| tokens.word(at + 1)).collect();
    let names_own_type =
        |heading: &Heading| tokens.words(heading.span.clone()).any(|it| own_types.contains(&it));
    let headings = body.filter(|&at| is_an_impl(tokens, at)).map(|at| heading(tokens, at));
    headings.filter(|heading| !names_own_type(heading)).collect()
}

fn is_an_impl(tokens: &Tokens, at: usize) -> bool {
    let follows_docs = || tokens.is(at - 1, TokenKind::DocComment);
    tokens.word(at) == "impl"
        && (at == 0 || BEFORE_AN_ITEM.contains(&tokens.word_before(at)) || follows_docs())
}

/// The heading of the `impl` whose keyword is this token.
pub fn heading(tokens: &Tokens, keyword: usize) -> Heading<'_> {
    let end = end_of_heading(tokens, keyword);
    let mut outer = outside_generics(tokens, keyword + 1..end);
    let start = outer.next().unwrap_or(end);
    let end = outer.find(|&at| tokens.word(at) == "where").unwrap_or(end);
    let is_a_parameter = |&at: &usize| matches!(tokens.word_before(at), "<" | "," | "const");
    let parameters = (keyword + 1..start).filter(is_a_parameter).map(|at| tokens.word(at));
    let computed = computed_types(tokens, start..end);
    Heading { span: start..end, parameters: parameters.collect(), computed }
}

fn computed_types(tokens: &Tokens, heading: Span) -> Vec<Span> {
    let (mut computed, mut open_angles) = (Vec::new(), Vec::new());
    for at in heading {
        match tokens.word(at) {
            "!" => computed.push(at - 1..tokens.after(at + 1)),
            "<" => open_angles.push(at),
            ">" => {
                let opening = open_angles.pop().filter(|_| tokens.word(at + 1) == "::");
                computed.extend(opening.map(|opening| opening..at));
            }
            _ => {}
        }
    }
    computed
}

/// The `{` or `;` that ends the heading of an item, or else the last token of the code around it.
fn end_of_heading(tokens: &Tokens, keyword: usize) -> usize {
    let rest = keyword..tokens.all().end;
    let end = read::end_of_heading(tokens, rest.clone());
    end.or_else(|| tokens.outermost(rest).last()).unwrap_or(keyword)
}
