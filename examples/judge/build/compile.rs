//! From a source file to a program, built as its site would.

use super::account::{describe, telling_warnings};
use super::compiler::Compiler;
use super::source_file::SourceFile;
use super::tools::{self, LOCALE};
use crate::solution::{Origin, Program, Solution};
use crate::system::Stop;
use crate::system::process::Run;
use crate::system::screen::seconds;
use itertools::chain;
use std::path::Path;
use std::thread;

// The names of the two executables.
const PLAIN: &str = "plain";
const SANITIZED: &str = "sanitized";

pub fn build(file: SourceFile, scratch: &Path) -> Result<Solution, Stop> {
    let compiler = Compiler::lay_out(&file, scratch)?;
    let mut messages = Vec::new();
    for dialect in dialects(&compiler) {
        let (plain, is_sanitized) = compile_both(&compiler, dialect)?;
        let message = compiler.name.restore(&format!("{}{}", plain.stdout.text, plain.stderr.text));
        if plain.succeeded() {
            let has_sanitized = is_sanitized || try_other_sanitizers(&compiler, dialect)?;
            return finish(compiler, dialect, has_sanitized, &message);
        }
        if !plain.has_exited() {
            return Err(Stop::DoesNotCompile(why_it_was_stopped(&plain)));
        }
        messages.push(message);
    }
    // A message that does not name the file may only say that the compiler lacks that dialect.
    let about_the_file = messages.iter().position(|it| it.contains(&compiler.name.shown));
    if about_the_file.is_none() {
        compiler.check_the_compiler()?;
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

/// The dialects to try. There is just `None` if the user's variable names one, as in
/// `CXX="g++ -std=c++14"`.
fn dialects(compiler: &Compiler) -> Vec<Option<&'static str>> {
    let words = compiler.language.compiler.words();
    let is_chosen = |flag: &str| {
        let option = flag.split('=').next().unwrap_or(flag);
        words.iter().any(|word| word.starts_with(option))
    };
    match compiler.form.dialects {
        [first, ..] if !is_chosen(first) => {
            compiler.form.dialects.iter().copied().map(Some).collect()
        }
        _ => vec![None],
    }
}

/// The plain build, and whether the sanitized one beside it succeeded.
fn compile_both(compiler: &Compiler, dialect: Option<&str>) -> Result<(Run, bool), Stop> {
    let compile_sanitized = || match compiler.language.sanitizers.first() {
        Some(flags) => compiler.compile(SANITIZED, dialect, flags).map(|run| run.succeeded()),
        None => Ok(false),
    };
    thread::scope(|scope| {
        let sanitized = scope.spawn(compile_sanitized);
        let plain = compiler.compile(PLAIN, dialect, &[])?;
        Ok((plain, sanitized.join().expect("a build does not panic")?))
    })
}

fn try_other_sanitizers(compiler: &Compiler, dialect: Option<&str>) -> Result<bool, Stop> {
    for flags in compiler.language.sanitizers.iter().skip(1) {
        if compiler.compile(SANITIZED, dialect, flags)?.succeeded() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn finish(
    compiler: Compiler,
    dialect: Option<&str>,
    has_sanitized: bool,
    message: &str,
) -> Result<Solution, Stop> {
    let mut runner = Vec::new();
    if let Some(tool) = &compiler.language.runner {
        runner = tools::located(tool, compiler.scratch)?;
        runner.extend(compiler.language.run_flags.iter().map(|&flag| flag.to_owned()));
    }
    Ok(Solution {
        plain: program(&compiler, &runner, PLAIN),
        sanitized: has_sanitized.then(|| program(&compiler, &runner, SANITIZED)),
        origin: Some(Origin {
            language: compiler.language,
            form: compiler.form,
            how: describe(compiler.language, dialect, has_sanitized),
            warnings: telling_warnings(compiler.language, &compiler.name, message),
            name: compiler.name,
            text: compiler.source.saved.clone(),
        }),
    })
}

fn program(compiler: &Compiler, runner: &[String], name: &str) -> Program {
    let at = compiler.workspace(name);
    let words = chain(runner.iter().cloned(), (compiler.form.run)(&at)).map(Into::into).collect();
    Program {
        // As on the site, it finds no `input.txt` beside it, and leaves nothing there.
        folder: Some(compiler.scratch.join("work")),
        variables: chain(&[LOCALE], compiler.language.crash.variables).copied().collect(),
        answers: compiler.form.has_driver().then(|| at.answers.into()),
        ..Program::new(compiler.form.problem, words, compiler.scratch)
    }
}
