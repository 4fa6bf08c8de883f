//! From a failed attempt to the smallest one, and all that can be found out about that.

mod bisect;
mod clues;

pub use clues::Clue;

use crate::solution::{Attempt, Cause, Program};
use crate::stop::Stop;
use crate::trial::Trial;
use clues::{clue, trace};
use itertools::chain;
use std::time::Duration;

pub struct Finding {
    /// The plain build on the smallest input. It is right if only the sanitized one fails.
    pub plain: Attempt,
    /// Whether `plain` has fewer cases than the attempt that failed first.
    pub is_narrowed: bool,
    pub sanitized: Option<Attempt>,
    pub cause: Option<Cause>,
    pub clue: Option<Clue>,
}

pub fn investigate(trial: &Trial, failure: Attempt) -> Result<Finding, Stop> {
    let (solution, count) = (&trial.solution, failure.cases.len());
    let shows_a_fault = |attempt: &Attempt| solution.shows_a_fault(attempt);
    let (plain, traced) = match &solution.sanitized {
        Some(sanitized) if failure.is_sanitized => {
            let smaller = narrow(sanitized, &failure, failure.run.bounds.time, shows_a_fault)?;
            let smallest = smaller.unwrap_or(failure);
            let plain = trial.attempt(&smallest.cases)?;
            // A fault may not recur in the run that is traced.
            let traced = trace(trial, &plain)?.filter(shows_a_fault).or(Some(smallest));
            (plain, traced)
        }
        _ => {
            let plain = narrow_plain(trial, &failure)?.unwrap_or(failure);
            let traced = trace(trial, &plain)?;
            (plain, traced)
        }
    };
    let cause = chain(&traced, [&plain]).find_map(|attempt| solution.cause(attempt));
    Ok(Finding {
        is_narrowed: plain.cases.len() < count,
        sanitized: traced.filter(|_| solution.sanitized.is_some()),
        clue: clue(trial, &plain, cause.as_ref())?,
        cause,
        plain,
    })
}

/// A failure of `program` on fewer cases, if there is one. Each run is stopped after `time`.
fn narrow(
    program: &Program,
    failure: &Attempt,
    time: Duration,
    fails: impl Fn(&Attempt) -> bool,
) -> Result<Option<Attempt>, Stop> {
    let suspect = failure.has_a_verdict_for_each_case().then(|| failure.first_wrong());
    bisect::narrow(&failure.cases, suspect, |cases| {
        Ok(Some(program.attempt(cases, time)?).filter(&fails))
    })
}

fn narrow_plain(trial: &Trial, failure: &Attempt) -> Result<Option<Attempt>, Stop> {
    let (plain, fails) = (&trial.solution.plain, |attempt: &Attempt| !attempt.is_right());
    if !failure.run.took_too_long() {
        return narrow(plain, failure, trial.patience(), fails);
    }
    // Waiting out a slow run at each step would take minutes. So each gets little more than the
    // runs that passed, and only the last suspects get to be clearly over the limit.
    let slowest = trial.slowest.as_ref().map_or(Duration::ZERO, |it| it.run.time);
    let haste = (4 * slowest).clamp(Duration::from_millis(400), Duration::from_secs(1));
    let narrowed = narrow(plain, failure, haste, fails)?.map(|it| it.cases);
    let likeliest =
        (failure.cases.len() > 1).then(|| vec![failure.cases[failure.suspect()].clone()]);
    for cases in chain(narrowed, likeliest) {
        let attempt = plain.attempt(&cases, trial.patience().min(2 * trial.limits.time))?;
        if fails(&attempt) {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}
