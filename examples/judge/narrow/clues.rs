//! Further attempts that tell why the smallest one fails.

use crate::solution::{Attempt, Cause, Solution};
use crate::stop::Stop;
use crate::trial::{SANITIZER_SLOWDOWN, Trial};
use itertools::Itertools;
use std::mem::replace;
use std::time::Duration;

/// How often a clue is checked. A program whose answers vary could pass one check by chance.
const CHECKS: usize = 3;

/// A reason, which has been checked, why the cases themselves are not to blame.
#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    /// The solution is right if the lines of its input end in `\n` alone.
    CarriageReturns,
    /// The solution crashes in the same way with no case at all.
    FailsAsItLoads,
    /// The answers are right, with nothing between them.
    NoLineEnds,
    /// Of two cases, the second is wrong only after the first.
    StateCarriesOver,
    /// The suspect is right when it is alone. All the cases have this many bytes.
    PassesAlone(usize),
    /// The run was stopped for its time, and the suspect is quick when it is alone.
    SlowInSum,
}

pub fn clue(trial: &Trial, failure: &Attempt, cause: Option<&Cause>) -> Result<Option<Clue>, Stop> {
    if failure.is_right() {
        return Ok(None);
    }
    if needs_plain_line_ends(trial, failure)? {
        return Ok(Some(Clue::CarriageReturns));
    }
    if let Some(cause) = cause
        && fails_as_it_loads(trial, failure, cause)?
    {
        return Ok(Some(Clue::FailsAsItLoads));
    }
    let Attempt { cases, run, .. } = failure;
    let suspect = failure.suspect();
    let passes_alone = || trial.attempt(&cases[suspect..=suspect]).map(|it| it.is_right());
    if cases.len() == 1 || !run.has_exited() {
        let is_slow_in_sum = cases.len() > 1 && run.took_too_long() && passes_alone()?;
        return Ok(is_slow_in_sum.then_some(Clue::SlowInSum));
    }
    if run.succeeded() && failure.got().join("") == failure.expected().join("") {
        return Ok(Some(Clue::NoLineEnds));
    }
    for _ in 0..CHECKS {
        if !passes_alone()? || trial.attempt(cases)?.got().ne(failure.got()) {
            return Ok(None);
        }
    }
    let answers_both = cases.len() == 2 && run.succeeded() && failure.has_a_verdict_for_each_case();
    if answers_both && suspect == 1 {
        return Ok(Some(Clue::StateCarriesOver));
    }
    Ok(Some(Clue::PassesAlone(trial.solution.plain.input(cases).len())))
}

fn needs_plain_line_ends(trial: &Trial, failure: &Attempt) -> Result<bool, Stop> {
    let mut program = trial.solution.plain.clone();
    if replace(&mut program.line_end, "\n") == "\n" {
        return Ok(false);
    }
    // A slow run may end in time by chance, so this one must be well within the limit.
    let time = if failure.run.has_exited() { trial.patience() } else { trial.limits.time };
    for _ in 0..CHECKS {
        if !program.attempt(&failure.cases, time)?.is_right() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn fails_as_it_loads(trial: &Trial, failure: &Attempt, cause: &Cause) -> Result<bool, Stop> {
    let solution = &trial.solution;
    // A driver reads its cases before it loads the solution.
    let may_have_begun = failure.has_read && !solution.has_driver();
    if may_have_begun || !failure.run.has_crashed() || solution.has_a_full_heap(failure) {
        return Ok(false);
    }
    let idle = trial.attempt(&[])?;
    if !idle.run.has_crashed() {
        return Ok(false);
    }
    let again = solution.cause(&trace(trial, &idle)?.unwrap_or(idle));
    Ok(again.is_some_and(|again| (&again.what, &again.place) == (&cause.what, &cause.place)))
}

/// One more attempt, with the sanitized build if there is one, that is asked for a trace.
pub fn trace(trial: &Trial, plain: &Attempt) -> Result<Option<Attempt>, Stop> {
    let Solution { origin: Some(origin), sanitized, .. } = &trial.solution else { return Ok(None) };
    let tracing = origin.language.crash.tracing;
    let (program, time) = match sanitized {
        // A missing `return` can loop for ever, and is reported at once.
        Some(program) if !plain.run.has_exited() => (program, Duration::from_secs(1)),
        Some(program) => (program, SANITIZER_SLOWDOWN * trial.patience()),
        None if plain.run.has_crashed() && !tracing.is_empty() => {
            (&trial.solution.plain, trial.patience())
        }
        None => return Ok(None),
    };
    program.with(tracing).attempt(&plain.cases, time).map(Some)
}
