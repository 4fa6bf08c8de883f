//! Saves a failing input, and gives the command that replays it.

use crate::arguments::{Arguments, judge_command};
use crate::common::screen::{complain, escaped, print, shell_word};
use crate::solution::Solution;
use crate::spec::Case;
use itertools::Itertools;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, io};

/// Saves the input, and tells how to run it again, and where it is.
pub fn offer(cases: &[Case], arguments: &Arguments, solution: &Solution) {
    let (name, input) = (arguments.problem.binary.name, arguments.problem.input(cases));
    match save(name, &input) {
        Ok(file) => {
            print(&escaped(&format!("again: {}", command_line(&file, arguments, solution))));
            print(&escaped(&format!("input: {}", file.display())));
        }
        Err(error) => complain(&format!("cannot save this input: {error}")),
    }
}

/// Saves an input under a name that comes from its content. If another user has that name, the file
/// keeps a random one.
fn save(problem: &str, input: &str) -> io::Result<PathBuf> {
    let folder = env::temp_dir();
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(input) as u32;
    let file = folder.join(format!("{problem}-{hash:08x}.in"));
    let mut draft = tempfile::Builder::new().prefix(problem).suffix(".in").tempfile_in(folder)?;
    draft.write_all(input.as_bytes())?;
    draft.persist(&file).map(|_| file).or_else(|taken| Ok(taken.file.keep()?.1))
}

fn command_line(input: &Path, arguments: &Arguments, solution: &Solution) -> String {
    let mut words = Vec::new();
    // A variable that was set for this one run is needed again. Windows has no such form.
    if let Some(origin) = solution.origin.as_ref().filter(|_| cfg!(unix)) {
        let chosen =
            origin.language.tools().filter_map(|tool| Some((tool.variable, tool.chosen()?)));
        words.extend(chosen.map(|(name, value)| format!("{name}={}", shell_word(&value))));
    }
    words.extend([judge_command(), arguments.problem.binary.name.to_owned()]);
    words.push(format!("--input {}", shell_word(&input.to_string_lossy())));
    words.extend(arguments.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
    words.extend(arguments.explain.then(|| "--explain".to_owned()));
    let looks_like_an_option = arguments.solution[0].as_encoded_bytes().starts_with(b"-");
    words.extend(looks_like_an_option.then(|| "--".to_owned()));
    words.extend(arguments.solution.iter().map(|word| shell_word(&word.to_string_lossy())));
    words.iter().join(" ")
}
