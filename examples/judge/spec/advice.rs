//! What to do about an error that may come of the user's project, or of a dialect that is not run.

use super::language::{Form, Language, Unknown};
use super::source::{RENAMED_MAIN, Source, pattern};
use std::ops::RangeInclusive;

const BEYOND_MARKERS: &str =
    "If that belongs to your project, delete what needs it, or copy it into this file.";

/// Advice on a compiler's `error`, if there is any. `lines` are those of all errors, this one's
/// first.
pub fn advice(
    language: &Language,
    form: &Form,
    source: &Source,
    error: &str,
    lines: &[usize],
) -> Option<&'static str> {
    let (signs, words) = language.not_run;
    if pattern(signs).is_match(error) {
        Some(words)
    } else if !misses_a_project(&language.unknown, source, error, lines.first()) {
        None
    } else if form.has_driver() && is_beyond_markers(source, form.method(), lines) {
        Some(BEYOND_MARKERS)
    } else {
        form.if_incomplete
    }
}

fn misses_a_project(unknown: &Unknown, source: &Source, error: &str, line: Option<&usize>) -> bool {
    let name =
        pattern(unknown.name).captures(error).and_then(|it| it.iter().skip(1).flatten().next());
    let is_elsewhere = name.is_some_and(|name| may_have_lost(source, name.as_str(), line));
    (is_elsewhere || pattern(unknown.import).is_match(error))
        && !pattern(unknown.typo).is_match(error)
}

/// Whether an unknown name may have come by a tie that was erased. Any may, if that imported
/// everything, or if the name is in a `main`, which the site would not need.
fn may_have_lost(source: &Source, name: &str, line: Option<&usize>) -> bool {
    let import = format!(r#"\b{}\b|\*|#\s*include|\. ""#, regex_lite::escape(name));
    let is_in_main = line.is_some_and(|line| mains(source).any(|main| main.contains(line)));
    pattern(&import).is_match(&source.forgiven) || (is_in_main && !source.forgiven.is_empty())
}

/// Whether markers around the method's class would keep one of these lines, or a `main`.
fn is_beyond_markers(source: &Source, method: &str, lines: &[usize]) -> bool {
    let definition = format!(r"\b(?:bool|boolean|[sS]tring|fn|def|func|function|var)\s+{method}\b");
    let Some(method) = source.find(&definition).pop() else { return false };
    let python_classes = source.find(r"(?m)^class\s[^{\n]*:(?:\s*\n[ \t]+\S.*)+");
    let class = match python_classes.iter().find(|class| class.contains(&method.start)) {
        Some(class) => source.lines_of(class),
        None => block(source, source.outline()[..=method.start].trim_end().len()),
    };
    lines.iter().any(|line| class.contains(line))
        || mains(source).any(|it| class.contains(it.start()))
}

fn mains(source: &Source) -> impl Iterator<Item = RangeInclusive<usize>> {
    let names = source.find(&format!(r"\b(main|{RENAMED_MAIN})\s*\("));
    names.into_iter().map(|name| block(source, name.start))
}

/// The lines from `start` to the end of the next block in braces.
fn block(source: &Source, start: usize) -> RangeInclusive<usize> {
    let mut depth = 0;
    let end = source.masked[start..].match_indices(['{', '}']).find(|&(_, brace)| {
        depth += if brace == "{" { 1 } else { -1 };
        depth <= 0
    });
    source.lines_of(&(start..start + end.map_or(0, |(at, _)| at)))
}
