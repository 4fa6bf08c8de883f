//! A site offers several dialects of a language. This finds the one in which a file is written.

use super::compiler::Compiler;
use crate::spec::{Words, pattern};
use crate::system::Stop;
use crate::system::process::Run;
use crate::system::screen::seconds;
use itertools::Itertools;
use std::thread;

/// The name of the sanitized executable.
pub const SANITIZED: &str = "sanitized";

/// One build in a dialect that the compiler knows.
pub struct Build {
    pub flag: Option<&'static str>,
    /// The name of its executable.
    pub program: String,
    pub message: String,
    /// Whether the first set of sanitizers has built too, if that was tried.
    pub is_sanitized: Option<bool>,
    run: Run,
}

/// The usual dialect goes first, beside its sanitized build, and then all the others at once. So a
/// typo takes two builds' time, however many dialects there are.
pub fn build_in_any(compiler: &Compiler) -> Result<Build, Stop> {
    let dialects = dialects(compiler);
    let usual = build_in(compiler, dialects[0], 0);
    let is_settled = usual.as_ref().is_ok_and(|it| it.run.succeeded() || !it.run.has_exited());
    let mut outcomes = vec![usual];
    if !is_settled {
        thread::scope(|scope| {
            let start = |(index, dialect)| scope.spawn(move || build_in(compiler, dialect, index));
            let others = dialects.iter().copied().enumerate().skip(1).map(start).collect_vec();
            outcomes
                .extend(others.into_iter().map(|it| it.join().expect("a build does not panic")));
        });
    }
    let (mut builds, mut complaints): (Vec<_>, Vec<_>) = outcomes.into_iter().partition_result();
    if let Some(first) = builds.iter().position(|build| build.run.succeeded()) {
        return Ok(builds.swap_remove(first));
    }
    // In the wrong dialect, a file has more errors than its own.
    match builds.iter().rev().min_by_key(|build| error_lines(&build.message).len()) {
        Some(likeliest) => {
            Err(Stop::DoesNotCompile(why_it_failed(likeliest, &compiler.name.shown)))
        }
        None => Err(complaints.swap_remove(0)),
    }
}

/// There is one, with no flag, if the user's variable names it, as in `CXX="g++ -std=c++14"`.
fn dialects(compiler: &Compiler) -> &'static [Words] {
    let words = compiler.language.compiler.words();
    let is_chosen = |flag| words.iter().any(|word| option_of(word) == option_of(flag));
    match compiler.form.dialects {
        [[usual, ..], ..] if !is_chosen(usual) => compiler.form.dialects,
        _ => &[&[]],
    }
}

/// `std` for `-std=c++14` and `--std`, but not for `-stdlib=libc++`.
fn option_of(flag: &str) -> &str {
    flag.split('=').next().unwrap_or(flag).trim_start_matches('-')
}

/// The error is the compiler's own complaint, if it knows none of the flags.
fn build_in(compiler: &Compiler, flags: Words, index: usize) -> Result<Build, Stop> {
    let (flag, older) = (flags.first().copied(), flags.get(1..).unwrap_or_default());
    let program = format!("plain{index}");
    let sanitizers = compiler.language.sanitizers.first().filter(|_| index == 0);
    let (run, sanitized) = thread::scope(|scope| {
        let sanitized =
            sanitizers.map(|(_, more)| scope.spawn(|| compiler.compile(SANITIZED, flag, more)));
        let run = compiler.compile(&program, flag, &[]);
        (run, sanitized.map(|it| it.join().expect("a build does not panic")))
    });
    let (run, is_sanitized) = (run?, sanitized.transpose()?.map(|run| run.succeeded()));
    let message = compiler.name.restore(&format!("{}{}", run.stdout.text, run.stderr.text));
    let may_be_the_compilers_fault = run.has_crashed() && !message.contains(&compiler.name.shown);
    if may_be_the_compilers_fault && let Err(complaint) = compiler.check_itself(&program, flag) {
        return if older.is_empty() { Err(complaint) } else { build_in(compiler, older, index) };
    }
    Ok(Build { flag, program, message, is_sanitized, run })
}

fn error_lines(message: &str) -> Vec<usize> {
    let error = pattern(r"[eE]rror(\[\w+\])?: ");
    message.lines().positions(|line| line.contains("rror") && error.is_match(line)).collect()
}

/// The message from its first error on, or from the line of `file` that has led to it.
fn why_it_failed(build: &Build, file: &str) -> String {
    if build.run.took_too_long() {
        return format!("the build was stopped after {}", seconds(build.run.bounds.time));
    }
    if !build.run.has_exited() {
        return "the build was stopped, since it took too much memory".to_owned();
    }
    let lines = build.message.lines().collect_vec();
    let first_error = error_lines(&build.message).first().copied().unwrap_or(0);
    let start = lines.iter().take(first_error + 1).rposition(|line| line.contains(file));
    lines[start.unwrap_or(first_error)..].join("\n")
}
