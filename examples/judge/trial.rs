//! Runs a solution on groups of cases, and keeps count of its time and memory.

use crate::common::process::{Output, Run};
use crate::solution::{Attempt, LEAST_PATIENCE, Solution};
use crate::spec::{Case, Group, Limits, Purpose};
use crate::stop::Stop;
use itertools::chain;
use std::time::Duration;

/// How many times as long a sanitized run may take. The sanitizers are slow, and their runs are
/// outside the limits.
pub const SANITIZER_SLOWDOWN: u32 = 4;

/// The number of runs over a limit after which the search for a wrong answer is given up.
const MOST_RUNS_OVER: usize = 30;

pub struct Trial {
    pub solution: Solution,
    pub limits: Limits,
    /// The most cases in one run. It is below the problem's if the driver or the solution's speed
    /// asks for that.
    most_cases: usize,
    /// What the user has yet to be told about how the solution is run.
    pub remarks: Vec<String>,
    pub transcript: Transcript,
    pub passed: usize,
    runs_over: usize,
    /// Of the runs whose answers were right, those with the most CPU time and the most memory.
    pub slowest: Option<Attempt>,
    pub largest: Option<Attempt>,
}

/// All that was printed and answered on one of the user's inputs, which may take several runs.
#[derive(Default)]
pub struct Transcript {
    pub stdout: Output,
    pub stderr: Output,
    /// The driver's answers, a line for each. A whole program has none but its stdout.
    pub answers: Output,
}

impl Trial {
    pub fn new(solution: Solution, limits: Limits) -> Self {
        let takes_one_case = solution.origin.as_ref().is_some_and(|it| it.form.takes_one_case);
        let most_cases = if takes_one_case { 1 } else { usize::MAX };
        let remarks = solution.origin.iter().flat_map(|it| chain([&*it.how], it.source.remark));
        let remarks = remarks.map(String::from).collect();
        Self {
            solution,
            limits,
            most_cases,
            remarks,
            transcript: Transcript::default(),
            passed: 0,
            runs_over: 0,
            slowest: None,
            largest: None,
        }
    }

    /// Whether a group is worth running. No case can spoil the next where each gets a fresh start.
    pub fn needs(&self, group: &Group) -> bool {
        let starts_afresh = self.limits.are_for_one_case && self.solution.has_driver();
        group.purpose != Purpose::Leftovers || !starts_afresh
    }

    /// The time after which a run is stopped.
    pub fn patience(&self) -> Duration {
        self.limits.time.max(LEAST_PATIENCE)
    }

    /// Runs the plain build on these cases, with the trial's patience.
    pub fn attempt(&self, cases: &[Case]) -> Result<Attempt, Stop> {
        self.solution.plain.attempt(cases, self.patience())
    }

    /// The memory that a run may use. `None` also for a language that is held to a limit of its
    /// own.
    pub fn memory_limit(&self) -> Option<u64> {
        let language = self.solution.origin.as_ref().map(|origin| origin.language);
        let has_own_limit = language.is_some_and(|it| it.crash.heap_is_full.is_some());
        if has_own_limit { None } else { self.limits.memory }
    }

    pub fn has_exceeded_a_limit(&self) -> bool {
        self.runs_over > 0
    }

    /// Whether so many runs were over a limit that no more are made.
    pub fn has_given_up(&self) -> bool {
        self.runs_over >= MOST_RUNS_OVER
    }

    pub fn holds_too_much(&self, run: &Run) -> bool {
        self.memory_limit().is_some_and(|limit| run.memory > limit)
    }

    /// Runs a group, and returns the first attempt that fails. One that is right may be over a
    /// limit all the same.
    pub fn run(&mut self, group: &Group) -> Result<Option<Attempt>, Stop> {
        let mut rest = &group.cases[..];
        while !rest.is_empty() && !self.has_given_up() {
            let batch = self.next_batch(rest, group.purpose);
            let Some(attempt) = self.measure(batch)? else {
                self.most_cases = batch.len().div_ceil(8);
                continue;
            };
            if group.purpose == Purpose::OwnInput {
                self.transcribe(&attempt);
            }
            if !attempt.is_right() {
                return Ok(Some(attempt));
            }
            self.record(&attempt);
            if let Some(sanitized) = self.sanitize(batch)? {
                return Ok(Some(sanitized));
            }
            rest = &rest[batch.len()..];
        }
        Ok(None)
    }

    /// The first of `cases`, as many as one run gets.
    fn next_batch<'a>(&self, cases: &'a [Case], purpose: Purpose) -> &'a [Case] {
        let problem = self.solution.plain.problem;
        // Where the site's batch has no known size, a long one over the limits would prove nothing.
        let may_be_any_size = problem.is_counted() || self.limits.are_for_one_case;
        let is_one_piece = purpose == Purpose::OwnInput && may_be_any_size;
        let count = if is_one_piece { cases.len() } else { problem.fitting(cases) };
        &cases[..count.clamp(1, self.most_cases)]
    }

    /// Runs a batch against the limits. `None` if it is over limits that are meant for one case,
    /// and so proves nothing.
    fn measure(&self, batch: &[Case]) -> Result<Option<Attempt>, Stop> {
        if self.limits.are_for_one_case && batch.len() > 1 {
            let attempt = self.solution.plain.attempt(batch, self.limits.time)?;
            return Ok((!self.is_over_a_limit(&attempt)).then_some(attempt));
        }
        let attempt = self.attempt(batch)?;
        // Even CPU time has its noise, so the first run that is a little over gets a second chance.
        let is_close = (self.limits.time..2 * self.limits.time).contains(&attempt.run.time);
        if is_close && attempt.is_right() && !self.has_exceeded_a_limit() {
            return self.attempt(batch).map(Some);
        }
        Ok(Some(attempt))
    }

    fn is_over_a_limit(&self, Attempt { run, .. }: &Attempt) -> bool {
        run.took_too_long() || run.time > self.limits.time || self.holds_too_much(run)
    }

    fn transcribe(&mut self, attempt: &Attempt) {
        self.transcript.stdout.append(&attempt.run.stdout);
        self.transcript.stderr.append(&self.solution.own_stderr(attempt));
        if self.solution.has_driver() {
            let text = attempt.visible_answers().map(|answer| answer + "\n").collect();
            self.transcript.answers.append(&Output { text, lost_lines: 0 });
        }
    }

    fn record(&mut self, attempt: &Attempt) {
        self.passed += attempt.cases.len();
        self.runs_over += usize::from(self.is_over_a_limit(attempt));
        if self.slowest.as_ref().is_none_or(|slowest| attempt.run.time > slowest.run.time) {
            self.slowest = Some(attempt.clone());
        }
        if self.largest.as_ref().is_none_or(|largest| attempt.run.memory > largest.run.memory) {
            self.largest = Some(attempt.clone());
        }
    }

    /// The sanitized run on cases that have passed, if it shows a fault.
    fn sanitize(&mut self, batch: &[Case]) -> Result<Option<Attempt>, Stop> {
        // A solution that is over a limit has failed already, and would take long here.
        let Some(program) =
            self.solution.sanitized.as_ref().filter(|_| !self.has_exceeded_a_limit())
        else {
            return Ok(None);
        };
        let attempt = program.attempt(batch, SANITIZER_SLOWDOWN * self.patience())?;
        if self.solution.shows_a_fault(&attempt) {
            return Ok(Some(Attempt { is_sanitized: true, ..attempt }));
        }
        if !attempt.is_right() {
            let remark =
                "no sanitizers from here on, since their build did not get through this run";
            self.remarks.push(remark.to_owned());
            self.solution.sanitized = None;
        }
        Ok(None)
    }
}
