//! The command line.

use crate::common::screen::{quote_name, shell_word};
use crate::languages::{self, LANGUAGES};
use crate::problems::PROBLEMS;
use crate::spec::{Language, Problem};
use crate::stop::Stop;
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};
use itertools::Itertools;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// Finds a small case on which a solution fails. It runs your code with no sandbox.
#[derive(Parser)]
#[command(name = "judge", override_usage = usage(), after_help = table(), next_line_help = true)]
pub struct Arguments {
    /// One of the problems below
    #[arg(value_parser = problem)]
    pub problem: &'static Problem,

    /// A file in the site's form, or a command that reads the input on stdin
    pub solution: Vec<OsString>,

    /// Tell why an expected answer is right. This gives the method away
    #[arg(long)]
    pub explain: bool,

    /// Run just this input (`-` is stdin), and show its prints. Repeatable
    #[arg(long = "input", value_name = "FILE")]
    pub inputs: Vec<PathBuf>,

    /// The CPU time that a run may take, in place of the site's
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

impl Arguments {
    pub fn read() -> Result<Self, Stop> {
        let mut arguments = Self::parse_with(true)?;
        // All that follows a command's first word is its own, but what follows a file is not.
        if arguments.solution.first().and_then(|first| languages::of(first)).is_some() {
            arguments = Self::parse_with(false)?;
        }
        match (&arguments.solution[..], arguments.inputs.last()) {
            ([], Some(input)) => Err(misuse(&format!(
                "--input needs a FILE of its own, or the solution is missing after {}",
                quote_name(input)
            ))),
            ([], None) => Err(misuse("the solution is missing")),
            ([file, stray, ..], _) if languages::of(file).is_some() => {
                Err(misuse(&format!("unexpected {} after a source file", quote_name(stray))))
            }
            _ => Ok(arguments),
        }
    }

    fn parse_with(takes_the_rest: bool) -> Result<Self, Stop> {
        let parser = Self::command().mut_arg("solution", |it| it.trailing_var_arg(takes_the_rest));
        parser.try_get_matches().and_then(|it| Self::from_arg_matches(&it)).map_err(|error| {
            let message = error.to_string();
            match error.kind() {
                ErrorKind::DisplayHelp => Stop::Help(message),
                ErrorKind::MissingRequiredArgument => misuse("the problem is missing"),
                _ => misuse(message.lines().next().unwrap_or("").trim_start_matches("error: ")),
            }
        })
    }
}

fn misuse(cause: &str) -> Stop {
    Stop::Misuse(format!("{cause:.160}; usage: {}", usage()))
}

fn problem(name: &str) -> Result<&'static Problem, &'static str> {
    PROBLEMS.into_iter().find(|problem| problem.binary.name == name).ok_or("no such problem")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, such as 2.5")
}

fn usage() -> String {
    let problems = PROBLEMS.iter().map(|problem| problem.binary.name).join("|");
    format!("{} {problems} [OPTIONS] FILE|COMMAND...", judge_command())
}

fn table() -> String {
    let line = |problem, shape, languages: &str| format!("{problem:9}{shape:31}{languages}\n");
    let mut table = line("Problem", "The site's form", "Languages");
    for problem in PROBLEMS {
        let shape = |language: &Language| Some((language.form(problem)?.shape, language.name));
        let by_shape = LANGUAGES.iter().filter_map(shape).into_group_map();
        for (shape, names) in by_shape.iter().sorted_by_key(|(_, names)| names.len()).rev() {
            table += &line(problem.binary.name, shape, &names.join(", "));
        }
    }
    let variables = LANGUAGES.iter().flat_map(Language::tools).map(|tool| tool.variable).join(", ");
    format!(
        "{table}\nThese choose the tools, and may hold flags:\n  {variables}.\n\
         The exit status is 0 for a pass, 1 for a failure and 2 for misuse."
    )
}

/// How the user starts the judge.
pub fn judge_command() -> String {
    let typed = env::args_os().next().unwrap_or_default();
    let is_run_by_cargo = env::var("CARGO_PKG_NAME").is_ok_and(|it| it == env!("CARGO_PKG_NAME"));
    if is_run_by_cargo { "cargo judge".to_owned() } else { shell_word(&typed.to_string_lossy()) }
}
