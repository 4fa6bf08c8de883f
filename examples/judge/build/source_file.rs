//! A file in the form that its site takes.

use crate::common::screen::quote_name;
use crate::languages::LANGUAGES;
use crate::spec::{Form, Language, Problem, Source};
use contest_solutions::cli::input::read_bytes;
use itertools::Itertools;
use std::ffi::OsStr;
use std::fs::File;
use std::path::{self, PathBuf};

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub language: &'static Language,
    pub form: &'static Form,
    pub source: Source,
}

impl SourceFile {
    /// Reads a solution's file. The error says why the file is none, and what would work.
    pub fn open(
        problem: &Problem,
        language: &'static Language,
        path: &OsStr,
    ) -> Result<Self, String> {
        let name = quote_name(path);
        let Some(form) = language.form(problem) else {
            return Err(format!("{name} is in {}; {}", language.name, what_would_work(problem)));
        };
        let cannot_read =
            |error: &dyn ToString| format!("cannot read {name}: {}", error.to_string());
        let file = File::open(path).map_err(|error| cannot_read(&error))?;
        let bytes = read_bytes(file).map_err(|error| cannot_read(&error))?;
        let mut source = Source::new(&bytes, language.not_code);
        let size = source.text.len();
        if let Some(most) = problem.limits.source.filter(|&most| size > most) {
            return Err(format!(
                "{name} has {size} bytes, and the site takes only {} KB",
                most >> 10
            ));
        }
        let part = if source.text == source.original { "" } else { "the marked part of " };
        source.home = path::absolute(path).unwrap_or_default().with_file_name("");
        for leftover in source.find_outermost(form.leftovers, language.conditional) {
            source.must_go(&leftover);
        }
        form.fit(&mut source).map_err(|need| {
            let takes =
                format!("in {}, {} takes {}", language.name, problem.binary.name, form.template);
            format!("{part}{name} has no {need}; {takes}. Or give {}", a_command(problem))
        })?;
        Ok(Self { path: path.into(), language, form, source })
    }
}

/// What the judge takes for this problem.
pub fn what_would_work(problem: &Problem) -> String {
    let built = LANGUAGES.iter().filter(|language| language.form(problem).is_some());
    let languages = built.map(|language| language.name).join(", ");
    format!("{} takes a file in one of {languages}, or {}", problem.binary.name, a_command(problem))
}

/// Describes the command that the judge takes. No site's driver stands behind one, so a file that
/// holds just a function will not do.
fn a_command(problem: &Problem) -> String {
    format!(
        "a command such as `ruby mine.rb`, which must itself read input like {} from stdin to \
         its end, and print {} for each case",
        quote_name(problem.input(&[problem.example_case()])),
        problem.verdicts().join(" or ")
    )
}
