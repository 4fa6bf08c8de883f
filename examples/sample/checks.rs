//! The second run, which has Rust's checks on.

use crate::build::Builder;
use crate::common::process::{self, Bounds, Output};
use crate::common::screen::{Screen, clipped, complain, seconds};
use crate::common::transcript::in_full;
use crate::problem;
use crate::runner::Input;
use itertools::Itertools;
use regex_lite::Regex;
use std::collections::HashSet;
use std::path::Path;

/// An input on which the program may hide a panic.
pub struct Suspect<'a> {
    pub name: &'a str,
    pub input: Input,
    pub bounds: Bounds,
    /// The stderr of the first run, if the second run's is to be shown where it differs.
    pub stderr: Option<Output>,
}

/// Runs each input with Rust's checks on, and tells of each panic once. It changes no verdict.
pub fn try_with_checks<'a>(
    builder: &Builder,
    screen: Screen,
    suspects: impl Iterator<Item = Suspect<'a>>,
) {
    let mut suspects = suspects.peekable();
    if suspects.peek().is_none() || process::is_interrupted() {
        return;
    }
    let program = match builder.build_with_checks() {
        Ok(program) => program,
        Err(why) => return complain(&why),
    };
    let mut told = HashSet::new();
    for Suspect { name, input, bounds, stderr } in suspects {
        // From there, a trace has the short paths that tell the crate's files from all others.
        let mut command = program.command();
        command.current_dir(&builder.root).env("RUST_BACKTRACE", "1");
        let Ok(run) = input.feed(&mut command, bounds) else { continue };
        let prints = before_a_panic(&run.stderr);
        if stderr.is_some_and(|first| before_a_panic(&first).text != prints.text) {
            in_full("stderr with Rust's checks on", &prints).iter().for_each(|it| screen.print(it));
        }
        if let Some(panic) = panic_in(&run.stderr.text).filter(|it| told.insert(it.clone())) {
            tell(screen, name, &panic);
        } else if run.took_too_long() {
            let wait = seconds(bounds.time);
            screen.say(&format!("With Rust's checks on, {name} has no panic in its first {wait}."));
        }
    }
}

/// What a program has printed itself, without Rust's report of a panic.
fn before_a_panic(stderr: &Output) -> Output {
    let report = Regex::new(r"(?s)\n?thread '[^\n]* panicked at .*").expect("the pattern is valid");
    Output { text: report.replace(&stderr.text, "").into_owned(), ..*stderr }
}

fn tell(screen: Screen, name: &str, panic: &str) {
    screen.say(&format!("With Rust's checks on, {name} panics at"));
    panic.lines().for_each(|line| screen.print(&format!("  {}", clipped(line, 200))));
    if problem::would_wrap(panic) {
        screen.say(
            "The site wraps there. If you mean it to, the fault lies elsewhere, and \
             `wrapping_*` lets the checks go on.",
        );
    }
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
