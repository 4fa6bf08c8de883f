//! Finds the paths and the names of methods that code mentions.

use super::cfg::{Truth, truth_of};
use super::read::{attribute, plain_name};
use super::tokens::{Span, TokenKind, Tokens};

/// Rust's keywords, without those that can start a path.
const KEYWORDS: [&str; 35] = [
    "_", "as", "async", "await", "break", "const", "continue", "dyn", "else", "enum", "extern",
    "false", "fn", "for", "if", "impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub",
    "ref", "return", "static", "struct", "trait", "true", "type", "unsafe", "use", "where",
    "while",
];

/// A path in code, such as `math::gcd`. A lone name is one too.
#[derive(Clone)]
pub struct Path<'a> {
    pub names: Vec<&'a str>,
    /// The token of the first name.
    pub start: usize,
    /// Whether `::` stands before the first name, which is then that of a crate.
    pub is_global: bool,
    pub usage: Usage,
    /// Whether the path stands in the arguments of a macro's call.
    pub is_an_argument: bool,
}

/// What code does with a path.
#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// `use path;`.
    Import,
    /// `path::*`, or `path::$name` in a macro.
    Prefix,
    /// `path!(...)`.
    MacroCall,
    /// A lone name in lower case that is not called. Most are local variables.
    MaybeLocal,
    TypeOrValue,
}

#[derive(Default)]
pub struct Mentions<'a> {
    pub paths: Vec<Path<'a>>,
    /// The members that the code uses without a path: `x` in `.x()`, `<T>::x` and `$t::x`.
    pub members: Vec<&'a str>,
    /// The names after `fn` and `const`. In an `impl`, each may replace a trait's own member.
    pub declared: Vec<&'a str>,
    /// Whether a macro's variable stands for a member, a module or another macro. Any name in a
    /// call's arguments may then be one of those.
    pub takes_names: bool,
    /// Whether the code has a module of its own, as a macro or a function may.
    pub has_a_module: bool,
    /// Whether the code has a `use` that could not be read as an item, such as `use $m::*;`.
    pub imports_a_variable: bool,
}

impl<'a> Mentions<'a> {
    pub fn of(tokens: &'a Tokens, spans: impl IntoIterator<Item = Span>) -> Self {
        let mut reader = Reader { tokens, found: Self::default(), end_of_arguments: 0 };
        let mut at = 0;
        for span in spans {
            at = at.max(span.start);
            while at < span.end {
                at = reader.read(at);
            }
        }
        reader.found
    }
}

impl<'a> Path<'a> {
    /// The path of an import, whose names are these tokens.
    pub fn of_import(tokens: &'a Tokens, names: &[usize], usage: Usage) -> Self {
        let start = names.first().copied().unwrap_or_default();
        let is_global = tokens.word_before(start) == "::";
        let names = names.iter().map(|&at| plain_name(tokens.word(at))).collect();
        Self { names, start, is_global, usage, is_an_argument: false }
    }

    pub fn used_as(&self, usage: Usage) -> Self {
        Self { usage, ..self.clone() }
    }

    /// This path with one more name, which may be of any kind.
    pub fn followed_by(&self, name: &'a str) -> Self {
        Self { names: [&self.names[..], &[name]].concat(), ..self.used_as(Usage::Import) }
    }

    /// The path's name, if it has only one.
    pub fn lone_name(&self) -> Option<&'a str> {
        (self.names.len() == 1).then(|| self.names[0])
    }
}

/// Whether a name starts with a capital, as those of types, traits and constants do.
pub fn is_capitalised(name: &str) -> bool {
    name.trim_start_matches('_').starts_with(char::is_uppercase)
}

struct Reader<'a> {
    tokens: &'a Tokens,
    found: Mentions<'a>,
    /// The token after the arguments of the outermost macro call so far.
    end_of_arguments: usize,
}

impl<'a> Reader<'a> {
    /// Notes what starts at this token, and returns the next token to look at.
    fn read(&mut self, at: usize) -> usize {
        let tokens = self.tokens;
        if let Some(cfg) = attribute(tokens, at).filter(|attribute| attribute.name == "cfg") {
            // In a macro's arguments, a condition may be for anything.
            let is_off =
                truth_of(tokens, &cfg, &[]) == Some(Truth::False) && at >= self.end_of_arguments;
            return if is_off { end_of_statement(tokens, cfg.span.end) } else { cfg.span.end };
        }
        let (before, name, next) =
            (tokens.word_before(at), plain_name(tokens.word(at)), tokens.word(at + 1));
        if tokens.is(at, TokenKind::Variable) {
            self.found.takes_names |= next == "::" || self.is_called_as_a_macro(at);
            self.note_arguments_after(at);
        } else if tokens.is(at, TokenKind::Literal) {
            self.read_captures(at);
        } else if matches!(name, "." | "::" | "fn") {
            self.found.takes_names |= next.starts_with('$');
        } else if name == "use" {
            self.found.imports_a_variable |= next != "<";
        } else if name == "mod" {
            self.found.has_a_module = true;
        } else if self.is_a_name(at) {
            match before {
                "fn" => self.found.declared.push(name),
                "const" if next == ":" => self.found.declared.push(name),
                "." if matches!(next, "(" | "::") => self.found.members.push(name),
                "." => {}
                "::" if self.follows_a_type(at - 1) => self.found.members.push(name),
                _ => return self.read_path(at),
            }
        }
        at + 1
    }

    fn is_a_name(&self, at: usize) -> bool {
        self.tokens.is(at, TokenKind::Word) && !KEYWORDS.contains(&self.tokens.word(at))
    }

    fn is_called_as_a_macro(&self, name: usize) -> bool {
        self.tokens.word(name + 1) == "!" && self.tokens.closing(name + 2).is_some()
    }

    /// Notes where the arguments end, if this token is the name in a macro's call.
    fn note_arguments_after(&mut self, name: usize) {
        if self.is_called_as_a_macro(name) {
            self.end_of_arguments = self.end_of_arguments.max(self.tokens.after(name + 2));
        }
    }

    /// Whether this `::` goes on from something, as in `<T>::` or `$t::`, and so starts no path.
    fn follows_a_type(&self, colons: usize) -> bool {
        let Some(before) = colons.checked_sub(1) else { return false };
        let closes_generics = self.tokens.text_of(before..colons + 1) == ">::";
        closes_generics || self.is_a_name(before) || self.tokens.is(before, TokenKind::Variable)
    }

    /// Notes the path that starts at this token, and returns the token after it.
    fn read_path(&mut self, start: usize) -> usize {
        let tokens = self.tokens;
        let mut end = start + 1;
        while tokens.word(end) == "::" && tokens.is(end + 1, TokenKind::Word) {
            end += 2;
        }
        let names: Vec<_> = tokens.words(start..end).step_by(2).map(plain_name).collect();
        let usage = match (tokens.word(end), tokens.word(end + 1)) {
            _ if self.is_called_as_a_macro(end - 1) => Usage::MacroCall,
            ("::", next) if next != "<" => Usage::Prefix,
            ("(" | "::", _) => Usage::TypeOrValue,
            _ if names.len() == 1 && !is_capitalised(names[0]) => Usage::MaybeLocal,
            _ => Usage::TypeOrValue,
        };
        let is_an_argument = start < self.end_of_arguments;
        self.note_arguments_after(end - 1);
        // These two call a method of their first argument.
        if usage == Usage::MacroCall && matches!(tokens.word(end - 1), "write" | "writeln") {
            self.found.members.push("write_fmt");
        }
        let is_global = tokens.word_before(start) == "::";
        self.found.paths.push(Path { names, start, is_global, usage, is_an_argument });
        end
    }

    /// Notes the names that a format string may capture, as `MOD` and `WIDTH` in `"{MOD:WIDTH$}"`.
    fn read_captures(&mut self, literal: usize) {
        let after_braces = self.tokens.word(literal).split('{').skip(1);
        let placeholders = after_braces.filter_map(|rest| Some(rest.split_once('}')?.0));
        let parts_names = |sign: char| !sign.is_alphanumeric() && sign != '_';
        let words = placeholders.flat_map(|placeholder| placeholder.split(parts_names));
        let names = words.map(|word| word.trim_start_matches(char::is_numeric));
        self.found.paths.extend(names.filter(|name| !name.is_empty()).map(|name| Path {
            names: vec![name],
            start: literal,
            is_global: false,
            usage: Usage::MaybeLocal,
            is_an_argument: false,
        }));
    }
}

/// The token after the statement, field or match arm that starts here. It may be an earlier token,
/// but is never a later one.
fn end_of_statement(tokens: &Tokens, start: usize) -> usize {
    let mut end = start;
    for at in tokens.outermost(start..tokens.all().end) {
        end = tokens.after(at);
        if matches!(tokens.word(at), ";" | "," | "{") {
            break;
        }
    }
    end
}
