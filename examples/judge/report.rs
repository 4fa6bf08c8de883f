//! The wording of a failure.

use crate::TIME_LIMIT;
use crate::case::{Case, input_of};
use crate::contestant::Failure;
use crate::supervise::{End, MOST_OUTPUT};
use itertools::Itertools;
use std::io::{self, Write};

const WIDTH: usize = 200;

/// Prints a line with its control characters escaped, clipped to `WIDTH`.
pub fn say(line: &str) {
    let escape = |c: char| {
        if c.is_control() && c != '\t' { c.escape_default().to_string() } else { c.into() }
    };
    let shown: String = line.chars().take(WIDTH).map(escape).collect();
    let more = if line.chars().nth(WIDTH).is_some() { "..." } else { "" };
    print(&format!("{}{more}", shown.trim_end()));
}

pub fn print(line: &str) {
    // The exit status still tells the outcome to a reader that has left.
    let _ = writeln!(io::stdout(), "{line}");
}

pub fn say_indented(text: &str, most_lines: usize) {
    text.lines().take(most_lines).for_each(|line| say(&format!("  {line}")));
    if let more @ 1.. = text.lines().skip(most_lines).count() {
        say(&format!("  ... and {more} more lines"));
    }
}

pub fn report(Failure { cases, run, answers }: &Failure) {
    let fault = match run.end {
        End::TooSlow => format!("too slow (stopped after {} s)", TIME_LIMIT.as_secs()),
        End::TooMuchOutput => {
            format!("wrong answer (endless output, stopped at {} MiB)", MOST_OUTPUT >> 20)
        }
        End::Exited(status) if status.success() => "wrong answer".to_owned(),
        End::Exited(status) => format!("crashed ({status})"),
    };
    say(&format!("{fault} on this input:"));
    say_indented(&input_of(cases), 15);
    let pairs = cases.iter().map(Case::verdict).zip(answers.split_whitespace());
    let mut at = pairs.take_while(|(expected, got)| expected == got).count().min(cases.len() - 1);
    if cases.len() > 1 && matches!(run.end, End::TooSlow) {
        say("It is these cases together that take too long; is a large array cleared for each?");
        at = cases.len() - 1;
    } else if cases.len() > 1 {
        say(&format!(
            "Case {} fails only after others, so state seems to carry over.",
            cases.len()
        ));
    }
    let got = answers.split_whitespace().skip(at).take(10).join(" ");
    say(&format!("got:      {}", if got.is_empty() { "nothing" } else { &got }));
    say(&format!("expected: {}", cases[at].verdict()));
    say_indented(&cases[at].explanation().join("\n"), 30);
    let stderr = String::from_utf8_lossy(&run.stderr);
    if !stderr.trim().is_empty() {
        say("the end of its stderr:");
        say_indented(&stderr.trim().lines().tail(10).join("\n"), 10);
    }
}
