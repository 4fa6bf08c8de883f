//! From a file as people keep it to the text that the site would have received. Every line keeps
//! its number.

use super::markers::what_is_sent;
use itertools::Itertools;
use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

/// What a solution's own `main` is called beside a driver's. It is as long, so columns stay right.
pub const RENAMED_MAIN: &str = "mA1n";

#[derive(Clone, Default, PartialEq)]
pub struct Source {
    /// The text as the user sees it.
    pub original: String,
    /// One line of the judge's own to go above the text, such as the site's imports.
    pub prelude: Option<String>,
    /// What the compiler gets.
    pub text: String,
    /// The bytes of `text`, with spaces for comments and strings.
    pub masked: String,
    /// The name by which the program is started, in a language that needs one.
    pub entry: String,
    /// The imports and the `package` line that tied the source to the user's project, and were
    /// erased.
    pub forgiven: String,
    /// What the user must do before the site takes the source, each with its line.
    pub chores: BTreeSet<(usize, String)>,
    /// The folder of the user's file.
    pub home: PathBuf,
    /// How the lines of the program's input end.
    pub line_end: &'static str,
    /// What the user should know of how the program is run.
    pub remark: Option<&'static str>,
    /// What to replace in the driver, so that it fits this source.
    pub driver_edits: Vec<(&'static str, String)>,
}

impl Source {
    /// Reads a source from a file's bytes. `not_code` is a pattern for the language's comments and
    /// strings.
    pub fn new(bytes: &[u8], not_code: &str) -> Self {
        let original = decode(bytes);
        let text = what_is_sent(&original);
        let masked = pattern(not_code).replace_all(&text, |it: &Captures| spaces(&it[0]));
        Self { masked: masked.into_owned(), text, original, ..Self::default() }
    }

    pub fn for_the_compiler(&self) -> String {
        self.prelude
            .as_ref()
            .map_or_else(|| self.text.clone(), |line| format!("{line}\n{}", self.text))
    }

    pub fn replace(&mut self, range: Range<usize>, replacement: &str) {
        self.text.replace_range(range.clone(), replacement);
        self.masked.replace_range(range, replacement);
    }

    pub fn erase(&mut self, range: Range<usize>) {
        self.replace(range.clone(), &spaces(&self.text[range]));
    }

    /// Erases text that works only inside the user's own project, such as an import from it, and
    /// notes that it must go before the file is submitted.
    pub fn forgive(&mut self, range: Range<usize>) {
        self.forgiven.extend([&self.text[range.clone()], "\n"]);
        self.must_go(&range);
        self.erase(range);
    }

    pub fn must_go(&mut self, range: &Range<usize>) {
        let code = self.text[range.clone()].split_whitespace().join(" ");
        self.add_chore(range.start, format!("remove `{code}`"));
    }

    pub fn add_chore(&mut self, at: usize, chore: String) {
        self.chores.insert((self.line_at(at), chore));
    }

    pub fn line_at(&self, at: usize) -> usize {
        1 + self.text[..at].matches('\n').count()
    }

    pub fn lines_of(&self, range: &Range<usize>) -> RangeInclusive<usize> {
        self.line_at(range.start)..=self.line_at(range.end)
    }

    /// Where the text, strings and all, matches `wanted` on one of these lines.
    pub fn find_on(&self, lines: &[usize], wanted: &str) -> Vec<Range<usize>> {
        let is_on_one =
            |place: &Range<usize>| self.lines_of(place).any(|line| lines.contains(&line));
        pattern(wanted).find_iter(&self.text).map(|it| it.range()).filter(is_on_one).collect()
    }

    /// Where the code matches `wanted`, or its first group if it has one.
    pub fn find(&self, wanted: &str) -> Vec<Range<usize>> {
        let part = |found: Captures| found.get(1).or(found.get(0)).map(|it| it.range());
        pattern(wanted).captures_iter(&self.masked).filter_map(part).collect()
    }

    /// Where the code matches `wanted` outside all braces, and outside the code that matches
    /// `skipped`.
    pub fn find_outermost(&self, wanted: &str, skipped: &str) -> Vec<Range<usize>> {
        let (outline, skipped) = (self.outline(), self.find(skipped));
        let is_hidden =
            |at| outline[at..].starts_with(' ') || skipped.iter().any(|it| it.contains(&at));
        self.find(wanted).into_iter().filter(|it| !is_hidden(it.start)).collect()
    }

    /// The same bytes as the code, with spaces for the braces and all between them.
    pub fn outline(&self) -> String {
        let (mut outline, mut depth) = (String::new(), 0_usize);
        for piece in self.masked.split_inclusive(['{', '}']) {
            let kept = if depth == 0 { piece.trim_end_matches(['{', '}']) } else { "" };
            outline += kept;
            outline += &spaces(&piece[kept.len()..]);
            depth = if piece.ends_with('{') { depth + 1 } else { depth.saturating_sub(1) };
        }
        outline
    }
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the judge's own patterns are valid")
}

/// Spaces in place of `text`: as many bytes, and the same line ends.
pub fn spaces(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

/// Decodes a source. Text in another encoding can only be in comments and strings, so it becomes
/// question marks.
fn decode(bytes: &[u8]) -> String {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if !is_malformed {
        return text.into_owned();
    }
    // In GBK and Shift JIS half a character can be a backslash, which would join two lines.
    pattern(r"[^\x00-\x7f]\\?").replace_all(&text, "?").into_owned()
}
