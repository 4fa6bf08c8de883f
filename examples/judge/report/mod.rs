//! The wording of a failure, of a run over a limit, and of a pass.

mod evidence;
mod faults;
mod printed;
mod replay;

use crate::arguments::Arguments;
use crate::common::process;
use crate::common::screen::{indented, megabytes, print, say, seconds, wrapped};
use crate::narrow::{Clue, Finding};
use crate::solution::Attempt;
use crate::spec::{Limits, pattern};
use crate::trial::{Transcript, Trial};

/// The most rows shown of a compiler's message.
const MOST_ROWS: usize = 18;

const MOST_WARNINGS: usize = 2;

pub struct Report<'a> {
    pub trial: &'a Trial,
    pub arguments: &'a Arguments,
}

impl Report<'_> {
    pub fn failure(&self, finding: &Finding) {
        let Finding { plain, sanitized, clue, is_narrowed, .. } = finding;
        let (solution, explains) = (&self.trial.solution, self.arguments.explain);
        let (fault, cause) = (faults::of(self.trial, finding), evidence::cause(finding, solution));
        if *clue == Some(Clue::FailsAsItLoads) {
            let headline = format!("{fault} as it loads, whatever the input:");
            return self.show([vec![headline], cause].concat(), plain, *is_narrowed);
        }
        let mut lines = [vec![format!("{fault} on this input:")], evidence::input(plain)].concat();
        if !plain.is_right() {
            lines.extend(evidence::answers(plain, *clue, explains));
        } else if let Some(sanitized) = sanitized.as_ref().filter(|it| it.run.succeeded()) {
            lines.extend(evidence::answers(sanitized, None, explains));
            lines.push("That build fills unset variables with a pattern. Is one never set?".into());
        }
        let by_luck = "The plain build answers it rightly, and a site may let this pass by luck.";
        lines.extend(plain.is_right().then(|| by_luck.to_owned()));
        self.show([lines, cause].concat(), plain, *is_narrowed);
        replay::offer(&plain.cases, self.arguments, solution);
    }

    /// Prints the report on a trial that has exceeded a limit.
    pub fn limits(&self) {
        let faults = faults::over_limits(self.trial);
        let ((fault, attempt), others) = faults.split_first().expect("a limit was exceeded");
        let so_far = if self.trial.has_given_up() { " so far" } else { "" };
        let mut lines =
            vec![format!("Every answer{so_far} is right, but:"), format!("{fault} on this input:")];
        lines.extend(evidence::input(attempt));
        lines.extend(others.iter().map(|(fault, _)| format!("and {fault} in its slowest run")));
        self.show(lines, attempt, false);
        replay::offer(&attempt.cases, self.arguments, &self.trial.solution);
    }

    pub fn pass(&self) {
        let time = self.trial.slowest.as_ref().map_or(0, |it| it.run.time.as_millis());
        let memory = megabytes(self.trial.largest.as_ref().map_or(0, |it| it.run.memory));
        let memory_limit = match (self.trial.limits.memory, self.trial.memory_limit()) {
            (None, _) => "the site publishes no limit".to_owned(),
            (Some(limit), None) => format!("limit {} of heap", megabytes(limit)),
            (Some(limit), Some(_)) => format!("limit {}", megabytes(limit)),
        };
        let (passed, limit) = (self.trial.passed, seconds(self.trial.limits.time));
        let cases = if passed == 1 { "1 case".to_owned() } else { format!("all {passed} cases") };
        say(&format!(
            "{cases} passed; the slowest run took {time} ms of CPU time (limit {limit}),"
        ));
        say(&format!("the largest {memory} ({memory_limit})"));
        let origin = self.trial.solution.origin.as_ref();
        if let Some(origin) = origin.filter(|it| !it.source.chores.is_empty()) {
            say("The site forgives less than this judge. Before you submit:");
            for (line, chore) in &origin.source.chores {
                print(&indented(&format!("line {line}: {chore}")));
            }
        }
    }

    /// Adds what every failure ends with, and prints it all.
    fn show(&self, mut lines: Vec<String>, attempt: &Attempt, is_narrowed: bool) {
        let solution = &self.trial.solution;
        lines.extend(evidence::circumstances(attempt, self.trial));
        if let Some(origin) = solution.origin.as_ref().filter(|it| !it.warnings.is_empty()) {
            lines.push("the compiler warned:".to_owned());
            let warnings = origin.warnings.iter().take(MOST_WARNINGS);
            lines.extend(warnings.flat_map(|warning| wrapped("  ", warning)));
        }
        let is_in_the_transcript = !self.arguments.inputs.is_empty() && !is_narrowed;
        if !is_in_the_transcript {
            lines.extend(printed::in_brief(attempt, solution));
        }
        lines.iter().for_each(|line| say(line));
    }
}

pub fn transcript(transcript: &Transcript) {
    printed::in_full(transcript).iter().for_each(|line| print(line));
}

/// Prints the start of the compiler's message, and any advice.
pub fn does_not_compile(message: &str, advice: Option<String>) {
    // Quoted code is indented and has no place in it. It lines up with its marks only if clipped.
    let is_prose = pattern(r"^\S|:\d|, line \d");
    let mut lines = vec!["does not compile:".to_owned()];
    let mut rest = message.lines().peekable();
    while let Some(line) = rest.next_if(|_| lines.len() < MOST_ROWS) {
        let rows = is_prose.is_match(line).then(|| wrapped("  ", line));
        lines.extend(rows.unwrap_or_else(|| vec![indented(line)]));
    }
    lines.extend(rest.next().map(|_| "  ... and more".to_owned()));
    lines.extend(advice);
    lines.iter().for_each(|line| say(line));
}

/// What this system cannot do as the site does.
pub fn shortfalls(limits: &Limits, stack: Option<u64>) -> impl Iterator<Item = String> {
    let cannot_watch = "on this system time and memory are known only after a run, so the wall clock \
                    stops a slow one, and nothing stops one that grows";
    let stack = limits.stack.filter(|&wanted| stack < Some(wanted)).map(|wanted| match stack {
        Some(given) => format!(
            "this system allows {} of stack, not the site's {}",
            megabytes(given),
            megabytes(wanted)
        ),
        None => "on this system a command does not get the site's stack".to_owned(),
    });
    (!process::CAN_WATCH).then(|| cannot_watch.to_owned()).into_iter().chain(stack)
}
