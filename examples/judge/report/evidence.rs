//! The lines that show a failure: the input, the answers and the cause.

use crate::common::screen::{WIDTH, clipped, indented, megabytes, quote_name, wrapped};
use crate::narrow::{Clue, Finding};
use crate::solution::{Attempt, Origin, Solution};
use crate::spec::advice;
use crate::trial::Trial;
use itertools::Itertools;

/// The most lines of an input that is shown whole. A longer one is shown by one of its cases.
const MOST_INPUT_LINES: usize = 7;

fn is_shown_whole(attempt: &Attempt) -> bool {
    let input = attempt.problem.input(&attempt.cases);
    let fits = |line: &str| indented(line).ends_with(line);
    input.lines().count() <= MOST_INPUT_LINES && input.lines().all(fits)
}

pub fn input(attempt: &Attempt) -> Vec<String> {
    let Attempt { problem, cases, .. } = attempt;
    let all_lines = || problem.input(cases).lines().map(indented).collect_vec();
    if is_shown_whole(attempt) {
        return all_lines();
    }
    let (at, unit) = (attempt.suspect(), problem.unit);
    let size = cases[at].size;
    if cases.len() == 1 {
        return [all_lines(), vec![format!("  (clipped; it has {size} {unit})")]].concat();
    }
    let which = if attempt.blames_no_case() { ", the largest" } else { "" };
    let all: usize = cases.iter().map(|case| case.size).sum();
    let caption =
        format!("  case {} of {}{which}, with {size} of the {all} {unit}:", at + 1, cases.len());
    [caption].into_iter().chain(cases[at].text.lines().map(indented)).collect()
}

/// What was answered and what was expected. With `explains` they give the method away.
pub fn answers(attempt: &Attempt, clue: Option<Clue>, explains: bool) -> Vec<String> {
    let Attempt { problem, cases, .. } = attempt;
    let got = |start| clipped(&format!("got:      {}", attempt.got_from(start)), WIDTH);
    let at = attempt.suspect();
    let mut lines = Vec::from_iter(clue.map(|clue| in_words(clue, at + 1, cases.len())));
    if clue == Some(Clue::SlowInSum) {
        return lines;
    } else if clue == Some(Clue::NoLineEnds) {
        lines.extend([got(0), format!("expected: {}", attempt.expected().take(6).join(" "))]);
        return lines;
    }
    if cases.len() > 1 && is_shown_whole(attempt) {
        lines.push(format!("for case {} of {}:", at + 1, cases.len()));
    }
    lines.extend([got(at), format!("expected: {}", problem.verdict(&cases[at]))]);
    if explains {
        lines.extend(problem.explanation(&cases[at]).iter().map(|line| format!("  {line}")));
    } else {
        lines.extend(problem.witness(&cases[at]).as_deref().map(indented));
        lines.push("--explain tells why, and gives the method away.".to_owned());
    }
    lines
}

fn in_words(clue: Clue, case: usize, cases: usize) -> String {
    match clue {
        Clue::CarriageReturns => r"It fails only because the site's lines end in \r\n.".into(),
        Clue::FailsAsItLoads => "It crashes with no case at all.".into(),
        Clue::NoLineEnds => "The answers are right, but each needs a line end after it.".into(),
        Clue::StateCarriesOver => "Case 2 is right alone, so state must carry over.".into(),
        Clue::PassesAlone(bytes) => {
            format!("Case {case} passes alone. These {cases} cases have {bytes} bytes.")
        }
        Clue::SlowInSum => format!("Case {case} passes alone. The time adds up over the cases."),
    }
}

pub fn cause(finding: &Finding, solution: &Solution) -> Vec<String> {
    let Some(cause) = &finding.cause else { return Vec::new() };
    let finder = if finding.sanitized.is_some() { " (from the sanitized build)" } else { "" };
    let mut lines = wrapped("cause:    ", &format!("{}{finder}", cause.what));
    let origin = solution.origin.as_ref();
    let is_past_the_end = |line| origin.is_some_and(|it| line > it.source.original.lines().count());
    // Such a line is the driver's.
    let place = cause.place.as_ref().filter(|&&(_, line)| !is_past_the_end(line));
    let number = place.map(|&(_, line)| line);
    let code = origin
        .zip(number)
        .and_then(|(it, at)| it.source.original.lines().nth(at.saturating_sub(1)));
    lines.extend(place.map(|(file, line)| format!("at:       {file}:{line}")));
    lines.extend(code.map(|code| indented(code.trim())));
    if let Some(Origin { language, form, source, .. }) = origin {
        if form.has_driver() && place.is_none() && cause.what.contains(form.method()) {
            lines.push(form.what_is_wanted());
        } else {
            let advice = advice(language, form, source, &cause.what, number.as_slice());
            lines.extend(advice.map(String::from));
        }
    }
    lines
}

/// What the way in which the solution was run may have to do with its failure.
pub fn circumstances(attempt: &Attempt, trial: &Trial) -> Option<String> {
    let Trial { solution, limits, .. } = trial;
    let has_no_verdict = !attempt.has_any_verdict();
    match (&solution.origin, &attempt.file_written) {
        _ if limits.memory.is_some_and(|limit| solution.plain.least_memory > limit) => {
            Some(format!(
                "Its static arrays have {}, and the site counts them even if untouched.",
                megabytes(solution.plain.least_memory)
            ))
        }
        (_, Some(file)) if has_no_verdict && !solution.has_driver() => {
            Some(format!("It wrote the file {}, but the site reads only stdout.", quote_name(file)))
        }
        (Some(origin), _) if attempt.run.time > limits.time => {
            (origin.form.if_too_slow)(&solution.plain.words[0].to_string_lossy()).map(String::from)
        }
        (None, _) if has_no_verdict && attempt.run.succeeded() => Some(format!(
            "A command must read this input itself, and print {}. To have a file in the site's \
             form built and called, give just that file.",
            attempt.problem.verdicts().join(" or ")
        )),
        _ => None,
    }
}
