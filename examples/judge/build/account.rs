//! What a report can say about a build.

use crate::solution::FileName;
use crate::spec::{Language, Tool, Words};
use itertools::{Itertools, chain};

pub fn describe(language: &Language, dialect: Option<&str>, checks: Option<&str>) -> String {
    let Language { compiler, runner, .. } = language;
    let mut built = format!("built with {}", with_flags(compiler, language.flags));
    built.extend(dialect.map(|flag| format!(" {flag}")));
    let run = |runner| format!("run with {}", with_flags(runner, language.run_flags));
    match runner {
        Some(interpreter) if interpreter.variable == compiler.variable => run(interpreter),
        Some(runner) => format!("{built}, {}", run(runner)),
        None if language.sanitizers.is_empty() => built,
        None => match checks {
            Some(checks) => format!("{built}, and again with {checks}"),
            None => format!("{built}; no sanitizers, since this compiler cannot build with them"),
        },
    }
}

fn with_flags(tool: &Tool, flags: Words) -> String {
    chain(tool.words_to_build().iter().map(String::as_str), flags.iter().copied()).join(" ")
}

/// The lines of the compiler's `message` that warn of something that may explain a failure.
pub fn telling_warnings(language: &Language, file: &FileName, message: &str) -> Vec<String> {
    let lines = (language.telling_warnings)(message).into_iter();
    let warnings = lines.filter(|line| line.starts_with(&file.shown));
    warnings.unique().map(str::to_owned).collect()
}
