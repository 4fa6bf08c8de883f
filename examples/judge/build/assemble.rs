//! From a source file to a program, built as its site would.

use super::account::{describe, telling_warnings};
use super::compiler::Compiler;
use super::dialects::{Build, SANITIZED, build_in_any};
use super::source_file::SourceFile;
use super::tools::{self, LOCALE};
use crate::solution::{Origin, Program, Solution};
use crate::system::Stop;
use itertools::chain;
use std::path::Path;

pub fn assemble(file: SourceFile, scratch: &Path) -> Result<Solution, Stop> {
    let SourceFile { language, form, .. } = file;
    let compiler = Compiler::lay_out(&file, scratch)?;
    let build = build_in_any(&compiler)?;
    let checks = sanitize(&compiler, &build)?;
    let mut runner = Vec::new();
    if let Some(tool) = &language.runner {
        runner = tools::located(tool, scratch)?;
        runner.extend(language.run_flags.iter().map(|&flag| flag.to_owned()));
    }
    Ok(Solution {
        plain: program(&compiler, &runner, &build.program),
        sanitized: checks.map(|_| program(&compiler, &runner, SANITIZED)),
        origin: Some(Origin {
            language,
            form,
            how: describe(language, build.flag, checks),
            warnings: telling_warnings(language, &compiler.name, &build.message),
            name: compiler.name,
            text: file.source.saved,
        }),
    })
}

/// Makes the second build in the first way that works, and gives that in words.
fn sanitize(compiler: &Compiler, build: &Build) -> Result<Option<&'static str>, Stop> {
    for (index, (checks, flags)) in compiler.language.sanitizers.iter().enumerate() {
        let has_built = match build.is_sanitized {
            Some(has_built) if index == 0 => has_built,
            _ => compiler.compile(SANITIZED, build.flag, flags)?.succeeded(),
        };
        if has_built {
            return Ok(Some(checks));
        }
    }
    Ok(None)
}

fn program(compiler: &Compiler, runner: &[String], name: &str) -> Program {
    let at = compiler.workspace(name);
    let words = chain(runner.iter().cloned(), (compiler.form.run)(&at)).map(Into::into).collect();
    let advice = compiler.language.runner.as_ref().map_or(String::new(), tools::advice);
    let mut program = Program::new(compiler.form.problem, words, compiler.scratch, advice);
    // As on the site, it finds no `input.txt` beside it, and leaves nothing there.
    program.folder = Some(compiler.scratch.join("work"));
    program.variables = chain(&[LOCALE], compiler.language.crash.variables).copied().collect();
    program.answers = compiler.form.has_driver().then(|| at.answers.into());
    program
}
