//! From a failing input of many cases to the fewest cases that still fail.

use crate::solution::{Attempt, Program};
use crate::spec::Case;
use crate::system::Stop;
use std::time::Duration;

pub struct Search<'a> {
    pub program: &'a Program,
    /// When a run is stopped.
    pub time: Duration,
    pub is_failure: &'a dyn Fn(&Attempt) -> bool,
}

impl Search<'_> {
    /// The result is always a failure that was seen, also when the program's faults come and go.
    pub fn narrow(&self, failure: &Attempt) -> Result<Option<Attempt>, Stop> {
        let mut cases = &failure.cases[..];
        // Most wrong answers need no other case, and then this one run is enough.
        if cases.len() > 1 && failure.has_a_verdict_for_each_case() {
            let wrong = failure.first_wrong();
            if let Some(alone) = self.failure_on(&cases[wrong..=wrong])? {
                return Ok(Some(alone));
            }
        }
        let mut smallest = None;
        let count = self.fewest(cases.len(), |count| &cases[..count], &mut smallest)?;
        cases = &cases[..count];
        let count = self.fewest(count, |count| &cases[cases.len() - count..], &mut smallest)?;
        cases = &cases[cases.len() - count..];
        if let [first, _, .., last] = cases {
            smallest = self.failure_on(&[first.clone(), last.clone()])?.or(smallest);
        }
        Ok(smallest)
    }

    /// The least count up to `failing` whose `part` still fails. Each failure replaces `smallest`.
    fn fewest<'c>(
        &self,
        mut failing: usize,
        part: impl Fn(usize) -> &'c [Case],
        smallest: &mut Option<Attempt>,
    ) -> Result<usize, Stop> {
        let mut passing = 0;
        while failing - passing > 1 {
            // Doubling first finds an early failure in few runs.
            let count = (2 * passing + 1).min(passing.midpoint(failing));
            match self.failure_on(part(count))? {
                None => passing = count,
                failure => (failing, *smallest) = (count, failure),
            }
        }
        Ok(failing)
    }

    pub fn failure_on(&self, cases: &[Case]) -> Result<Option<Attempt>, Stop> {
        Ok(Some(self.program.attempt(cases, self.time)?).filter(self.is_failure))
    }
}
