//! From a failing input of many cases to the fewest cases that still fail.

/// `failure_on` runs some cases, and gives the failure if they fail. `suspect` is the index of the
/// case to try alone first.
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

#[cfg(test)]
mod tests {
    use super::narrow;
    use std::cell::Cell;

    /// What is left of the cases 0 to 999, and how many runs that took.
    fn narrowed(suspect: Option<usize>, fails: impl Fn(&[u32]) -> bool) -> (Option<Vec<u32>>, u32) {
        let runs = Cell::new(0);
        let result = narrow(&Vec::from_iter(0..1000), suspect, |cases| {
            runs.set(runs.get() + 1);
            Ok::<_, ()>(fails(cases).then(|| cases.to_vec()))
        });
        (result.unwrap(), runs.get())
    }

    #[test]
    fn a_right_suspect_takes_one_run() {
        assert_eq!(narrowed(Some(700), |cases| cases.contains(&700)), (Some(vec![700]), 1));
    }

    #[test]
    fn any_one_case_is_found_in_few_runs_despite_a_wrong_suspect() {
        for bad in 0..1000 {
            let (cases, runs) = narrowed(Some(500), |cases| cases.contains(&bad));
            assert_eq!(cases, Some(vec![bad]));
            assert!(runs <= 22, "{runs} runs for case {bad}");
        }
    }

    #[test]
    fn a_case_that_spoils_a_later_one_is_kept_with_it() {
        for pair in [[0, 1], [0, 999], [41, 800]] {
            let has_both = |cases: &[u32]| pair.iter().all(|case| cases.contains(case));
            assert_eq!(narrowed(Some(pair[1] as usize), has_both).0, Some(pair.to_vec()));
        }
    }

    #[test]
    fn a_fault_of_size_keeps_just_enough_cases() {
        assert_eq!(narrowed(None, |cases| cases.len() >= 300).0, Some(Vec::from_iter(0..300)));
        assert_eq!(narrowed(None, |cases| cases.len() >= 1000).0, None);
    }

    #[test]
    fn a_fault_that_comes_and_goes_gives_a_run_that_failed() {
        let has_failed = Cell::new(false);
        let fails_once = |cases: &[u32]| cases.len() == 7 && !has_failed.replace(true);
        assert_eq!(narrowed(None, fails_once).0, Some(Vec::from_iter(0..7)));
    }

    #[test]
    fn an_error_ends_the_search() {
        assert_eq!(narrow(&[1, 2, 3], None, |_| Err::<Option<()>, _>("stop")), Err("stop"));
    }
}
