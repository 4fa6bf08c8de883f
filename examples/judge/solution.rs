//! From the user's words to a solution: a source file to build, or a command to run as it is.

use crate::Stop;
use crate::build::build;
use crate::file_name::FileName;
use crate::language::{Form, Language};
use crate::languages::LANGUAGES;
use crate::problems::Problem;
use crate::process::is_executable;
use crate::program::{Attempt, Program};
use crate::replay::{judge_command, quoted};
use crate::source::Source;
use contest_solutions::input::{Reader, read_bytes};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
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

/// What is known of a solution that the judge has built.
pub struct Built {
    pub language: &'static Language,
    pub form: &'static Form,
    pub name: FileName,
    pub text: String,
    /// A sentence on the compiler and its flags.
    pub how: String,
    pub warnings: Vec<String>,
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
    fn open(problem: &Problem, path: &OsStr) -> Result<Self, String> {
        let cannot_read =
            |error: &dyn ToString| format!("cannot read {path:?}: {}", error.to_string());
        let file = File::open(path).map_err(|error| cannot_read(&error))?;
        let language =
            Language::of(path).ok_or_else(|| format!("{path:?} is in another language"))?;
        let form =
            language.form(problem).ok_or_else(|| format!("{path:?} is in {}", language.name))?;
        let source = Source::new(&read_bytes(file).map_err(|error| cannot_read(&error))?, language);
        match source.lacks(form) {
            Some(need) => Err(format!("{path:?} has no {need}")),
            None => Ok(Self { path: path.into(), language, form, source }),
        }
    }
}

impl Solution {
    pub fn prepare(
        problem: &'static Problem,
        words: &[OsString],
        scratch: &Path,
    ) -> Result<Self, Stop> {
        let refuse = |why: String| Stop::Misuse(format!("{why}; {}", what_is_taken(problem)));
        if let Some(script) = words[1..].iter().find(|word| is_a_missing_script(word)) {
            return Err(refuse(format!("cannot find {script:?}")));
        }
        let mut plain = Program::new(problem, words.to_vec(), scratch);
        if is_script(&words[0]) {
            // Also without `./` before it.
            plain.words[0] = Path::new(".").join(&words[0]).into();
        }
        let command = Self { plain, sanitized: None, built: None };
        let [word] = words else { return Ok(command) };
        match SourceFile::open(problem, word) {
            Ok(_) if is_script(word) && command.gives_a_verdict()? => Ok(command),
            Ok(file) => build(file, scratch),
            Err(why) if Language::of(word).is_some() && !is_script(word) => Err(refuse(why)),
            Err(_) => Ok(command),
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

    /// Why the program did not start, and what would work.
    pub fn cannot_run(&self, error: &io::Error) -> Stop {
        let (problem, word) = (self.plain.problem, &self.plain.words[0]);
        if let Some(runner) = self.built.as_ref().and_then(|built| built.language.runner.as_ref()) {
            return runner.is_missing(&error.to_string());
        }
        let is_source = self.built.is_none() && Path::new(word).is_file() && !is_script(word);
        let why = match is_source {
            true => format!("{word:?} is no program, and in no language that the judge builds"),
            false => format!("cannot run {word:?}: {error}"),
        };
        Stop::Misuse(format!("{why}; {}", what_is_taken(problem)))
    }

    /// `python3 mine.py` answers nothing if the file holds only the site's class, and so does
    /// `g++ mine.cpp`. That is no wrong answer.
    pub fn check_that_it_was_meant(&self, first: &Attempt) -> Result<(), Stop> {
        let problem = self.plain.problem;
        if self.built.is_some() || first.got().any(|word| problem.verdicts.contains(&word)) {
            return Ok(());
        }
        let ends_in_silence = first.run.succeeded() && first.got().next().is_none();
        let needs_the_judge = |file: &SourceFile| {
            let needs_a_build = !file.form.run.contains(&"{source}");
            file.form.has_driver() || (needs_a_build && ends_in_silence)
        };
        let mut files = self.plain.words.iter().flat_map(|word| SourceFile::open(problem, word));
        match files.find(needs_the_judge) {
            Some(SourceFile { path, .. }) => Err(Stop::Misuse(format!(
                "the command answers nothing, and {path:?} is in the site's form; give that file \
                 itself, as in `{} {} {}`",
                judge_command(),
                problem.name,
                quoted(&path.to_string_lossy())
            ))),
            None => Ok(()),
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

fn what_is_taken(problem: &Problem) -> String {
    let forms = forms_in_words(problem).map(|(shape, languages)| format!("{shape} ({languages})"));
    let forms = forms.format(", ");
    format!("{} takes {forms}, or a command such as `go run mine.go`", problem.name)
}

/// Each shape that the site takes, with its languages. The commonest comes first.
pub fn forms_in_words(problem: &Problem) -> impl Iterator<Item = (&'static str, String)> {
    let shapes = LANGUAGES.iter().filter_map(|it| Some((it.form(problem)?.shape, it.name)));
    let shapes = shapes.into_group_map().into_iter();
    let shapes = shapes.sorted_by_key(|&(shape, ref names)| (names.len(), shape)).rev();
    shapes.map(|(shape, names)| (shape, names.join(", ")))
}
