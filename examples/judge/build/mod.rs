//! From the user's words to a solution. One word with a known extension is a file, which is built
//! as its site would. Anything else is a command, which is run as it is.

mod compiler;
mod complaint;
mod source_file;
mod tools;
mod windows;

use crate::languages;
use crate::solution::{Origin, Program, Solution};
use crate::spec::{Complaint, Language, Problem, Tool, Words, pattern};
use crate::stop::Stop;
use compiler::{Build, Compiler, SANITIZED};
use itertools::{Itertools, chain};
use object::{Object, ObjectSection, SectionKind};
use source_file::{SourceFile, what_would_work};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

pub fn prepare(
    problem: &'static Problem,
    words: &[OsString],
    scratch: &Path,
) -> Result<Solution, Stop> {
    if let [path] = words
        && let Some(language) = languages::of(path)
    {
        let file = SourceFile::open(problem, language, path).map_err(Stop::Misuse)?;
        let build = |file| build(file, scratch);
        return if problem.limits.runs_on_windows {
            windows::build(file, build)
        } else {
            build(file)
        };
    }
    let advice = format!("it was taken for a command. {}", what_would_work(problem));
    let plain = Program::new(problem, words.to_vec(), scratch, advice);
    Ok(Solution { plain, sanitized: None, origin: None })
}

/// Builds the file, and mends it after each failure for as long as its form can.
fn build(mut file: SourceFile, scratch: &Path) -> Result<Solution, Stop> {
    loop {
        let compiler = Compiler::lay_out(&file, scratch)?;
        let build = compiler.build()?;
        if build.run.succeeded() {
            return assemble(&compiler, &build);
        }
        let (mut mended, message) = (file.source.clone(), &build.message);
        let lines = complaint::lines_mentioned(message, &file);
        (file.form.mend)(&mut mended, &Complaint { message, lines });
        if mended == file.source {
            return Err(complaint::explain(&build, &file));
        }
        file.source = mended;
    }
}

fn assemble(compiler: &Compiler, build: &Build) -> Result<Solution, Stop> {
    let &SourceFile { language, form, ref source, .. } = compiler.file;
    let runner = language.runner.as_ref();
    let mut start = runner.map_or(Ok(Vec::new()), |tool| tools::located(tool, compiler.scratch))?;
    start.extend(language.run_flags.iter().map(|&flag| flag.to_owned()));
    let program = |name| {
        let at = compiler.workspace(name);
        let words = chain(start.clone(), (form.run)(&at)).map(Into::into).collect();
        let advice = runner.map_or(String::new(), tools::advice);
        let mut program = Program::new(form.problem, words, compiler.scratch, advice);
        // As on the site, it finds no `input.txt` beside it, and leaves nothing there.
        program.folder = Some(compiler.scratch.join("work"));
        program.variables = [tools::LOCALE, language.crash.variables].concat();
        program.line_end = source.line_end;
        program.answers = form.has_driver().then(|| at.path("answers").into());
        program
    };
    let mut plain = program(&build.program);
    if form.problem.limits.runs_on_windows {
        let executable = compiler.workspace(&build.program).program;
        plain.least_memory = static_memory(&executable).unwrap_or(0);
    }
    let telling = pattern(language.telling_warnings);
    let own_lines = build.message.lines().filter(|line| line.starts_with(&compiler.name.shown));
    Ok(Solution {
        plain,
        sanitized: build.checks.map(|_| program(SANITIZED)),
        origin: Some(Origin {
            language,
            form,
            source: source.clone(),
            name: compiler.name.clone(),
            how: describe(language, build),
            warnings: own_lines
                .filter(|it| telling.is_match(it))
                .unique()
                .map(Into::into)
                .collect(),
        }),
    })
}

/// The size of an executable's global variables. An interpreted language has no such file.
fn static_memory(executable: &str) -> Option<u64> {
    let bytes = fs::read(executable).ok()?;
    let executable = object::File::parse(&*bytes).ok()?;
    let is_variables = |kind| matches!(kind, SectionKind::Data | SectionKind::UninitializedData);
    Some(executable.sections().filter(|it| is_variables(it.kind())).map(|it| it.size()).sum())
}

fn describe(language: &Language, Build { dialect, checks, .. }: &Build) -> String {
    let Language { compiler, runner, .. } = language;
    let mut built = format!("built with {}", with_flags(compiler, language.flags));
    built.extend(dialect.map(|flag| format!(" {flag}")));
    let run = |runner| format!("run with {}", with_flags(runner, language.run_flags));
    match (runner, checks) {
        (Some(interpreter), _) if interpreter.variable == compiler.variable => run(interpreter),
        (Some(runner), _) => format!("{built}, {}", run(runner)),
        (None, Some(checks)) => format!("{built}, and again with {checks}"),
        (None, None) if language.sanitizers.is_empty() => built,
        (None, None) => {
            format!("{built}; no sanitizers, since this compiler cannot build with them")
        }
    }
}

fn with_flags(tool: &Tool, flags: Words) -> String {
    chain(tool.words_to_build().iter().map(String::as_str), flags.iter().copied()).join(" ")
}
