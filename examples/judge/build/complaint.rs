//! What to tell of a build that has failed.

use super::compiler::Build;
use super::source_file::SourceFile;
use crate::common::screen::seconds;
use crate::spec::{advice, pattern};
use crate::stop::Stop;
use itertools::Itertools;

/// Words a failed build's first error, from the line of the file that has led to it. It quotes no
/// line of the driver.
pub fn explain(build: &Build, file: &SourceFile) -> Stop {
    let SourceFile { language, form, source, path } = file;
    let plainly = |words: &str| Stop::DoesNotCompile(words.to_owned(), None);
    if build.run.took_too_long() {
        return plainly(&format!("the build was stopped after {}", seconds(build.run.bounds.time)));
    } else if !build.run.has_exited() {
        return plainly("the build was stopped, since it took too much memory");
    } else if let Some(linkers) = pattern("undefined (reference|symbol).*").find(&build.message) {
        return plainly(linkers.as_str());
    }
    let is_own = |line: &&str| line.contains(&*path.to_string_lossy());
    let is_drivers =
        |line: &&str| !is_own(line) && form.driver.iter().any(|it| line.contains(it.0));
    let (lines, errors) = (build.message.lines().collect_vec(), build.error_lines());
    let first = errors.first().copied().unwrap_or(0);
    // Rust has the place on the next line.
    let place = lines.iter().skip(first).take(2).find(|line| is_own(line) || is_drivers(line));
    if place.is_some_and(is_drivers) {
        if source.masked.matches('{').count() > source.masked.matches('}').count() {
            return plainly(&format!("{}: a `{{` is never closed", path.display()));
        }
        let words = pattern(r"^\S+:\d+: ").replace(lines[first], "");
        return Stop::DoesNotCompile(words.into(), Some(form.what_is_wanted()));
    }
    let start = lines.iter().take(first + 1).rposition(is_own).unwrap_or(first);
    let end = errors.get(1).copied().unwrap_or(lines.len());
    let is_telling = |line: &&&str| !is_drivers(line) && !line.starts_with("    at ");
    let error = lines[start..end].iter().take_while(is_telling).join("\n");
    let from_there_on = lines_mentioned(&lines[start..].join("\n"), file);
    let advice = advice(language, form, source, &error, &from_there_on);
    Stop::DoesNotCompile(error, advice.map(String::from))
}

/// The numbers of the file's lines in a compiler's text.
pub fn lines_mentioned(text: &str, file: &SourceFile) -> Vec<usize> {
    let place = pattern(&format!(r"{}:(\d+)", regex_lite::escape(&file.path.to_string_lossy())));
    place.captures_iter(text).flat_map(|found| found[1].parse()).collect()
}
