//! Builds one source file in the scratch folder, in whichever of the site's dialects it is written.

use super::source_file::SourceFile;
use super::tools;
use crate::common::process::Run;
use crate::solution::FileName;
use crate::spec::{Language, Words, Workspace, pattern};
use crate::stop::Stop;
use itertools::{Itertools, chain};
use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};
use std::{fs, thread};

/// The name of the sanitized executable.
pub const SANITIZED: &str = "sanitized";

const NO_PANIC: &str = "a build does not panic";

pub struct Compiler<'a> {
    pub file: &'a SourceFile,
    pub scratch: &'a Path,
    pub name: FileName,
    /// The file that is built.
    built: PathBuf,
}

/// One build in a dialect that the compiler knows. It may have failed.
pub struct Build {
    pub dialect: Option<&'static str>,
    /// The name of the build's executable.
    pub program: String,
    pub run: Run,
    pub message: String,
    /// What the sanitized executable was built with, in words, if there is one.
    pub checks: Option<&'static str>,
}

impl Build {
    /// The indices of the message's lines that tell of an error.
    pub fn error_lines(&self) -> Vec<usize> {
        let error = pattern(r"[eE]rror(\[\w+\])?: ");
        self.message
            .lines()
            .positions(|line| line.contains("rror") && error.is_match(line))
            .collect()
    }
}

impl<'a> Compiler<'a> {
    /// Writes the source and the site's hidden code to the scratch folder.
    pub fn lay_out(file: &'a SourceFile, scratch: &'a Path) -> Result<Self, Stop> {
        let SourceFile { language, form, source, .. } = file;
        for (name, text) in language.files {
            write(&scratch.join(name), text)?;
        }
        for (name, text) in form.driver {
            let edit = |text: String, (old, new): &(&str, String)| text.replace(old, new);
            write(&scratch.join(name), &source.driver_edits.iter().fold(text.to_string(), edit))?;
        }
        let text = source.for_the_compiler();
        let original = path::absolute(&file.path).unwrap_or_else(|_| file.path.clone());
        let is_unchanged = fs::read(&original).is_ok_and(|bytes| bytes == text.as_bytes());
        let mut built = original.clone();
        if !(language.builds_in_place && is_unchanged && original.to_str().is_some()) {
            built = scratch.join("solution").with_extension(language.extensions[0]);
            write(&built, &text)?;
        }
        let lines_added = source.prelude.iter().count();
        let name = FileName::new(&file.path, &built, scratch, lines_added, language.disguises);
        Ok(Self { file, scratch, name, built })
    }

    /// Builds the file. The usual dialect goes first, beside its sanitized build, and then all the
    /// others at once. So a typo takes two builds' time, however many dialects there are.
    pub fn build(&self) -> Result<Build, Stop> {
        let (dialects, sanitizers) = (self.dialects(), self.file.language.sanitizers);
        let usual = dialects[0].first().copied();
        let (first_way, other_ways) = sanitizers.split_at(sanitizers.len().min(1));
        let (first, first_checks) = thread::scope(|scope| {
            let checks = scope.spawn(|| self.sanitize(usual, first_way));
            (self.build_in(dialects[0], 0), checks.join().expect(NO_PANIC))
        });
        // One that was stopped would take as long in any dialect.
        let is_settled = first.as_ref().is_ok_and(|it| !it.run.has_crashed());
        let build = if is_settled { first? } else { self.best_of_all_dialects(first)? };
        let checks = match first_checks? {
            _ if !build.run.succeeded() => None,
            _ if build.dialect != usual => self.sanitize(build.dialect, sanitizers)?,
            None => self.sanitize(usual, other_ways)?,
            checks => checks,
        };
        Ok(Build { checks, ..build })
    }

    /// The first dialect's build that succeeds. Else the one with the fewest errors, since a wrong
    /// dialect adds some.
    fn best_of_all_dialects(&self, usual: Result<Build, Stop>) -> Result<Build, Stop> {
        let (mut builds, mut complaints): (Vec<_>, Vec<_>) = thread::scope(|scope| {
            let start = |(index, &flags)| scope.spawn(move || self.build_in(flags, index));
            let others = self.dialects().iter().enumerate().skip(1).map(start).collect_vec();
            let others = others.into_iter().map(|it| it.join().expect(NO_PANIC));
            chain([usual], others).partition_result()
        });
        let first_built = builds.extract_if(.., |build| build.run.succeeded()).next();
        let likeliest = builds.into_iter().rev().min_by_key(|build| build.error_lines().len());
        first_built.or(likeliest).ok_or_else(|| complaints.swap_remove(0))
    }

    /// The dialects to try. There is just one, with no flag, if the user's variable names it, as in
    /// `CXX="g++ -std=c++14"`.
    fn dialects(&self) -> &'static [Words] {
        let words = self.file.language.compiler.words();
        let is_chosen = |flag| words.iter().any(|word| option_of(word) == option_of(flag));
        match self.file.form.dialects {
            all @ [[usual, ..], ..] if !is_chosen(usual) => all,
            _ => &[&[]],
        }
    }

    /// Builds in one dialect. The error is the compiler's own complaint, if it knows none of the
    /// flags.
    fn build_in(&self, flags: Words, index: usize) -> Result<Build, Stop> {
        let (dialect, older) = (flags.first().copied(), flags.get(1..).unwrap_or_default());
        let program = format!("plain{index}");
        let run = self.compile(&program, dialect, &[])?;
        let message = self.name.restore(&format!("{}{}", run.stdout.text, run.stderr.text));
        let may_be_its_own_fault = run.has_crashed() && !message.contains(&self.name.shown);
        if may_be_its_own_fault && let Err(complaint) = self.check_itself(&program, dialect) {
            return if older.is_empty() { Err(complaint) } else { self.build_in(older, index) };
        }
        Ok(Build { dialect, program, run, message, checks: None })
    }

    /// Makes the second build in the first of these ways that works, and gives that in words.
    fn sanitize(
        &self,
        dialect: Option<&str>,
        ways: &[(&'static str, Words)],
    ) -> Result<Option<&'static str>, Stop> {
        for (checks, flags) in ways {
            if self.compile(SANITIZED, dialect, flags)?.succeeded() {
                return Ok(Some(checks));
            }
        }
        Ok(None)
    }

    fn compile(&self, program: &str, dialect: Option<&str>, more: Words) -> Result<Run, Stop> {
        let at = self.workspace(program);
        let flags = chain!(self.file.language.flags, &dialect, more).copied().collect_vec();
        self.run(&flags, &at, (self.file.form.build)(&at))
    }

    /// Builds an empty program. A stub can have nothing behind it, and a flag may be unknown.
    fn check_itself(&self, program: &str, dialect: Option<&str>) -> Result<(), Stop> {
        let Language { compiler, extensions, empty_program, .. } = self.file.language;
        let at = self.workspace(program);
        let file = at.path(&format!("{program}.{}", extensions[0]));
        write(file.as_ref(), empty_program)?;
        let run = self.run(dialect.as_slice(), &at, vec![file])?;
        let complaint = run.stderr.text.lines().next().unwrap_or("it builds nothing");
        if run.succeeded() { Ok(()) } else { Err(tools::missing(compiler, complaint)) }
    }

    fn run(&self, flags: &[&str], at: &Workspace, files: Vec<String>) -> Result<Run, Stop> {
        let Language { compiler, plumbing, .. } = self.file.language;
        let mut command = tools::command(compiler, self.scratch);
        plumbing(command.args(flags), at);
        tools::run(compiler, command.args(files))
    }

    pub fn workspace(&self, program: &str) -> Workspace<'_> {
        let text = |path: &Path| path.display().to_string();
        Workspace {
            source: &self.file.source,
            file: text(&self.built),
            folder: text(self.scratch),
            program: text(&self.scratch.join(format!("{program}{EXE_SUFFIX}"))),
        }
    }
}

fn write(file: &Path, text: &str) -> Result<(), Stop> {
    let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(file, text)).map_err(Stop::in_scratch)
}

/// A flag's name: `std` for `-std=c++14` and `--std`, but not for `-stdlib=libc++`.
fn option_of(flag: &str) -> &str {
    flag.split('=').next().unwrap_or(flag).trim_start_matches('-')
}
