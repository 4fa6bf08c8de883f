//! Printing. Whatever a solution or its file name holds stays text.

use super::process::is_interrupted;
use contest_solutions::cli::{clip_and_quote, stdout};
use std::ffi::OsStr;
use std::io::{self, ErrorKind, Write};
use std::process::ExitStatus;
use std::sync::OnceLock;
use std::time::Duration;
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// The columns of a small terminal.
pub const WIDTH: usize = 80;

/// The width at which a sentence is clipped. None is longer, unless something that it quotes is
/// absurd.
const LONGEST_LINE: usize = 600;

/// The first error in writing to stdout.
static FAILED_WRITE: OnceLock<io::Error> = OnceLock::new();

/// The stream that a report goes to.
#[derive(Clone, Copy)]
pub enum Screen {
    Stdout,
    Stderr,
}

impl Screen {
    /// Prints a line with its control characters escaped, and wrapped unless it has a path to copy.
    pub fn say(self, line: &str) {
        let line = clipped(line, LONGEST_LINE);
        let has_a_path = line.contains(std::path::is_separator);
        self.print(&if has_a_path { line } else { rows("", &line).join("\n") });
    }

    /// Prints a line as it is.
    pub fn print(self, line: &str) {
        self.write(&format!("{}\n", line.trim_end()));
    }

    /// Prints exactly this text, or nothing after Ctrl-C, which makes runs fail for no fault.
    pub fn write(self, text: &str) {
        match self {
            _ if is_interrupted() => {}
            Self::Stdout => write_to_stdout(text),
            Self::Stderr => drop(io::stderr().write_all(text.as_bytes())),
        }
    }
}

/// Prints a sentence to stdout, as [`Screen::say`] does.
pub fn say(line: &str) {
    Screen::Stdout.say(line);
}

/// Prints a line to stdout as it is.
pub fn print(line: &str) {
    Screen::Stdout.print(line);
}

fn write_to_stdout(text: &str) {
    // The exit status still tells the outcome to a reader that has left.
    if let Err(error) = stdout().and_then(|mut it| it.write_all(text.as_bytes()))
        && error.kind() != ErrorKind::BrokenPipe
    {
        let _ = FAILED_WRITE.set(error);
    }
}

/// What to complain of, if a write to stdout has failed.
pub fn lost_report() -> Option<String> {
    FAILED_WRITE.get().map(|error| format!("cannot write the report: {error}"))
}

pub fn complain(message: &str) {
    let label = concat!(env!("CARGO_CRATE_NAME"), ": ");
    Screen::Stderr.print(&rows(label, &clipped(message, LONGEST_LINE)).join("\n"));
}

pub fn escaped(line: &str) -> String {
    let sets_direction =
        |sign: char| matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_obeyed = |sign: char| (sign.is_control() && sign != '\t') || sets_direction(sign);
    line.chars()
        .map(|sign| if is_obeyed(sign) { sign.escape_default().to_string() } else { sign.into() })
        .collect()
}

/// The line escaped, with `...` for what does not fit.
pub fn clipped(line: &str, width: usize) -> String {
    let start = String::from_iter(line.chars().take(width + 1));
    let mut text = escaped(&start).replace('\t', "    ");
    if display_width(&text) > width || start.chars().count() > width {
        while display_width(&text) + "...".len() > width {
            text.pop();
        }
        text += "...";
    }
    text
}

/// Quotes a name or a value for a sentence. What `{:?}` makes of one may change with any release of
/// Rust.
pub fn quote_name(text: impl AsRef<OsStr>) -> String {
    clip_and_quote(&text.as_ref().to_string_lossy(), LONGEST_LINE)
}

/// A line of data: indented, and clipped to one row.
pub fn indented(line: &str) -> String {
    format!("  {}", clipped(line, WIDTH - 2))
}

/// Wraps a message beside its label, and clips it to about three rows.
pub fn wrapped(label: &str, message: &str) -> Vec<String> {
    rows(label, &clipped(message, 3 * (WIDTH - label.len())))
}

/// Wraps a text beside its label. A word stays whole, since it may be a path.
fn rows(label: &str, text: &str) -> Vec<String> {
    let indent = " ".repeat(label.len());
    let options = Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let options = options.initial_indent(label).subsequent_indent(&indent);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// A limit on time in words, such as `1 s` or `2.5 s`.
pub fn seconds(time: Duration) -> String {
    format!("{} s", time.as_millis() as f64 / 1000.0)
}

/// A size in words. It is rounded up, so that what is over a limit looks it.
pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}

/// The verdict on a crash. Rust words only what differs between systems: a signal, or a fault's
/// code on Windows.
pub fn crashed(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..=255) => format!("crashed (exit status: {code})"),
        _ => format!("crashed ({status})"),
    }
}

/// Quotes a word for a shell, if it needs that.
pub fn shell_word(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), String::from)
}
