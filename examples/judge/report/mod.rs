//! The wording of a failure, of a run over a limit, and of a pass.

mod replay;

pub use replay::save;

use crate::narrow::{Diagnosis, Finding};
use crate::run::Trial;
use crate::solution::Attempt;
use crate::spec::{Case, Limits};
use crate::system::process::{self, End, MOST_OUTPUT};
use crate::system::screen::{megabytes, say, say_indented, seconds};
use itertools::Itertools;

const LUCK: &str = "The plain build answers it rightly, and a site may let this pass by luck.";

pub struct Report<'a> {
    pub trial: &'a Trial,
    /// Whether the user has asked for the method.
    pub explains: bool,
}

impl Report<'_> {
    pub fn failure(&self, failure: &Finding) {
        let plain = &failure.plain;
        say(&format!("{} on this input:", self.fault(failure)));
        self.show_input(&plain.cases);
        match (&failure.sanitized, plain.is_right()) {
            (Some(sanitized), true) if sanitized.run.succeeded() => {
                report_answers(sanitized, None, self.explains);
                say("That build fills unset variables with a pattern. Is one never set?");
                say(LUCK);
            }
            (_, true) => say(LUCK),
            _ => report_answers(plain, failure.diagnosis.as_ref(), self.explains),
        }
        self.report_cause(failure);
        self.report_warnings();
        let stderr = self.trial.solution.own_stderr(plain).text;
        if !stderr.trim().is_empty() {
            let is_cut = plain.run.stderr.lost.bytes > 0;
            say(if is_cut { "the end of its long stderr:" } else { "the end of its stderr:" });
            say_indented(&stderr.trim_end().lines().tail(10).join("\n"), 10);
        }
    }

    /// Says which limits were passed, if any, and gives the input that shows the first of them.
    pub fn limits(&self, answers: &str) -> Option<&[Case]> {
        let limit = self.trial.limits.time;
        let too_slow = self.trial.slowest.as_ref().filter(|peak| peak.used > limit).map(|peak| {
            let (used, limit) = (seconds(peak.used), seconds(limit));
            (format!("too slow ({used} of CPU time; the limit is {limit})"), &peak.cases)
        });
        let memory = self.trial.largest.as_ref().zip(self.trial.memory_limit());
        let too_large = memory.filter(|(peak, limit)| peak.used > *limit).map(|(peak, limit)| {
            let (used, limit) = (megabytes(peak.used), megabytes(limit));
            (format!("too much memory ({used}; the limit is {limit})"), &peak.cases)
        });
        // Filling memory takes time, so memory is the likelier cause of both.
        let mut faults = too_large.into_iter().chain(too_slow);
        let (fault, cases) = faults.next()?;
        say(&format!("{answers}, but:"));
        say(&format!("{fault} on this input:"));
        self.show_input(cases);
        faults.for_each(|(fault, _)| say(&format!("and {fault} in its slowest run")));
        self.report_warnings();
        Some(cases)
    }

    pub fn pass(&self) {
        let time = self.trial.slowest.as_ref().map_or(0, |peak| peak.used.as_millis());
        let memory = megabytes(self.trial.largest.as_ref().map_or(0, |peak| peak.used));
        let memory_limit = match (self.trial.limits.memory, self.trial.memory_limit()) {
            (None, _) => "the site publishes no limit".to_owned(),
            (Some(limit), None) => format!("limit {} of heap", megabytes(limit)),
            (Some(limit), Some(_)) => format!("limit {}", megabytes(limit)),
        };
        say(&format!(
            "all {} cases passed; the slowest run took {time} ms of CPU time (limit {}), \
             the largest {memory} ({memory_limit})",
            self.trial.passed,
            seconds(self.trial.limits.time),
        ));
    }

    fn fault(&self, Finding { plain, sanitized, .. }: &Finding) -> String {
        let (stopped, limit) = (seconds(plain.run.bounds.time), seconds(self.trial.limits.time));
        let mut signs =
            self.trial.solution.languages().iter().filter_map(|it| it.crash.heap_is_full);
        let answers_otherwise = sanitized.as_ref().is_some_and(|it| it.run.succeeded());
        match plain.run.end {
            _ if plain.is_right() && answers_otherwise => {
                "wrong answer from the sanitized build".into()
            }
            _ if plain.is_right() => "undefined behaviour".to_owned(),
            _ if signs.any(|sign| plain.run.stderr.text.contains(sign)) => {
                "too much memory (its heap is full)".to_owned()
            }
            End::Exited(status) if status.success() => "wrong answer".to_owned(),
            End::Exited(status) => format!("crashed ({status})"),
            End::OutOfTime if self.trial.holds_too_much(&plain.run) => {
                self.stopped_at(plain.run.memory)
            }
            End::OutOfTime => format!("too slow (stopped after {stopped}; the limit is {limit})"),
            End::Asleep => format!("too slow (stopped after {stopped} of sleep or waiting)"),
            End::OutOfMemory => self.stopped_at(plain.run.bounds.memory),
            End::EndlessOutput => {
                format!(
                    "wrong answer (endless output, stopped at {})",
                    megabytes(MOST_OUTPUT as u64)
                )
            }
        }
    }

    fn stopped_at(&self, memory: u64) -> String {
        let limit = self.trial.limits.memory.map(|it| format!("; the limit is {}", megabytes(it)));
        format!("too much memory (stopped at {}{})", megabytes(memory), limit.unwrap_or_default())
    }

    fn show_input(&self, cases: &[Case]) {
        say_indented(&self.trial.solution.plain.problem.input(cases), 15);
    }

    fn report_cause(&self, failure: &Finding) {
        let Some(cause) = &failure.cause else { return };
        let finder = if failure.sanitized.is_some() { " (from the sanitized build)" } else { "" };
        say(&format!("cause:    {}{finder}", cause.what));
        let Some((file, line)) = &cause.place else { return };
        say(&format!("at:       {file}:{line}"));
        let text = self.trial.solution.origin.as_ref().map_or("", |origin| &origin.text);
        if let Some(code) = text.lines().nth(line.saturating_sub(1)) {
            say(&format!("  {}", code.trim()));
        }
    }

    fn report_warnings(&self) {
        if let Some(origin) =
            self.trial.solution.origin.as_ref().filter(|it| !it.warnings.is_empty())
        {
            say("the compiler warned:");
            say_indented(&origin.warnings.join("\n"), 6);
        }
    }
}

fn report_answers(attempt: &Attempt, diagnosis: Option<&Diagnosis>, explains: bool) {
    let (count, at) = (attempt.cases.len(), attempt.first_wrong());
    match diagnosis {
        Some(Diagnosis::NoLineEnds) => {
            say(&format!("got:      {}", attempt.got_from(0)));
            say(&format!("expected: {}", attempt.expected().take(10).join(" ")));
            say("The answers are right, but each needs a line end after it.");
            return;
        }
        Some(Diagnosis::StateCarriesOver) => {
            say("Case 2 is right alone and wrong after case 1, so state must carry over.");
        }
        Some(Diagnosis::PassesAlone(index)) => {
            let bytes = attempt.problem.input(&attempt.cases).len();
            say(&format!(
                "Case {} passes alone. These {count} cases have {bytes} bytes.",
                index + 1
            ));
        }
        None => {}
    }
    if count > 1 {
        say(&format!("for case {} of {count}:", at + 1));
    }
    say(&format!("got:      {}", attempt.got_from(at)));
    say(&format!("expected: {}", attempt.problem.verdict(&attempt.cases[at])));
    if explains {
        say_indented(&attempt.problem.explanation(&attempt.cases[at]).join("\n"), 30);
    } else {
        say_indented(&attempt.problem.witness(&attempt.cases[at]).unwrap_or_default(), 1);
        say("--explain tells why, and gives the method away.");
    }
}

/// What this system cannot do as the site does.
pub fn shortfalls(limits: &Limits, stack: Option<u64>) -> Vec<String> {
    let mut lines = Vec::new();
    if !process::CAN_WATCH {
        lines.push(
            "on this system time and memory are known only after a run, so the wall clock stops a \
             slow one, and nothing stops one that grows"
                .to_owned(),
        );
    }
    match (limits.stack, stack) {
        (Some(wanted), Some(given)) if given < wanted => lines.push(format!(
            "this system allows {} of stack, where the site gives {}",
            megabytes(given),
            megabytes(wanted)
        )),
        (Some(_), None) => {
            lines.push("on this system a command does not get the site's stack".into())
        }
        _ => {}
    }
    lines
}
