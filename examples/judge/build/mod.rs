//! From the user's words to a solution. One word with a known extension is a file to build, and
//! anything else is a command to run as it is.

mod account;
mod assemble;
mod compiler;
mod dialects;
mod source_file;
mod tools;

use crate::languages;
use crate::solution::{Program, Solution};
use crate::spec::Problem;
use crate::system::Stop;
use assemble::assemble;
use source_file::{SourceFile, what_would_work};
use std::ffi::OsString;
use std::path::Path;

pub fn prepare(
    problem: &'static Problem,
    words: &[OsString],
    scratch: &Path,
) -> Result<Solution, Stop> {
    if let [file] = words
        && let Some(language) = languages::of(file)
    {
        return assemble(SourceFile::open(problem, language, file).map_err(Stop::Misuse)?, scratch);
    }
    let plain = Program::new(problem, words.to_vec(), scratch, what_would_work(problem));
    Ok(Solution { plain, sanitized: None, origin: None })
}
