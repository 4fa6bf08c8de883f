//! The command line.

use crate::languages::{self, LANGUAGES};
use crate::problems::PROBLEMS;
use crate::spec::{Language, Problem};
use crate::system::Stop;
use crate::system::screen::quoted;
use clap::Parser;
use clap::error::ErrorKind;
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
    #[arg(required = true, trailing_var_arg = true)]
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
        let mut words = env::args_os().collect_vec();
        let arguments = Self::from_words(&words)?;
        let [first, _, ..] = &arguments.solution[..] else { return Ok(arguments) };
        if languages::of(first).is_none() {
            return Ok(arguments);
        }
        // What follows a source file is the judge's, so it is read again in front of the file.
        let at = words.len() - arguments.solution.len();
        words[at..].rotate_left(1);
        let arguments = Self::from_words(&words)?;
        match &arguments.solution[..] {
            [stray, _, ..] => {
                Err(Stop::Misuse(format!("unexpected {stray:?} after a source file")))
            }
            _ => Ok(arguments),
        }
    }

    fn from_words(words: &[OsString]) -> Result<Self, Stop> {
        Self::try_parse_from(words).map_err(|error| {
            if error.kind() == ErrorKind::DisplayHelp {
                return Stop::Help(error.to_string());
            }
            let message = error.to_string();
            let cause =
                message.lines().take_while(|line| !line.is_empty()).map(str::trim).join(" ");
            Stop::Misuse(format!(
                "{:.120}; usage: {}",
                cause.trim_start_matches("error: "),
                usage()
            ))
        })
    }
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

/// In a checkout this program is `target/debug/examples/judge`. An installed one has no target.
pub fn target_folder() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let examples = program.parent().filter(|folder| folder.ends_with("examples"))?;
    Some(examples.ancestors().nth(2)?.to_owned())
}

/// How the user starts the judge.
pub fn judge_command() -> String {
    let typed = env::args_os().next().unwrap_or_default();
    let is_run_by_cargo = target_folder().is_some() && env::var_os("CARGO").is_some();
    if is_run_by_cargo { "cargo judge".to_owned() } else { quoted(&typed.to_string_lossy()) }
}
