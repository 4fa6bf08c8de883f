//! Printing. Whatever a solution or its file name holds stays text.

use std::io::{self, Write};
use std::iter;
use std::time::Duration;

/// The columns of a small terminal.
pub const WIDTH: usize = 80;

/// No sentence of the judge's is longer, unless something that it quotes is absurd.
const LONGEST_LINE: usize = 600;

/// Prints a line with its control characters escaped.
pub fn say(line: &str) {
    print(&clipped(line, LONGEST_LINE));
}

pub fn print(line: &str) {
    // The exit status still tells the outcome to a reader that has left.
    let _ = writeln!(io::stdout(), "{}", line.trim_end());
}

pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "judge: {}", clipped(message, LONGEST_LINE));
}

pub fn escaped(line: &str) -> String {
    line.chars().map(as_text).collect()
}

fn as_text(character: char) -> String {
    let is_obeyed = character.is_control() && character != '\t';
    if is_obeyed { character.escape_default().collect() } else { character.into() }
}

/// East Asian letters and emoji take two. Other late scripts are overrated, which does no harm.
fn columns(text: &str) -> usize {
    text.chars().map(|it| if it < '\u{2e80}' { 1 } else { 2 }).sum()
}

/// How many rows of a terminal these lines take.
pub fn rows(lines: &[String]) -> usize {
    lines.iter().map(|line| columns(line).div_ceil(WIDTH).max(1)).sum()
}

/// The line escaped, with `...` for what does not fit.
pub fn clipped(line: &str, width: usize) -> String {
    let start = String::from_iter(line.chars().take(width + 1));
    let mut text = escaped(&start).replace('\t', "    ");
    if columns(&text) > width {
        while columns(&text) + "...".len() > width {
            text.pop();
        }
        text += "...";
    }
    text
}

/// A line of data: indented, and clipped to one row.
pub fn indented(line: &str) -> String {
    format!("  {}", clipped(line, WIDTH - 2))
}

/// A message on up to three rows, beside its label. A word stays whole, since it may be a path.
pub fn wrapped(label: &str, message: &str) -> Vec<String> {
    const MOST_ROWS: usize = 3;
    let room = WIDTH - label.len();
    let mut lines: Vec<String> = Vec::new();
    for word in clipped(message, LONGEST_LINE).split_inclusive(' ') {
        let is_on_last_row = lines.len() == MOST_ROWS;
        let has_room =
            |line: &str| line.trim().is_empty() || columns(line) + columns(word.trim_end()) <= room;
        match lines.last_mut() {
            Some(line) if is_on_last_row || has_room(line) => *line += word,
            _ => lines.push(word.to_owned()),
        }
    }
    if let Some(last) = lines.get_mut(MOST_ROWS - 1) {
        *last = clipped(last, room);
    }
    let labels = iter::once(label).chain(iter::repeat(""));
    labels
        .zip(lines)
        .map(|(start, line)| format!("{start:0$}{1}", label.len(), line.trim_end()))
        .collect()
}

/// A limit, such as `1 s` or `2.5 s`.
pub fn seconds(time: Duration) -> String {
    format!("{} s", time.as_millis() as f64 / 1000.0)
}

/// Rounded up, so that what is over a limit looks it.
pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}

/// For a shell.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), String::from)
}
