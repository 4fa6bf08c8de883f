//! From a failing input of many cases to the fewest cases that still fail.

use crate::case::Case;
use crate::contestant::{Contestant, Failure};
use crate::supervise::End;
use crate::{Stop, TIME_LIMIT};
use std::time::Duration;

/// The result is always a failure that was seen, also when the program's faults come and go.
pub fn narrow(contestant: &mut Contestant, failure: Failure) -> Result<Failure, Stop> {
    if !matches!(failure.run.end, End::TooSlow) {
        return Ok(search(contestant, &failure.cases, TIME_LIMIT)?.unwrap_or(failure));
    }
    // Waiting out the limit at each step would take minutes, so only the suspect gets it in full.
    let haste = (4 * contestant.slowest).clamp(Duration::from_millis(400), Duration::from_secs(1));
    let Some(suspect) = search(contestant, &failure.cases, haste)? else { return Ok(failure) };
    Ok(contestant.attempt(&suspect.cases, TIME_LIMIT)?.unwrap_or(failure))
}

/// Drops cases from the end, then from the start, then from the middle.
fn search(
    contestant: &mut Contestant,
    mut cases: &[Case],
    limit: Duration,
) -> Result<Option<Failure>, Stop> {
    let mut smallest = None;
    for keeps_start in [true, false] {
        let part =
            |count| if keeps_start { &cases[..count] } else { &cases[cases.len() - count..] };
        let (mut passing, mut failing) = (0, cases.len());
        while failing - passing > 1 {
            // Doubling first finds an early failure in few runs.
            let count = (2 * passing + 1).min(passing.midpoint(failing));
            match contestant.attempt(part(count), limit)? {
                None => passing = count,
                failure => (failing, smallest) = (count, failure),
            }
        }
        cases = part(failing);
    }
    if let [first, _, .., last] = cases {
        smallest = contestant.attempt(&[first.clone(), last.clone()], limit)?.or(smallest);
    }
    Ok(smallest)
}
