//! Sorts a page's text into headings, labels, values and prose.

use crate::{input::Layout, row_game::tally::are_cells};
use Kind::*;

/// A phrase has the kind of whichever of its words comes first here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Output,
    Note,
    Input,
    Heading,
    Title,
    Name,
    Button,
    /// Unknown words before a colon.
    Label,
    Verdict,
    Digits,
    Row,
    List,
    Comma,
    LineEnd,
    Prose,
}

pub(super) fn meaning(word: &str) -> Option<Kind> {
    let word = word.trim_end_matches(|c| matches!(c, '0'..=':' | '#')).to_ascii_lowercase();
    // A heading's button is often copied onto it, as in "InputCopy".
    Some(match word.strip_suffix("copy").or(word.strip_suffix("复制")).unwrap_or(&word) {
        "output" | "expected" | "returns" | "answer" | "result" | "ans" | "答案" => Output,
        "输出" | "样例输出" | "输出样例" | "预期结果" | "预期输出" => Output,
        "note" | "notes" | "explanation" | "constraints" | "解释" | "说明" | "提示" => Note,
        "input" | "输入" | "样例输入" | "输入样例" => Input,
        "example" | "sample" | "case" | "test" | "testcase" => Heading,
        "示例" | "样例" | "例" | "用例" | "测试用例" => Heading,
        "examples" | "samples" | "输入输出样例" => Title,
        "root" | "tree" | "n" | "x" | "permutation" | "deck" | "cards" => Name,
        "" | "use testcase" | "添加到测试用例" => Button,
        _ => return None,
    })
}

#[derive(Clone)]
pub(super) struct Pieces<'a> {
    pub(super) rest: &'a str,
    pub(super) verdicts: [&'a str; 2],
    pub(super) layout: Layout,
}

impl<'a> Iterator for Pieces<'a> {
    type Item = (Kind, &'a str);
    fn next(&mut self) -> Option<Self::Item> {
        let text = self.rest.trim_start_matches(' ');
        let (word, after) = first_word(text);
        let is_in_list = |c| matches!(c, '0'..='9' | ',');
        let kind;
        (kind, self.rest) = match text.chars().next()? {
            '\n' => (LineEnd, text.trim_ascii_start()),
            ',' | ';' => (Comma, after),
            '(' | '<' if !after.trim_ascii_start().starts_with(is_in_list) => (Prose, after),
            '[' | '{' | '(' | '<' => (List, after.split_once(LIST_ENDS).map_or("", |end| end.1)),
            _ if is_digits(word) && after.starts_with(')') => (Heading, &after[1..]),
            _ if is_digits(word) => (Digits, after),
            _ if word == "--" => greed_heading(after).unwrap_or((Prose, after)),
            _ => self.alone(word, after).map_or_else(|| self.phrase(text), |kind| (kind, after)),
        };
        Some((kind, &text[..text.len() - self.rest.len()]))
    }
}

/// The closing brackets of `[{(<`, then signs that keep a broken list from swallowing the page.
pub(super) const LIST_ENDS: [char; 10] = [']', '}', ')', '>', '[', '{', '(', '<', ':', '='];

impl<'a> Pieces<'a> {
    /// The kind of a word that is no part of a phrase, as "Alice" is in "Alice paints".
    fn alone(&self, word: &str, after: &str) -> Option<Kind> {
        let is_verdict = |word: &str| self.verdicts.iter().any(|it| it.eq_ignore_ascii_case(word));
        let is_unknown = |next| is_word(next) && meaning(next).is_none() && !is_verdict(next);
        let goes_on = |next| next == ":" || is_unknown(next);
        match word {
            _ if !is_word(word) || word.ends_with('.') => Some(Prose),
            _ if matches!(word, "let" | "const" | "var" | "int") => Some(Prose),
            _ if self.layout == Layout::Counted && are_cells(word.as_bytes()) => Some(Row),
            _ => (is_verdict(word) && !goes_on(first_word(after).0)).then_some(Verdict),
        }
    }

    /// Words, perhaps a number, and perhaps a sign, which may stand on a later line.
    fn phrase(&self, text: &'a str) -> (Kind, &'a str) {
        let mut rest = text;
        while let (word, after) = first_word(rest)
            && self.alone(word, after).is_none()
        {
            rest = after;
        }
        let words = &text[..text.len() - rest.len()];
        let meanings = words.split_ascii_whitespace().map(meaning);
        let known =
            meaning(words).or_else(|| words.find(' ').and_then(|_| meanings.clone().min()?));
        let (number, after) = first_word(rest.trim_start_matches([' ', '#']));
        let next = first_word(after).0;
        let is_heading = known.is_some_and(|it| it == Heading || it < Name && next == "\n");
        let is_numbered = is_digits(number.trim_end_matches('.')) && (is_heading || next == ":");
        rest = if is_numbered { after } else { rest };
        let (sign, after) = first_word(rest.trim_ascii_start());
        let (value, beyond) = first_word(after.trim_ascii_start());
        match (known, sign) {
            (Some(Name), ":") if is_numbered => (Heading, after),
            (Some(kind), ":" | "=") => (kind, after),
            (_, ":" | "=") if self.alone(value, beyond) == Some(Verdict) => (Output, after),
            (_, ":") => (meanings.flatten().find(|&it| it <= Note).unwrap_or(Label), after),
            (_, "=") => (meanings.flatten().find(|&it| it <= Note).unwrap_or(Name), after),
            _ => (known.unwrap_or(Prose), rest),
        }
    }
}

/// Splits off a word or one sign, after any spaces.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(' ');
    let is_bracket = |byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'<' | b'>');
    let is_sign = |byte| matches!(byte, b' ' | b'\n' | b',' | b';' | b':' | b'=');
    let end = text.bytes().position(|byte| is_bracket(byte) || is_sign(byte));
    text.split_at(end.map_or(text.len(), |length| length.max(1)))
}

/// The `Example 0` that follows `--` in the files of Greed, an editor plugin for TopCoder.
fn greed_heading(text: &str) -> Option<(Kind, &str)> {
    let (word, rest) = first_word(text.trim_ascii_start());
    let (number, rest) = first_word(rest.trim_ascii_start());
    (meaning(word)? == Heading && is_digits(number)).then_some((Heading, rest))
}

fn is_word(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
