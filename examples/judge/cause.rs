//! Finds in a program's stderr why it died, and on which of the user's lines.

use crate::languages::LANGUAGES;
use crate::solution::Solution;
use crate::spec::Language;
use crate::spec::pattern;
use itertools::Itertools;

/// A trace's lines in a standard library have one of these.
const NOT_THE_USERS: &str = r"/usr/|/rustc/|/lib/|[ (]node:|java\.base/|/libsanitizer/";

pub struct Cause {
    pub what: String,
    /// The user's file and line.
    pub place: Option<(String, usize)>,
}

impl Solution {
    /// A command may be in any of them.
    pub fn languages(&self) -> &'static [Language] {
        self.built.as_ref().map_or(LANGUAGES, |built| std::slice::from_ref(built.language))
    }

    /// With the user's file name in place of its copy's.
    pub fn readable(&self, stderr: &str) -> String {
        self.built.as_ref().map_or_else(|| stderr.to_owned(), |built| built.name.restore(stderr))
    }

    pub fn cause(&self, stderr: &str) -> Option<Cause> {
        let stderr = self.readable(stderr);
        self.languages().iter().find_map(|language| self.cause_in(language, &stderr))
    }

    fn cause_in(&self, language: &Language, stderr: &str) -> Option<Cause> {
        let cause = pattern(language.crash.cause);
        let mut reports = cause.captures_iter(stderr);
        // There one exception can lead to another, and the last is the one that killed it.
        let report =
            if language.crash.is_innermost_last { reports.last() } else { reports.next() }?;
        let what = report.iter().skip(1).flatten().next()?.as_str().split_whitespace().join(" ");
        let whole = report.get(0)?;
        let place = if language.crash.is_innermost_last {
            self.first_place(language, whole.as_str().lines().rev())
        } else {
            let line_start = stderr[..whole.start()].rfind('\n').map_or(0, |end| end + 1);
            self.first_place(language, stderr[line_start..].lines())
        };
        Some(Cause { what, place })
    }

    fn first_place<'a>(
        &self,
        language: &Language,
        trace: impl Iterator<Item = &'a str>,
    ) -> Option<(String, usize)> {
        let file = match &self.built {
            Some(built) => regex_lite::escape(&built.name.shown),
            None => format!(r#"[^\s("]+\.{}"#, language.extensions[0]),
        };
        let place = pattern(&format!(r#"(?:^|[\s("])({file})(?::|", line )(\d+)"#));
        let foreign = pattern(NOT_THE_USERS);
        let mut own_lines = trace.filter(|line| self.built.is_some() || !foreign.is_match(line));
        let found = own_lines.find_map(|line| place.captures(line))?;
        Some((found[1].to_owned(), found[2].parse().ok()?))
    }
}
