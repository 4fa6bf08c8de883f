//! Stage 1: removes quotes, escapes, comment marks and Markdown, and makes spaces and signs plain.

use super::lists;

/// What may stand left of a line's text: `// Input`, ` * Input`, `## Input`, `> Input`.
const MARGIN: [char; 7] = [' ', '/', '!', '#', '*', '~', '>'];

/// The result has only spaces and `\n` for blanks, no margins, and a line end last.
pub(super) fn strip_marks(page: &str) -> String {
    let (mut text, mut rest) = (String::new(), page);
    // Where the items would start of a list in angle brackets that is still open.
    let mut angle_items = None;
    while let Some((character, after)) = next_plain(rest) {
        let starts_line = text.is_empty() || text.ends_with('\n');
        if starts_line && let Some(beyond) = after_picture(rest).or_else(|| after_fence(rest)) {
            rest = beyond;
            continue;
        }
        // In `<1,2\n>` the last sign is no quotation mark.
        let closes_a_list =
            character == '>' && angle_items.is_some_and(|at| lists::are_items(&text[at..]));
        let is_margin = starts_line && MARGIN.contains(&character) && !closes_a_list;
        if !is_margin {
            text.push(character);
        }
        match character {
            '<' => angle_items = Some(text.len()),
            '>' => angle_items = None,
            _ => {}
        }
        rest = after;
    }
    text + "\n"
}

/// The plain form of the first character, escape or mark, and what follows it.
fn next_plain(text: &str) -> Option<(char, &str)> {
    let first = text.chars().next()?;
    let (plain, length) = match *text.as_bytes() {
        // A string from a program: `'[1]\n1\n1'`.
        [b'\\', b'n' | b'N' | b'r' | b'R', ..] => ('\n', 2),
        [b'\\', b't' | b'T' | b'"' | b'\'', ..] => (' ', 2),
        // Markdown's escapes: `\[1,2,3\]`.
        [b'\\', sign, ..] if sign == b'#' || lists::is_bracket(sign.into()) => (sign.into(), 2),
        // A block comment, or bold type: `/* **Input:** {1,2} **/`.
        [b'*', b'*', b'/', ..] => (' ', 3),
        [b'/' | b'*', b'*', ..] | [b'*', b'/', ..] => (' ', 2),
        _ => (plain_character(first), first.len_utf8()),
    };
    Some((plain, &text[length..]))
}

fn plain_character(character: char) -> char {
    match character {
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => ' ',
        // A byte-order mark turns up mid-text when files are joined.
        '\u{feff}' => ' ',
        '，' => ',',
        '：' => ':',
        '；' => ';',
        '＝' => '=',
        '［' | '【' => '[',
        '］' | '】' => ']',
        '｛' => '{',
        '｝' => '}',
        '（' => '(',
        '）' => ')',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// What follows `![a tree](tree.png)`.
fn after_picture(text: &str) -> Option<&str> {
    let picture = text.strip_prefix("![")?;
    // Stopping at the next picture keeps many broken ones from taking quadratic time.
    let end = picture.find([')', '!', '\n'])?;
    picture[end..].strip_prefix(')')
}

/// What follows a code fence and its language, such as `~~~c++`.
fn after_fence(text: &str) -> Option<&str> {
    let language = text.strip_prefix("```").or_else(|| text.strip_prefix("~~~"))?;
    let is_in_name = |it: char| it.is_alphabetic() || matches!(it, ' ' | '+' | '-' | '#');
    let after = language.trim_start_matches(is_in_name);
    after.starts_with(['\n', '\r']).then_some(after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_go_and_the_text_stays() {
        for (page, plain) in [
            ("> **Input:** \\[1\\]", "Input:  [1]"),
            ("/**\n * a\n **/", "\na\n"),
            ("  /// a # b / c * d", "a # b / c * d"),
            (r#"'1\n2\t\"RB\"'"#, "1\n2  RB  "),
            ("输入：【1，2】\u{a0}\r\n", "输入:[1,2] \n\n"),
            ("```c++\n1\n~~~ text\n2", "\n1\n\n2"),
            ("```1 2", "1 2"),
            ("![](a.png)\n![broken\n", "\n[broken\n"),
            ("<1,null\n>\n> <2>", "<1,null\n>\n<2>"),
            ("a < b\n> c", "a < b\nc"),
        ] {
            assert_eq!(strip_marks(page), format!("{plain}\n"), "{page:?}");
        }
    }
}
