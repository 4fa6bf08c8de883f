//! One source file in the scratch folder, and single runs of its compiler.

use super::source_file::SourceFile;
use super::tools;
use crate::solution::FileName;
use crate::spec::{Form, Language, Source, Words, Workspace};
use crate::system::Stop;
use crate::system::process::Run;
use itertools::chain;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path};

pub struct Compiler<'a> {
    pub language: &'static Language,
    pub form: &'static Form,
    pub source: &'a Source,
    pub scratch: &'a Path,
    pub name: FileName,
    // As text, for a `Workspace`.
    file: String,
    home: String,
    folder: String,
}

impl<'a> Compiler<'a> {
    /// Writes the source and the site's hidden code to the scratch folder.
    pub fn lay_out(file: &'a SourceFile, scratch: &'a Path) -> Result<Self, Stop> {
        let SourceFile { language, form, source, .. } = file;
        for (name, text) in chain(language.files, form.driver) {
            let path = scratch.join(name);
            fs::create_dir_all(path.parent().unwrap_or(scratch))?;
            fs::write(path, text)?;
        }
        let text = source.for_the_compiler();
        let original = path::absolute(&file.path)?;
        let is_unchanged = fs::read(&original).is_ok_and(|bytes| bytes == text.as_bytes());
        let stays_in_place =
            language.builds_in_place && is_unchanged && original.to_str().is_some();
        let mut built = original.clone();
        if !stays_in_place {
            built = scratch.join("solution").with_extension(language.extensions[0]);
            fs::write(&built, text)?;
        }
        Ok(Self {
            language,
            form,
            source,
            scratch,
            name: FileName::new(
                &file.path,
                &built,
                scratch,
                source.prelude.iter().count(),
                language.disguises,
            ),
            file: built.display().to_string(),
            home: original.parent().unwrap_or(scratch).display().to_string(),
            folder: scratch.display().to_string(),
        })
    }

    pub fn compile(&self, program: &str, dialect: Option<&str>, more: Words) -> Result<Run, Stop> {
        let at = self.workspace(program);
        let flags = chain!(self.language.flags, &dialect, more).copied();
        self.run(flags, &at, (self.form.build)(&at))
    }

    /// Builds an empty program. A stub can have nothing behind it, and a flag may be unknown.
    pub fn check_itself(&self, program: &str, dialect: Option<&str>) -> Result<(), Stop> {
        let Language { compiler, extensions, empty_program, .. } = self.language;
        let at = self.workspace(program);
        let file = at.path(&format!("{program}.{}", extensions[0]));
        fs::write(&file, empty_program)?;
        let run = self.run(dialect, &at, vec![file])?;
        let complaint = run.stderr.text.lines().next().unwrap_or("it builds nothing");
        if run.succeeded() { Ok(()) } else { Err(tools::missing(compiler, complaint)) }
    }

    fn run<'f>(
        &self,
        flags: impl IntoIterator<Item = &'f str>,
        at: &Workspace,
        files: Vec<String>,
    ) -> Result<Run, Stop> {
        let Language { compiler, plumbing, .. } = self.language;
        let mut command = tools::command(compiler, self.scratch)?;
        plumbing(command.args(flags), at);
        tools::run(compiler, command.args(files))
    }

    pub fn workspace(&self, program: &str) -> Workspace<'_> {
        let path = |name: &str| self.scratch.join(name).display().to_string();
        Workspace {
            source: self.source,
            file: &self.file,
            home: &self.home,
            folder: &self.folder,
            program: path(&format!("{program}{EXE_SUFFIX}")),
            answers: path("answers"),
        }
    }
}
