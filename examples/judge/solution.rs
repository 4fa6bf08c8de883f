//! From the user's words to a solution: a source file to build, or a command to run as it is.

use crate::build::build;
use crate::built::Built;
use crate::languages;
use crate::program::Program;
use crate::refusals::refuse;
use crate::spec::Problem;
use crate::spec::Source;
use crate::spec::{Form, Language};
use crate::system::Stop;
use crate::system::process::is_executable;
use contest_solutions::input::{Reader, read_bytes};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A command's word with one of these extensions is a file, and must exist.
const SCRIPTS: [&str; 9] = ["py", "js", "ts", "rb", "pl", "sh", "go", "java", "jar"];

pub struct Solution {
    pub plain: Program,
    pub sanitized: Option<Program>,
    /// `None` for a command.
    pub built: Option<Built>,
}

/// A file in the form that its site takes.
pub struct SourceFile {
    pub path: PathBuf,
    pub language: &'static Language,
    pub form: &'static Form,
    pub source: Source,
}

impl SourceFile {
    /// The error says why the file is none.
    pub fn open(problem: &Problem, path: &OsStr) -> Result<Self, String> {
        let cannot_read =
            |error: &dyn ToString| format!("cannot read {path:?}: {}", error.to_string());
        let language =
            languages::of(path).ok_or_else(|| format!("{path:?} is in another language"))?;
        let form =
            language.form(problem).ok_or_else(|| format!("{path:?} is in {}", language.name))?;
        let file = File::open(path).map_err(|error| cannot_read(&error))?;
        let bytes = read_bytes(file).map_err(|error| cannot_read(&error))?;
        let mut source = Source::new(&bytes, language.not_code);
        form.fit(&mut source).map_err(|need| format!("{path:?} has no {need}"))?;
        Ok(Self { path: path.into(), language, form, source })
    }
}

impl Solution {
    pub fn prepare(
        problem: &'static Problem,
        words: &[OsString],
        scratch: &Path,
    ) -> Result<Self, Stop> {
        if let Some(script) = words[1..].iter().find(|word| is_a_missing_script(word)) {
            return Err(refuse(problem, &format!("cannot find {script:?}")));
        }
        let mut plain = Program::new(problem, words.to_vec(), scratch);
        if is_script(&words[0]) {
            // Also without `./` before it.
            plain.words[0] = Path::new(".").join(&words[0]).into();
        }
        let command = Self { plain, sanitized: None, built: None };
        let [word] = words else { return Ok(command) };
        let may_be_a_command = languages::of(word).is_none() || is_script(word);
        match SourceFile::open(problem, word) {
            Ok(_) if may_be_a_command && command.gives_a_verdict()? => Ok(command),
            Ok(file) => build(file, scratch),
            Err(_) if may_be_a_command => Ok(command),
            Err(why) => Err(refuse(problem, &why)),
        }
    }

    /// A script with a `#!` line may read the cases itself, or hold only the site's class.
    fn gives_a_verdict(&self) -> Result<bool, Stop> {
        let problem = self.plain.problem;
        let case = (problem.read)(&mut Reader(problem.example)).expect("the example is valid");
        match self.plain.attempt(&[case], Duration::from_secs(5)) {
            Ok(attempt) => Ok(attempt.has_a_verdict_for_each_case()),
            Err(Stop::CannotRun(_)) => Ok(false),
            Err(stop) => Err(stop),
        }
    }
}

/// Whether the file is executable and starts with `#!`.
pub fn is_script(word: &OsStr) -> bool {
    let mut start = [0; 2];
    is_executable(word.as_ref())
        && File::open(word).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}

fn is_a_missing_script(word: &OsStr) -> bool {
    let path = Path::new(word);
    let is_named_like_one = path.extension().is_some_and(|end| SCRIPTS.iter().any(|&it| it == end));
    is_named_like_one && !word.to_string_lossy().contains(' ') && !path.exists()
}
