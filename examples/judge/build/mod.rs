//! From the user's words to a solution: a source file to build, or a command to run as it is.

mod account;
mod advice;
mod assemble;
mod compiler;
mod dialects;
mod refusals;
mod scripts;
mod source_file;
mod tools;

pub use advice::forms_in_words;
pub use refusals::{check_that_it_was_meant, reword};
pub use scripts::is_script;

use crate::languages;
use crate::solution::{Program, Solution};
use crate::spec::Problem;
use crate::system::Stop;
use assemble::assemble;
use scripts::is_a_missing_script;
use source_file::SourceFile;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub fn prepare(
    problem: &'static Problem,
    words: &[OsString],
    scratch: &Path,
) -> Result<Solution, Stop> {
    if let Some(script) = words[1..].iter().find(|word| is_a_missing_script(word)) {
        return Err(Stop::Misuse(format!("cannot find {script:?}")));
    }
    let mut plain = Program::new(problem, words.to_vec(), scratch);
    if is_script(&words[0]) {
        // Also without `./` before it.
        plain.words[0] = Path::new(".").join(&words[0]).into();
    }
    let command = Solution { plain, sanitized: None, origin: None };
    let [word] = words else { return Ok(command) };
    let may_be_a_command = languages::of(word).is_none() || is_script(word);
    match SourceFile::open(problem, word) {
        Ok(_) if may_be_a_command && gives_a_verdict(&command.plain)? => Ok(command),
        Ok(file) => assemble(file, scratch),
        Err(_) if may_be_a_command => Ok(command),
        Err(why) => Err(Stop::Misuse(why)),
    }
}

/// A script with a `#!` line may read the cases itself, or hold only the site's class.
fn gives_a_verdict(script: &Program) -> Result<bool, Stop> {
    match script.attempt(&[script.problem.example_case()], Duration::from_secs(5)) {
        Ok(attempt) => Ok(attempt.has_a_verdict_for_each_case()),
        Err(Stop::CannotRun(_)) => Ok(false),
        Err(stop) => Err(stop),
    }
}
