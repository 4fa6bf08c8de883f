//! What to tell of a build that has failed.

use super::compiler::Build;
use super::source_file::SourceFile;
use crate::spec::pattern;
use crate::system::Stop;
use crate::system::screen::seconds;
use itertools::Itertools;

/// The message from its first error on, or from the line of the file that has led to it.
pub fn explain(build: &Build, file: &SourceFile) -> Stop {
    if build.run.took_too_long() {
        return Stop::DoesNotCompile(format!(
            "the build was stopped after {}",
            seconds(build.run.bounds.time)
        ));
    }
    if !build.run.has_exited() {
        return Stop::DoesNotCompile("the build was stopped, since it took too much memory".into());
    }
    let (lines, name) = (build.message.lines().collect_vec(), file.path.display().to_string());
    let first_error = build.error_lines().first().copied().unwrap_or(0);
    let start = lines.iter().take(first_error + 1).rposition(|line| line.contains(&name));
    Stop::DoesNotCompile(lines[start.unwrap_or(first_error)..].join("\n"))
}

/// The numbers of the file's lines in a compiler's text.
pub fn lines_mentioned(text: &str, file: &SourceFile) -> Vec<usize> {
    let place = pattern(&format!(r"{}:(\d+)", regex_lite::escape(&file.path.to_string_lossy())));
    place.captures_iter(text).flat_map(|found| found[1].parse()).collect()
}
