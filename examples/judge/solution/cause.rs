//! Finds in a program's stderr why it died, and on which of the user's lines.

use crate::spec::{Language, pattern};
use itertools::{Itertools, chain};

/// The folders whose lines in a trace are not the user's.
const SYSTEM_FOLDERS: [&str; 2] = ["/usr/", "/lib/"];

pub struct Cause {
    pub language: &'static Language,
    pub what: String,
    /// The user's file and line.
    pub place: Option<(String, usize)>,
}

impl Cause {
    /// Finds the cause of a crash in `stderr`. `file` is the user's, which is not known for a
    /// command.
    pub fn find(language: &'static Language, stderr: &str, file: Option<&str>) -> Option<Self> {
        let cause = pattern(language.crash.cause);
        let mut reports = cause.captures_iter(stderr);
        // There one exception can lead to another, and the last is the one that killed it.
        let report =
            if language.crash.is_innermost_last { reports.last() } else { reports.next() }?;
        let what = report.iter().skip(1).flatten().next()?.as_str().split_whitespace().join(" ");
        let whole = report.get(0)?;
        let place = if language.crash.is_innermost_last {
            first_place(language, file, whole.as_str().lines().rev())
        } else {
            let line_start = stderr[..whole.start()].rfind('\n').map_or(0, |end| end + 1);
            first_place(language, file, stderr[line_start..].lines())
        };
        Some(Self { language, what, place })
    }
}

fn first_place<'a>(
    language: &Language,
    file: Option<&str>,
    trace: impl Iterator<Item = &'a str>,
) -> Option<(String, usize)> {
    let name = match file {
        Some(file) => regex_lite::escape(file),
        None => format!(r#"[^\s("]+\.{}"#, language.extensions[0]),
    };
    let place = pattern(&format!(r#"(?:^|[\s("])({name})(?::|", line )(\d+)"#));
    let is_foreign = |line: &str| {
        chain(&SYSTEM_FOLDERS, language.crash.library_marks).any(|mark| line.contains(mark))
    };
    let mut own_lines = trace.filter(|line| file.is_some() || !is_foreign(line));
    let found = own_lines.find_map(|line| place.captures(line))?;
    Some((found[1].to_owned(), found[2].parse().ok()?))
}
