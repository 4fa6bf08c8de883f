//! The second run, which has Rust's checks on.

use crate::build::Builder;
use crate::common::process::{self, Bounds};
use crate::common::screen::{Screen, clipped, complain, seconds};
use crate::problem;
use crate::runner::{BOUNDS, Input};
use regex_lite::Regex;
use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

/// For the build and a run that had to be stopped. An overflow that causes a loop comes early.
const SHORT_WAIT_SECONDS: u64 = 3;

/// An input on which the program may hide a panic.
pub struct Suspect<'a> {
    pub name: &'a str,
    pub input: Input,
    pub was_stopped: bool,
}

/// Tells of each panic once, with its line. It changes no verdict.
pub fn try_with_checks<'a>(
    builder: &Builder,
    root: &Path,
    screen: Screen,
    suspects: impl Iterator<Item = Suspect<'a>>,
) {
    let mut suspects = suspects.peekable();
    if suspects.peek().is_none() || process::is_interrupted() {
        return;
    }
    let start = Instant::now();
    let program = match builder.build_with_checks() {
        Ok(program) => program,
        Err(why) => return complain(&why),
    };
    let seconds_left = SHORT_WAIT_SECONDS.saturating_sub(start.elapsed().as_secs()).max(1);
    let short = Bounds { time: Duration::from_secs(seconds_left), ..BOUNDS };
    let mut told = HashSet::new();
    for Suspect { name, input, was_stopped } in suspects {
        let bounds = if was_stopped { short } else { BOUNDS };
        // From there, a trace has the short paths that tell the crate's files from all others.
        let mut command = program.command();
        command.current_dir(root).env("RUST_BACKTRACE", "1");
        let Ok(run) = input.feed(&mut command, bounds) else { continue };
        if let Some(panic) = panic_in(&run.stderr.text).filter(|it| told.insert(it.clone())) {
            tell(screen, name, &panic);
        } else if run.took_too_long() {
            let wait = seconds(bounds.time);
            screen.say(&format!("With Rust's checks on, {name} has no panic in its first {wait}."));
        }
    }
}

fn tell(screen: Screen, name: &str, panic: &str) {
    screen.say(&format!("With Rust's checks on, {name} panics at"));
    screen.print(&format!("  {}", clipped(panic, 200)));
    if problem::would_wrap(panic) {
        screen.say(
            "The site wraps there. If you mean it to, the fault lies elsewhere, and \
             `wrapping_*` lets the checks go on.",
        );
    }
}

/// The place and the message of a panic. That of `sum()` has the user's line only in its trace.
fn panic_in(stderr: &str) -> Option<String> {
    let (_, panic) = stderr.split_once("panicked at ")?;
    let (first_place, rest) = panic.split_once(":\n")?;
    let own_line = Regex::new(r"(?:^| at \.[/\\])(src[/\\].+?:\d+)").expect("the pattern is valid");
    let place = own_line.captures(panic).map_or(first_place.into(), |found| found[1].to_owned());
    Some(format!("{place}: {}", rest.lines().next()?))
}
