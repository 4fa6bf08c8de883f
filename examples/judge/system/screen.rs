//! Printing. Whatever a solution or its file name holds stays text.

use std::io::{self, Write};
use std::time::Duration;

const WIDTH: usize = 200;

/// Prints a line with its control characters escaped, clipped to `WIDTH`.
pub fn say(line: &str) {
    print(&escaped(&clipped(line, WIDTH)));
}

pub fn say_indented(text: &str, most_lines: usize) {
    text.lines().take(most_lines).for_each(|line| say(&format!("  {line}")));
    if let more @ 1.. = text.lines().skip(most_lines).count() {
        say(&format!("  ... and {more} more lines"));
    }
}

pub fn print(line: &str) {
    // The exit status still tells the outcome to a reader that has left.
    let _ = writeln!(io::stdout(), "{}", line.trim_end());
}

pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "judge: {}", escaped(&clipped(message, 3 * WIDTH)));
}

pub fn escaped(line: &str) -> String {
    let is_obeyed = |it: char| it.is_control() && it != '\t';
    line.chars()
        .map(|it| if is_obeyed(it) { it.escape_default().collect() } else { it.to_string() })
        .collect()
}

fn clipped(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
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
