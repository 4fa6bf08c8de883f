//! Removes quotes, escapes, comment marks and Markdown, and makes spaces and signs plain.

/// Each full-width sign, then its plain form.
const WIDE: &str = "，,：:；;＝=［[］]｛{｝}（(）)【[】]";

pub(super) fn strip_marks(page: String) -> String {
    let (mut text, mut rest, mut in_angles) = (String::new(), page.chars(), false);
    while let Some(character) = rest.next() {
        let starts_line = text.is_empty() || text.ends_with('\n');
        if starts_line && let Some(after) = after_markup(character, rest.as_str()) {
            rest = after.chars();
        }
        let mut then = |next: &[char]| rest.as_str().starts_with(next) && rest.next().is_some();
        let plain = match character {
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\\' if then(&['n', 'N', 'r', 'R']) => '\n',
            '\\' if then(&['t', 'T']) => ' ',
            '/' if then(&['*']) => ' ',
            '*' if then(&['*']) | then(&['/']) => ' ',
            '/' | '!' | '#' | '*' | '~' if starts_line => ' ',
            '>' if starts_line && !in_angles => ' ',
            '\\' if rest.as_str().starts_with(|next| "[]{}()<>\"'#".contains(next)) => continue,
            // A byte-order mark turns up mid-text when files are joined.
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '\u{feff}' => ' ',
            _ if character.is_whitespace() => ' ',
            '\0'..='\x7f' => character,
            _ => WIDE.chars().skip_while(|&wide| wide != character).nth(1).unwrap_or(character),
        };
        in_angles = plain == '<' || in_angles && "0123456789, \nnulloeNULLOE".contains(plain);
        text.extend((plain != ' ' || !starts_line).then_some(plain));
    }
    text + "\n"
}

/// What follows a picture, or a code fence and its language.
fn after_markup(first: char, rest: &str) -> Option<&str> {
    if first == '!' && rest.starts_with('[') {
        return rest[rest.find([')', '!', '\n'])?..].strip_prefix(')');
    }
    let language = rest.strip_prefix(if first == '~' { "~~" } else { "``" })?;
    let after = language.trim_start_matches(|c: char| c.is_alphabetic() || " +-#".contains(c));
    after.starts_with(['\n', '\r']).then_some(after)
}
