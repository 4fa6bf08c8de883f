//! Holds a file to a site that runs on Windows.

use super::source_file::SourceFile;
use crate::common::screen::quote_name;
use crate::common::unix_names::{self, UNIX_FILES};
use crate::solution::{LEAST_PATIENCE, Solution};
use crate::spec::{pattern, spaces};
use crate::stop::Stop;
use itertools::Itertools;
use regex_lite::Captures;
use std::fs;

/// Builds a file, and refuses it if it needs Unix: that is, if it gets further as it is than with
/// the names of Unix spoilt.
pub fn build(
    mut file: SourceFile,
    build: impl Fn(SourceFile) -> Result<Solution, Stop>,
) -> Result<Solution, Stop> {
    let code = without_comments(&file);
    if pattern(file.language.asks_the_system).is_match(&code) && !cfg!(windows) {
        file.source.line_end = "\n";
        file.source.remark =
            Some("it asks which system it is on, so it is tried only as on this one");
        return build(file);
    }
    let only_on_unix = pattern(&format!("{UNIX_FILES}|{}", file.language.only_on_unix));
    let headers = own_headers(&file, &code);
    let in_headers = only_on_unix.find_iter(&headers).map(|name| name.as_str()).collect_vec();
    let mut names = only_on_unix.find_iter(&code).collect_vec();
    names.retain(|name| !in_headers.contains(&name.as_str()));
    if names.is_empty() {
        return build(file);
    }
    let mut spoilt = file.clone();
    for name in &names {
        spoilt.source.replace(name.range(), &unix_names::spoilt(name.as_str()));
    }
    let built_as_windows = build(spoilt);
    let reached = progress(&built_as_windows);
    if reached == Progress::Answers {
        return built_as_windows;
    }
    let as_it_is = build(file.clone());
    if progress(&as_it_is) <= reached {
        return as_it_is;
    }
    let places =
        names.iter().unique_by(|name| name.as_str()).take(3).map(|name| {
            format!("`{}` on line {}", name.as_str(), file.source.line_at(name.start()))
        });
    let (path, places) = (quote_name(&file.path), places.format(" or "));
    Err(Stop::Misuse(format!("{path} needs Unix for {places}, and the site runs on Windows")))
}

#[derive(PartialEq, PartialOrd)]
enum Progress {
    DoesNotBuild,
    Fails,
    Answers,
}

/// How far a build gets on one small case.
fn progress(build: &Result<Solution, Stop>) -> Progress {
    let Ok(Solution { plain, .. }) = build else { return Progress::DoesNotBuild };
    match plain.attempt(&[plain.problem.example_case()], LEAST_PATIENCE) {
        Ok(attempt) if attempt.run.succeeded() && attempt.has_any_verdict() => Progress::Answers,
        _ => Progress::Fails,
    }
}

/// The text of the headers that the file includes from its own folder. They cannot be spoilt, and
/// may define a name that it uses.
fn own_headers(file: &SourceFile, code: &str) -> String {
    let read = |include: Captures| fs::read_to_string(file.source.home.join(&include[1]));
    pattern(r#"#\s*include\s*"(.*?)""#).captures_iter(code).flat_map(read).join("\n")
}

/// The file's text with spaces for its comments. Python's long strings count as comments.
fn without_comments(SourceFile { language, source, .. }: &SourceFile) -> String {
    let comment = pattern(r#"^(/|#|"""|''')"#);
    let blank = |found: &Captures| {
        if comment.is_match(&found[0]) { spaces(&found[0]) } else { found[0].into() }
    };
    pattern(language.not_code).replace_all(&source.text, blank).into_owned()
}
