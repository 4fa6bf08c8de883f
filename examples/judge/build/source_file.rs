//! A file in the form that its site takes.

use super::advice::{a_command, what_would_work};
use crate::languages;
use crate::spec::{Form, Language, Problem, Source};
use contest_solutions::input::read_bytes;
use std::ffi::OsStr;
use std::fs::File;
use std::path::PathBuf;

pub struct SourceFile {
    pub path: PathBuf,
    pub language: &'static Language,
    pub form: &'static Form,
    pub source: Source,
}

impl SourceFile {
    /// The error says why the file is none, and what would work.
    pub fn open(problem: &Problem, path: &OsStr) -> Result<Self, String> {
        let cannot_read =
            |error: &dyn ToString| format!("cannot read {path:?}: {}", error.to_string());
        let foreign = |language| format!("{path:?} is in {language}; {}", what_would_work(problem));
        let language = languages::of(path).ok_or_else(|| foreign("another language"))?;
        let form = language.form(problem).ok_or_else(|| foreign(language.name))?;
        let file = File::open(path).map_err(|error| cannot_read(&error))?;
        let bytes = read_bytes(file).map_err(|error| cannot_read(&error))?;
        let mut source = Source::new(&bytes, language.not_code);
        form.fit(&mut source).map_err(|need| {
            let takes =
                format!("in {}, {} takes {}", language.name, problem.binary.name, form.template);
            format!("{path:?} has no {need}; {takes}. Or give {}", a_command(problem))
        })?;
        Ok(Self { path: path.into(), language, form, source })
    }
}
