//! Rule 1: quotes, escapes, comment marks and Markdown go, and a wrapped list is joined.

use super::lists;
use itertools::chain;
use std::borrow::Cow;
use std::iter;

/// Marks of several characters, and what each becomes. From here on, `\r` is an escaped line end.
const LINE_ENDS: [(&str, &str); 4] = [("\r\n", "\n"), ("\r", "\n"), (r"\n", "\r"), (r"\r", "\r")];
const FRAMES: [(&str, &str); 3] = [("```", "~~~"), ("/**", "/*"), ("**/", "*/")];
const BLANKS: [&str; 5] = [r"\t", "**", "__", "<br>", "&nbsp;"];

/// The marks that may stand left of a line's text. `-3` has no bullet, and Javadoc has the `<p>`.
const MARGINS: [&str; 12] = [" ", "/", "!", "#", "*", ">", "~", "•", "- ", "+ ", "--", "<p>"];

/// A line of a page that is not blank, without its margin.
pub struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
    pub is_comment: bool,
    pub is_fence_label: bool,
}

pub fn plain_text(page: &str) -> String {
    let marks = chain!(LINE_ENDS, FRAMES, BLANKS.map(|mark| (mark, " ")));
    let mut text = Cow::from(page);
    for (mark, plain) in marks {
        if text.contains(mark) {
            text = text.replace(mark, plain).into();
        }
    }
    let mut plain = String::with_capacity(text.len());
    plain.extend(text.chars().map(plain_character));
    plain
}

fn plain_character(character: char) -> char {
    match character {
        '\n' | '\r' => character,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '\\' | '|' | '。' => ' ',
        // Editors leave spaces of no width, and joined files leave byte-order marks.
        '\u{200b}' | '\u{feff}' => ' ',
        '【' => '[',
        '】' => ']',
        // Chinese has a wide form of each ASCII sign.
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// The lines of a plain text.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut lines = unjoined_lines(text).peekable();
    iter::from_fn(move || {
        let mut line = lines.next()?;
        let mut is_open = lists::leaves_open(&line.text);
        let goes_on = |next: &Line| {
            next.is_comment == line.is_comment && lists::first_stray(&next.text).is_none()
        };
        while is_open && let Some(next) = lines.next_if(goes_on) {
            is_open = !next.text.contains(lists::is_bracket) || lists::leaves_open(&next.text);
            line.text.to_mut().extend([" ", &next.text]);
        }
        // It may be most of the input.
        if let Cow::Owned(joined) = &mut line.text {
            joined.shrink_to_fit();
        }
        Some(line)
    })
}

fn unjoined_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let numbered = text.split('\n').zip(1..);
    let pieces = numbered.flat_map(|(line, number)| line.split('\r').zip(iter::repeat(number)));
    let (mut is_in_block, mut last_comment) = (false, 0);
    pieces.filter_map(move |(piece, number)| {
        let text = without_margin(piece);
        let margin = &piece[..piece.len() - text.len()];
        is_in_block |= margin.contains("/*");
        if is_in_block || margin.contains(['/', '#']) {
            last_comment = number;
        }
        is_in_block &= !piece.contains("*/");
        // Between two fences on one line is code.
        let is_fence_label = margin.contains("~~~") && !text.contains("~~~");
        let text = text.trim_end().trim_end_matches("*/").trim_end();
        // A rule or a frame, such as `=====`, is as good as blank.
        let is_blank = !text.contains(holds_something);
        let is_comment = last_comment == number;
        (!is_blank).then(|| Line { number, text: text.into(), is_comment, is_fence_label })
    })
}

fn holds_something(character: char) -> bool {
    character.is_alphanumeric() || lists::is_bracket(character)
}

fn without_margin(mut text: &str) -> &str {
    let blank_end = text.len() - text.trim_end_matches(|it| !holds_something(it)).len();
    while let Some(rest) = after_one_mark(text, blank_end) {
        text = rest;
    }
    text
}

/// The text after one mark of a margin. A picture, `![a tree](tree.png)`, counts as one, and so
/// does the `2. ` of a numbered list. The last `blank_end` bytes hold nothing.
fn after_one_mark(text: &str, blank_end: usize) -> Option<&str> {
    if text.starts_with("![") {
        return Some(text.split_once(')')?.1);
    }
    let after_number = text.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix(". ");
    // With nothing after it, that is a value and its full stop.
    let after_number = after_number.filter(|rest| rest.len() > blank_end);
    MARGINS.iter().find_map(|margin| text.strip_prefix(margin)).or(after_number)
}
