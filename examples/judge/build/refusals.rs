//! Why a solution that seemed ready to run cannot be judged after all.

use super::advice::what_would_work;
use super::scripts::is_script;
use super::source_file::SourceFile;
use super::tools;
use crate::solution::{Attempt, Solution};
use crate::system::screen::quoted;
use crate::system::{Stop, judge_command};
use std::path::Path;

/// If the program did not start, says why and what would work.
pub fn reword(stop: Stop, solution: &Solution) -> Stop {
    let Stop::CannotRun(error) = stop else { return stop };
    let (problem, word) = (solution.plain.problem, &solution.plain.words[0]);
    if let Some(runner) =
        solution.origin.as_ref().and_then(|origin| origin.language.runner.as_ref())
    {
        return tools::missing(runner, &error.to_string());
    }
    let is_source = solution.origin.is_none() && Path::new(word).is_file() && !is_script(word);
    let why = if is_source {
        format!("{word:?} is no program, and in no language that the judge builds")
    } else {
        format!("cannot run {word:?}: {error}")
    };
    Stop::Misuse(format!("{why}; {}", what_would_work(problem)))
}

/// `python3 mine.py` answers nothing if the file holds only the site's class, and so does
/// `g++ mine.cpp`. That is no wrong answer.
pub fn check_that_it_was_meant(solution: &Solution, first: &Attempt) -> Result<(), Stop> {
    let problem = solution.plain.problem;
    if solution.origin.is_some() || first.has_any_verdict() {
        return Ok(());
    }
    let ends_in_silence = first.run.succeeded() && first.got().next().is_none();
    let needs_the_judge = |file: &SourceFile| {
        let needs_a_build = !file.language.runs_as_script;
        file.form.has_driver() || (needs_a_build && ends_in_silence)
    };
    let mut files = solution.plain.words.iter().flat_map(|word| SourceFile::open(problem, word));
    match files.find(needs_the_judge) {
        Some(SourceFile { path, .. }) => Err(Stop::Misuse(format!(
            "the command answers nothing, and {path:?} is in the site's form; give that file \
             itself, as in `{} {} {}`",
            judge_command(),
            problem.binary.name,
            quoted(&path.to_string_lossy())
        ))),
        None => Ok(()),
    }
}
