//! From a failed run to all that can be found out about it.

mod bisect;

use crate::solution::{Attempt, Cause, Program, Solution};
use crate::spec::Case;
use crate::system::Stop;
use crate::trial::{SANITIZER_SLOWDOWN, Trial};
use itertools::{Itertools, chain};
use std::time::Duration;

/// A program whose answers vary could pass one check by chance.
const CHECKS: usize = 3;

pub struct Finding {
    /// The plain build on the smallest input. It is right if only the sanitized one fails.
    pub plain: Attempt,
    /// Whether that has fewer cases than the run that failed first.
    pub is_narrowed: bool,
    pub sanitized: Option<Attempt>,
    pub cause: Option<Cause>,
    pub diagnosis: Option<Diagnosis>,
}

/// Why no one case is to blame. Each has been checked.
pub enum Diagnosis {
    /// It crashes in the same way with no case at all.
    FailsAsItLoads,
    /// The answers are right, with nothing between them.
    NoLineEnds,
    /// Of two cases, the second is wrong only after the first.
    StateCarriesOver,
    /// The suspect is right when it is alone.
    PassesAlone,
}

/// Runs of one program in search of one kind of failure.
struct Search<'a> {
    program: &'a Program,
    /// When a run is stopped.
    time: Duration,
    is_failure: &'a dyn Fn(&Attempt) -> bool,
}

impl Search<'_> {
    fn narrow(&self, failure: &Attempt) -> Result<Option<Attempt>, Stop> {
        let suspect = failure.has_a_verdict_for_each_case().then(|| failure.first_wrong());
        bisect::narrow(&failure.cases, suspect, |cases| self.failure_on(cases))
    }

    fn failure_on(&self, cases: &[Case]) -> Result<Option<Attempt>, Stop> {
        Ok(Some(self.program.attempt(cases, self.time)?).filter(self.is_failure))
    }
}

/// Further runs of a solution that has failed its trial.
pub struct Inquiry<'a> {
    solution: &'a Solution,
    trial: &'a Trial,
}

impl<'a> Inquiry<'a> {
    pub fn new(trial: &'a Trial) -> Self {
        Self { solution: &trial.solution, trial }
    }

    /// For a failure of the plain build.
    pub fn investigate(&self, failure: Attempt) -> Result<Finding, Stop> {
        let is_failure = &|attempt: &Attempt| !attempt.is_right();
        let search =
            Search { program: &self.solution.plain, time: self.trial.patience(), is_failure };
        let smaller = if failure.run.took_too_long() {
            self.narrow_in_haste(search, &failure)?
        } else {
            search.narrow(&failure)?
        };
        let count = failure.cases.len();
        self.examine(smaller.unwrap_or(failure), count)
    }

    /// For a fault that the sanitized build has shown on cases that the plain one passes.
    pub fn investigate_sanitized(&self, failure: Attempt) -> Result<Finding, Stop> {
        let program = self.solution.sanitized.as_ref().expect("it has just run");
        let is_failure = &|attempt: &Attempt| self.solution.shows_a_fault(attempt);
        let search = Search { program, time: failure.run.bounds.time, is_failure };
        let count = failure.cases.len();
        let smallest = search.narrow(&failure)?.unwrap_or(failure);
        let plain = self.solution.plain.attempt(&smallest.cases, self.trial.patience())?;
        let mut found = self.examine(plain, count)?;
        let has_recurred = found.sanitized.as_ref().is_some_and(is_failure);
        if !has_recurred {
            found.cause = self.solution.cause(&smallest.run.stderr.text);
            found.sanitized = Some(smallest);
        }
        Ok(found)
    }

    /// Waiting out a slow run at each step would take minutes. So each gets little more than the
    /// runs that passed, and only the last suspects get to be clearly over the limit.
    fn narrow_in_haste(&self, search: Search, failure: &Attempt) -> Result<Option<Attempt>, Stop> {
        let slowest = self.trial.slowest.as_ref().map_or(Duration::ZERO, |it| it.run.time);
        let haste = (4 * slowest).clamp(Duration::from_millis(400), Duration::from_secs(1));
        let suspects = Search { time: haste, ..search }.narrow(failure)?.map(|it| it.cases);
        let likeliest =
            (failure.cases.len() > 1).then(|| vec![failure.cases[failure.suspect()].clone()]);
        let search = Search { time: search.time.min(2 * self.trial.limits.time), ..search };
        chain(suspects, likeliest)
            .find_map(|cases| search.failure_on(&cases).transpose())
            .transpose()
    }

    /// `first_count` is how many cases the first failure had.
    fn examine(&self, plain: Attempt, first_count: usize) -> Result<Finding, Stop> {
        let traced = self.trace(&plain)?;
        let cause = self.cause(&plain, traced.as_ref());
        let sanitized = traced.filter(|_| self.solution.sanitized.is_some());
        let diagnosis = match &cause {
            Some(cause) if self.fails_as_it_loads(&plain, cause)? => {
                Some(Diagnosis::FailsAsItLoads)
            }
            _ => self.diagnose(&plain)?,
        };
        let is_narrowed = plain.cases.len() < first_count;
        Ok(Finding { is_narrowed, diagnosis, plain, sanitized, cause })
    }

    fn cause(&self, plain: &Attempt, traced: Option<&Attempt>) -> Option<Cause> {
        chain(traced, [plain]).find_map(|attempt| self.solution.cause(&attempt.run.stderr.text))
    }

    fn fails_as_it_loads(&self, failure: &Attempt, cause: &Cause) -> Result<bool, Stop> {
        // A driver reads its cases before it loads the solution.
        let may_have_begun = failure.has_read && !self.solution.has_driver();
        if may_have_begun || !failure.run.has_crashed() || self.solution.has_a_full_heap(failure) {
            return Ok(false);
        }
        let idle = self.solution.plain.attempt(&[], self.trial.patience())?;
        if !idle.run.has_crashed() {
            return Ok(false);
        }
        let again = self.cause(&idle, self.trace(&idle)?.as_ref());
        Ok(again.is_some_and(|again| (&again.what, &again.place) == (&cause.what, &cause.place)))
    }

    /// One more run, in the sanitized build if there is one, that is asked for a trace.
    fn trace(&self, plain: &Attempt) -> Result<Option<Attempt>, Stop> {
        let Solution { origin: Some(origin), sanitized, .. } = self.solution else {
            return Ok(None);
        };
        let tracing = origin.language.crash.tracing;
        let (program, time) = match sanitized {
            // A missing `return` can loop for ever, and is reported at once.
            Some(program) if !plain.run.has_exited() => (program, Duration::from_secs(1)),
            Some(program) => (program, SANITIZER_SLOWDOWN * self.trial.patience()),
            None if plain.run.has_crashed() && !tracing.is_empty() => {
                (&self.solution.plain, self.trial.patience())
            }
            None => return Ok(None),
        };
        program.with(tracing).attempt(&plain.cases, time).map(Some)
    }

    fn diagnose(&self, failure: &Attempt) -> Result<Option<Diagnosis>, Stop> {
        if failure.cases.len() == 1 || failure.is_right() || !failure.run.has_exited() {
            return Ok(None);
        }
        if failure.got().join("") == failure.expected().join("") && failure.run.succeeded() {
            return Ok(Some(Diagnosis::NoLineEnds));
        }
        let wrong = failure.suspect();
        let attempt = |cases| self.solution.plain.attempt(cases, self.trial.patience());
        for _ in 0..CHECKS {
            let passes_alone = attempt(&failure.cases[wrong..=wrong])?.is_right();
            if !passes_alone || attempt(&failure.cases)?.got().ne(failure.got()) {
                return Ok(None);
            }
        }
        let is_second_of_two = (wrong, failure.cases.len()) == (1, 2);
        let answers_both = failure.run.succeeded() && failure.has_a_verdict_for_each_case();
        Ok(Some(if is_second_of_two && answers_both {
            Diagnosis::StateCarriesOver
        } else {
            Diagnosis::PassesAlone
        }))
    }
}
