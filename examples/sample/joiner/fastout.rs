//! Replaces proconio's `#[fastout]`, a procedural macro, with plain code that does the same.

use super::syntax::items::Attribute;
use super::syntax::read::{attribute, outside_generics};
use super::syntax::source::{Edit, Source};
use super::syntax::tokens::Tokens;
use itertools::Itertools;

/// The statements that make a function print through a buffer, which is flushed as it returns.
const BUFFERED: [&str; 3] = [
    "let mut __stdout = ::std::io::BufWriter::new(::std::io::stdout().lock());",
    "#[allow(unused)] macro_rules! print { ($($text:tt)*) => \
     {{ use ::std::io::Write as _; ::std::write!(__stdout, $($text)*).unwrap() }} }",
    "#[allow(unused)] macro_rules! println { ($($text:tt)*) => \
     {{ use ::std::io::Write as _; ::std::writeln!(__stdout, $($text)*).unwrap() }} }",
];

pub fn without_fastout(source: Source) -> Result<Source, String> {
    let attributes = source.tokens.all().filter_map(|at| attribute(&source.tokens, at));
    let edits = attributes.filter_map(|attribute| replacement(&source, &attribute)).concat();
    if edits.is_empty() { Ok(source) } else { Source::read(source.edited(edits)) }
}

/// The edits that take the place of an attribute, if that is `#[fastout]`.
fn replacement(source: &Source, attribute: &Attribute) -> Option<Vec<Edit>> {
    let tokens = &source.tokens;
    let cfg = match &tokens.entries(attribute.arguments.clone())[..] {
        [] if attribute.name == "fastout" => String::new(),
        [condition, name]
            if attribute.name == "cfg_attr" && tokens.word(name.end - 1) == "fastout" =>
        {
            format!("#[cfg({})] ", tokens.text_of(condition.start..condition.end - 1))
        }
        _ => return None,
    };
    let statements = BUFFERED.iter().map(|statement| format!("\n    {cfg}{statement}")).join("");
    let last_before_code = start_of_code(tokens, attribute.span.end)? - 1;
    Some(vec![
        source.remove_code(attribute.span.clone()),
        source.insert_after(last_before_code, statements),
    ])
}

/// The first token of the code in the body of the function that starts here.
fn start_of_code(tokens: &Tokens, function: usize) -> Option<usize> {
    let mut heading = outside_generics(tokens, function..tokens.all().end);
    let mut at = heading.find(|&at| tokens.word(at) == "{")? + 1;
    while tokens.reads(at, &["#", "!"]) {
        at = tokens.after(at + 2);
    }
    Some(at)
}
