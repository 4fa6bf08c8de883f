//! The second run, which has Rust's checks on. It changes no verdict.

use crate::build::{Builder, Program, Setup};
use crate::common::process::{self, Bounds, Output, Run};
use crate::common::screen::{Screen, clipped, complain, seconds};
use crate::common::transcript::in_full;
use crate::problem;
use crate::runner::Input;
use itertools::Itertools;
use regex_lite::Regex;
use std::collections::HashSet;
use std::path::Path;

/// The line above all that the run of [`try_at_home`] has to show.
const AT_HOME: &str = "Run again as at home, with your default features and no cfg of a site.";

/// An input on which the program may hide a panic.
pub struct Suspect<'a> {
    pub name: &'a str,
    pub input: Input,
    pub bounds: Bounds,
}

/// Runs each input as the site would, but with Rust's checks on, and tells of each panic once.
pub fn try_with_checks<'a>(
    builder: &Builder,
    screen: Screen,
    suspects: impl Iterator<Item = Suspect<'a>>,
) {
    let mut suspects = suspects.peekable();
    let Some(program) = suspects.peek().and_then(|_| build(builder, Setup::SiteWithChecks)) else {
        return;
    };
    let mut told = HashSet::new();
    for suspect in suspects {
        let finding = run(builder, &program, &suspect).and_then(|run| Finding::of(&run));
        if let Some(finding) =
            finding.filter(|it| *it == Finding::Stopped || told.insert(it.clone()))
        {
            finding.tell(screen, &suspect);
        }
    }
}

/// Runs an input as the user would at home. Shows what it prints that the `first` run did not, and
/// tells of a panic.
pub fn try_at_home(builder: &Builder, screen: Screen, suspect: &Suspect, first: &Run) {
    let program = build(builder, Setup::Home);
    let Some(run) = program.and_then(|program| run(builder, &program, suspect)) else { return };
    let mut prints = Vec::new();
    // A panic only cuts the output short.
    if !first.stdout.text.starts_with(&run.stdout.text) {
        prints.extend(in_full("stdout with Rust's checks on", &run.stdout));
    }
    let stderr = before_a_panic(&run.stderr);
    if before_a_panic(&first.stderr).text != stderr.text {
        prints.extend(in_full("stderr with Rust's checks on", &stderr));
    }
    let finding = Finding::of(&run);
    if !prints.is_empty() || finding.is_some() {
        screen.say(AT_HOME);
    }
    prints.iter().for_each(|line| screen.print(line));
    finding.inspect(|finding| finding.tell(screen, suspect));
}

/// Builds the program for a second run, or complains that it cannot.
fn build(builder: &Builder, setup: Setup) -> Option<Program> {
    if process::is_interrupted() {
        return None;
    }
    let how = if setup == Setup::Home { "as at home" } else { "with Rust's checks on" };
    builder.build(setup).inspect_err(|why| complain(&format!("{how}, {why}"))).ok()
}

fn run(builder: &Builder, program: &Program, suspect: &Suspect) -> Option<Run> {
    // From there, a trace has the short paths that tell the crate's files from all others.
    let mut command = program.command();
    command.current_dir(&builder.root).env("RUST_BACKTRACE", "1");
    suspect.input.feed(&mut command, suspect.bounds).ok()
}

/// What a second run has found.
#[derive(Clone, Hash, PartialEq, Eq)]
enum Finding {
    /// A panic, as its place and its message.
    Panic(String),
    /// The run had to be stopped before any panic.
    Stopped,
}

impl Finding {
    fn of(run: &Run) -> Option<Self> {
        panic_in(&run.stderr.text).map(Self::Panic).or(run.took_too_long().then_some(Self::Stopped))
    }

    fn tell(&self, screen: Screen, Suspect { name, bounds, .. }: &Suspect) {
        let Self::Panic(panic) = self else {
            let wait = seconds(bounds.time);
            return screen
                .say(&format!("With Rust's checks on, {name} has no panic in its first {wait}."));
        };
        screen.say(&format!("With Rust's checks on, {name} panics at"));
        panic.lines().for_each(|line| screen.print(&format!("  {}", clipped(line, 200))));
        if problem::would_wrap(panic) {
            screen.say(
                "The site wraps there. If you mean it to, the fault lies elsewhere, and \
                 `wrapping_*` lets the checks go on.",
            );
        }
    }
}

/// What a program has printed itself, without Rust's report of a panic.
fn before_a_panic(stderr: &Output) -> Output {
    let report = Regex::new(r"(?s)\n?thread '[^\n]* panicked at .*").expect("the pattern is valid");
    Output { text: report.replace(&stderr.text, "").into_owned(), ..*stderr }
}

/// The user's line at which a run has panicked, with the message. A helper's line is followed by
/// the binary's. Only the trace has these if the panic is in `std`, as that of `sum()` is.
fn panic_in(stderr: &str) -> Option<String> {
    let (_, panic) = stderr.split_once("panicked at ")?;
    let (first_place, rest) = panic.split_once(":\n")?;
    let own_line = Regex::new(r"(?:^| at \.[/\\])(src[/\\].+?:\d+)").expect("the pattern is valid");
    let places = own_line.captures_iter(panic).map(|found| found[1].to_owned()).collect_vec();
    let place = places.first().map_or(first_place, String::as_str);
    let caller =
        places.iter().find(|line| Path::new(line).starts_with("src/bin")).filter(|it| *it != place);
    let caller = caller.map_or(String::new(), |caller| format!("\ncalled from {caller}"));
    Some(format!("{place}: {}{caller}", rest.lines().next()?))
}
