//! The name of a failure, with which a report opens.

use crate::common::process::{End, MOST_OUTPUT};
use crate::common::screen::{crashed, megabytes, seconds};
use crate::narrow::Finding;
use crate::solution::Attempt;
use crate::trial::Trial;

/// Each limit that was exceeded, with the run that shows it. Filling memory takes time, so memory
/// is the likelier cause of both, and comes first.
pub fn over_limits(trial: &Trial) -> Vec<(String, &Attempt)> {
    let mut faults = Vec::new();
    if let Some((largest, limit)) = trial.largest.as_ref().zip(trial.memory_limit())
        && largest.run.memory > limit
    {
        let (used, limit) = (megabytes(largest.run.memory), megabytes(limit));
        faults.push((format!("too much memory ({used}; the limit is {limit})"), largest));
    }
    if let Some(slowest) =
        trial.slowest.as_ref().filter(|attempt| attempt.run.time > trial.limits.time)
    {
        let (used, limit) = (seconds(slowest.run.time), seconds(trial.limits.time));
        faults.push((format!("too slow ({used} of CPU time; the limit is {limit})"), slowest));
    }
    faults
}

pub fn of(trial: &Trial, Finding { plain, sanitized, .. }: &Finding) -> String {
    let (stopped, limit) = (seconds(plain.run.bounds.time), seconds(trial.limits.time));
    let answers_otherwise = sanitized.as_ref().is_some_and(|it| it.run.succeeded());
    match plain.run.end {
        _ if plain.is_right() && answers_otherwise => {
            "wrong answer from the sanitized build".into()
        }
        _ if plain.is_right() => "undefined behaviour".to_owned(),
        _ if trial.solution.has_a_full_heap(plain) => {
            "too much memory (its heap is full)".to_owned()
        }
        End::Exited(status) if status.success() => "wrong answer".to_owned(),
        End::Exited(status) => crashed(status),
        End::OutOfTime if trial.holds_too_much(&plain.run) => stopped_at(trial, plain.run.memory),
        End::OutOfTime => format!("too slow (stopped after {stopped}; the limit is {limit})"),
        End::Asleep => format!("too slow (stopped after {stopped} of sleep or waiting)"),
        End::OutOfMemory => stopped_at(trial, plain.run.bounds.memory),
        End::EndlessOutput => {
            format!("wrong answer (endless output, stopped at {})", megabytes(MOST_OUTPUT as u64))
        }
    }
}

fn stopped_at(trial: &Trial, memory: u64) -> String {
    let limit = trial.limits.memory.map(|it| format!("; the limit is {}", megabytes(it)));
    format!("too much memory (stopped at {}{})", megabytes(memory), limit.unwrap_or_default())
}
