//! From pasted text to tokens that whitespace alone separates, as proconio needs them.

/// Each opening bracket with its closing one.
const BRACKETS: [(char, char); 8] = [
    ('[', ']'),
    ('{', '}'),
    ('(', ')'),
    ('<', '>'),
    ('［', '］'),
    ('｛', '｝'),
    ('（', '）'),
    ('【', '】'),
];

pub(super) fn closing_bracket(token: &str) -> Option<String> {
    let opening = token.parse::<char>().ok()?;
    BRACKETS.iter().find(|pair| pair.0 == opening).map(|pair| pair.1.to_string())
}

/// Drops quotes, escaped line ends, labels and the comma after a value outside a list. Brackets and
/// the other commas become tokens of their own. Anything else stays, for the reader to refuse.
pub(super) fn tidy(pasted: &str) -> String {
    let mut text = String::with_capacity(pasted.len());
    let mut in_list = false;
    let mut after_value = false;
    let mut characters = pasted.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\\' if characters.next_if(|&next| "nNrR".contains(next)).is_some() => text.push('\n'),
            '\\' if characters.next_if(|&next| "tT\"'".contains(next)).is_some() => text.push(' '),
            // A byte-order mark turns up mid-text when files are joined.
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '\u{feff}' => text.push(' '),
            _ if character.is_whitespace() => text.push(' '),
            '=' | ':' | '：' => {
                match label_start(&text, character).filter(|_| !in_list) {
                    // The line end keeps the next label from scanning the same text again.
                    Some(start) => text.replace_range(start.., "\n"),
                    None => push_token(&mut text, character),
                }
                after_value = false;
            }
            ',' | '，' => {
                // The line end keeps a label from reaching back over the comma.
                text.push_str(if after_value && !in_list { "\n" } else { " , " });
                after_value = false;
            }
            _ => {
                let bracket = BRACKETS.iter().find(|pair| [pair.0, pair.1].contains(&character));
                if let Some(&(opening, _)) = bracket {
                    in_list = character == opening;
                    push_token(&mut text, character);
                } else {
                    text.push(character);
                }
                after_value = true;
            }
        }
    }
    text
}

fn push_token(text: &mut String, token: char) {
    text.extend([' ', token, ' ']);
}

/// Where the label starts that `sign` ends. A label is the words before the sign, on one line.
/// Before a colon they may end in a number, as in `Example 1:`.
fn label_start(text: &str, sign: char) -> Option<usize> {
    let mut start = None;
    let mut rest = text.trim_end();
    if sign != '=' && !last_token(rest).contains(char::is_alphabetic) {
        rest = rest.trim_end_matches(|c| matches!(c, '0'..='9' | '#')).trim_end_matches(' ');
    }
    while last_token(rest).starts_with(char::is_alphabetic) {
        rest = &rest[..rest.len() - last_token(rest).len()];
        start = Some(rest.len());
        rest = rest.trim_end_matches(' ');
    }
    start
}

fn last_token(text: &str) -> &str {
    text.rsplit([' ', '\n']).next().unwrap_or(text)
}
