//! What `--input` reads, and how it shows what a program has printed.

use super::process::Output;
use super::screen::{complain, escaped, quote_name};
use contest_solutions::cli::input::{decode, read_bytes, read_stdin};
use itertools::{Itertools, chain};
use std::fs::File;
use std::path::{Path, PathBuf};

/// The most lines that `--input` shows of each stream.
const MOST_LINES: usize = 2000;

pub struct OwnInput {
    pub name: String,
    /// The input's file, or `None` for stdin.
    pub file: Option<PathBuf>,
    pub text: String,
}

impl OwnInput {
    /// Reads the input in `file`, or stdin if that is `-`.
    pub fn read(file: &Path) -> Result<Self, String> {
        let is_stdin = file == Path::new("-");
        let name = if is_stdin { "stdin".to_owned() } else { file.display().to_string() };
        let refuse = |why: &dyn ToString| format!("{}: {}", quote_name(&name), why.to_string());
        let bytes = if is_stdin {
            read_stdin("the input", complain)
        } else {
            read_bytes(File::open(file).map_err(|it| refuse(&it))?)
        };
        let bytes = bytes.map_err(|it| refuse(&it))?;
        let text = decode(&bytes).map_err(|it| refuse(&it))?.into_owned();
        Ok(Self { name, file: (!is_stdin).then(|| file.to_owned()), text })
    }
}

pub fn in_full(name: &str, output: &Output) -> Vec<String> {
    excerpt(name, &output.ends(), MOST_LINES, "", |line| format!("  {}", escaped(line)))
}

/// Shows an output: a heading, and at most `most` lines from its start and end. `hint` joins the
/// heading of a clipped one.
pub fn excerpt(
    name: &str,
    output: &Output,
    most: usize,
    hint: &str,
    show: fn(&str) -> String,
) -> Vec<String> {
    let (lines, count) = (|| output.text.lines(), output.line_count());
    if output.text.trim().is_empty() {
        Vec::new()
    } else if count <= most {
        chain([format!("{name}:")], lines().map(show)).collect()
    } else {
        let ends = head_and_tail(lines(), most / 2 - 1, most / 2);
        let heading = format!("{name}, clipped (it printed {count} lines{hint}):");
        chain([heading], ends.map(show)).collect()
    }
}

/// So many of the first lines and so many of the last, with `...` between them.
pub fn head_and_tail<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    head: usize,
    tail: usize,
) -> impl Iterator<Item = &'a str> {
    chain!(lines.clone().take(head), ["..."], lines.tail(tail))
}
