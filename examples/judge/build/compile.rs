//! From a source file to a program, built as its site would.

use super::account::{describe, telling_warnings};
use super::source_file::SourceFile;
use super::tools::{self, LOCALE};
use crate::solution::FileName;
use crate::solution::Program;
use crate::solution::{Origin, Solution};
use crate::spec::{Form, Language, Source, Words, Workspace};
use crate::system::Stop;
use crate::system::process::Run;
use crate::system::screen::seconds;
use itertools::chain;
use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path};
use std::{fs, thread};

// The names of the two executables.
const PLAIN: &str = "plain";
const SANITIZED: &str = "sanitized";

struct Build<'a> {
    language: &'static Language,
    form: &'static Form,
    source: &'a Source,
    scratch: &'a Path,
    name: FileName,
    // As text, for a `Workspace`.
    file: String,
    home: String,
    folder: String,
}

pub fn build(file: SourceFile, scratch: &Path) -> Result<Solution, Stop> {
    let build = Build::lay_out(&file, scratch)?;
    let mut messages = Vec::new();
    for dialect in build.dialects() {
        let (plain, is_sanitized) = build.compile_both(dialect)?;
        let message = build.name.restore(&format!("{}{}", plain.stdout.text, plain.stderr.text));
        if plain.succeeded() {
            let has_sanitized = is_sanitized || build.try_other_sanitizers(dialect)?;
            return build.finish(dialect, has_sanitized, &message);
        }
        if !plain.has_exited() {
            return Err(Stop::DoesNotCompile(why_it_was_stopped(&plain)));
        }
        messages.push(message);
    }
    // A message that does not name the file may only say that the compiler lacks that dialect.
    let about_the_file = messages.iter().position(|it| it.contains(&build.name.shown));
    if about_the_file.is_none() {
        build.check_the_compiler()?;
    }
    Err(Stop::DoesNotCompile(messages.swap_remove(about_the_file.unwrap_or(0))))
}

fn why_it_was_stopped(build: &Run) -> String {
    if build.took_too_long() {
        format!("the build was stopped after {}", seconds(build.bounds.time))
    } else {
        "the build was stopped, since it took too much memory".to_owned()
    }
}

impl<'a> Build<'a> {
    /// Writes the source and the site's hidden code to the scratch folder.
    fn lay_out(file: &'a SourceFile, scratch: &'a Path) -> Result<Self, Stop> {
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

    /// The dialects to try. There is just `None` if the user's variable names one, as in
    /// `CXX="g++ -std=c++14"`.
    fn dialects(&self) -> Vec<Option<&'static str>> {
        let words = self.language.compiler.words();
        let is_chosen = |flag: &str| {
            let option = flag.split('=').next().unwrap_or(flag);
            words.iter().any(|word| word.starts_with(option))
        };
        match self.form.dialects {
            [first, ..] if !is_chosen(first) => {
                self.form.dialects.iter().copied().map(Some).collect()
            }
            _ => vec![None],
        }
    }

    /// The plain build, and whether the sanitized one beside it succeeded.
    fn compile_both(&self, dialect: Option<&str>) -> Result<(Run, bool), Stop> {
        let compile_sanitized = || match self.language.sanitizers.first() {
            Some(flags) => self.compile(SANITIZED, dialect, flags).map(|run| run.succeeded()),
            None => Ok(false),
        };
        thread::scope(|scope| {
            let sanitized = scope.spawn(compile_sanitized);
            let plain = self.compile(PLAIN, dialect, &[])?;
            Ok((plain, sanitized.join().expect("a build does not panic")?))
        })
    }

    fn try_other_sanitizers(&self, dialect: Option<&str>) -> Result<bool, Stop> {
        for flags in self.language.sanitizers.iter().skip(1) {
            if self.compile(SANITIZED, dialect, flags)?.succeeded() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn compile(&self, program: &str, dialect: Option<&str>, more: Words) -> Result<Run, Stop> {
        let Language { compiler, flags, plumbing, .. } = self.language;
        let at = self.workspace(program);
        let mut command = tools::command(compiler, self.scratch)?;
        command.args(*flags).args(dialect).args(more);
        plumbing(&mut command, &at);
        tools::run(compiler, command.args((self.form.build)(&at)))
    }

    /// A stub can be there with nothing behind it, and a flag of the user's may be wrong.
    fn check_the_compiler(&self) -> Result<(), Stop> {
        let Language { compiler, plumbing, extensions, empty_program, .. } = self.language;
        let at = self.workspace(PLAIN);
        let file = at.path(&format!("empty.{}", extensions[0]));
        fs::write(&file, empty_program)?;
        let mut command = tools::command(compiler, self.scratch)?;
        plumbing(&mut command, &at);
        let run = tools::run(compiler, command.arg(file))?;
        let complaint = run.stderr.text.lines().next().unwrap_or("it builds nothing");
        if run.succeeded() { Ok(()) } else { Err(tools::missing(compiler, complaint)) }
    }

    fn workspace(&self, program: &str) -> Workspace<'_> {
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

    fn finish(
        self,
        dialect: Option<&str>,
        has_sanitized: bool,
        message: &str,
    ) -> Result<Solution, Stop> {
        let mut runner = Vec::new();
        if let Some(tool) = &self.language.runner {
            runner = tools::located(tool, self.scratch)?;
            runner.extend(self.language.run_flags.iter().map(|&flag| flag.to_owned()));
        }
        Ok(Solution {
            plain: self.program(&runner, PLAIN),
            sanitized: has_sanitized.then(|| self.program(&runner, SANITIZED)),
            origin: Some(Origin {
                language: self.language,
                form: self.form,
                how: describe(self.language, dialect, has_sanitized),
                warnings: telling_warnings(self.language, &self.name, message),
                name: self.name,
                text: self.source.saved.clone(),
            }),
        })
    }

    fn program(&self, runner: &[String], name: &str) -> Program {
        let at = self.workspace(name);
        let words = chain(runner.iter().cloned(), (self.form.run)(&at)).map(Into::into).collect();
        Program {
            // As on the site, it finds no `input.txt` beside it, and leaves nothing there.
            folder: Some(self.scratch.join("work")),
            variables: chain(&[LOCALE], self.language.crash.variables).copied().collect(),
            answers: self.form.has_driver().then(|| at.answers.into()),
            ..Program::new(self.form.problem, words, self.scratch)
        }
    }
}
