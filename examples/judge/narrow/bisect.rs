//! From a failing input of many cases to the fewest cases that still fail.

/// Finds a failure on as few of `cases` as it can. `failure_on` runs some cases, and gives the
/// failure if they fail. `suspect` is the index of the case to try alone first.
///
/// The result is always a failure that was seen, also when the program's faults come and go. It is
/// `None` if no part of `cases` was seen to fail.
pub fn narrow<Case: Clone, Failure, Error>(
    mut cases: &[Case],
    suspect: Option<usize>,
    failure_on: impl Fn(&[Case]) -> Result<Option<Failure>, Error>,
) -> Result<Option<Failure>, Error> {
    // Most wrong answers need no other case, and then this one run is enough.
    if let Some(suspect) = suspect.filter(|_| cases.len() > 1)
        && let Some(alone) = failure_on(&cases[suspect..=suspect])?
    {
        return Ok(Some(alone));
    }
    let (count, of_start) = fewest(cases.len(), |count| failure_on(&cases[..count]))?;
    cases = &cases[..count];
    let (count, of_end) = fewest(count, |count| failure_on(&cases[cases.len() - count..]))?;
    let of_pair = match &cases[cases.len() - count..] {
        [first, _, .., last] => failure_on(&[first.clone(), last.clone()])?,
        _ => None,
    };
    Ok(of_pair.or(of_end).or(of_start))
}

/// The least count up to `failing` that still fails, and its failure if that is a smaller one.
fn fewest<Failure, Error>(
    mut failing: usize,
    failure_with: impl Fn(usize) -> Result<Option<Failure>, Error>,
) -> Result<(usize, Option<Failure>), Error> {
    let (mut passing, mut smallest) = (0, None);
    while failing - passing > 1 {
        // Doubling first finds an early failure in few runs.
        let count = (2 * passing + 1).min(passing.midpoint(failing));
        match failure_with(count)? {
            None => passing = count,
            failure => (failing, smallest) = (count, failure),
        }
    }
    Ok((failing, smallest))
}
