//! How far a decimal may be off, absolute or relative.

use super::compare::{compare, number};
use crate::common::screen::clipped;
use itertools::Itertools;
use regex_lite::Regex;

/// As AtCoder's statements usually have it.
const USUAL: f64 = 1e-6;

/// An answer with this many decimals was rounded, and its spelling is not the task.
const MANY_DECIMALS: usize = 6;

/// Hardly any statement allows more.
const LOOSEST: f64 = 1e-2;

pub struct Tolerance {
    /// 0 asks for the exact spelling.
    pub error: f64,
    /// As the source's comment spells it.
    stated: Option<String>,
}

impl Tolerance {
    /// That of the comment in the solution's `source`, or else the one that the answers suggest.
    pub fn of(source: &str, mut answers: impl Iterator<Item = String>) -> Result<Self, String> {
        // What stands before the comment leaves no string open.
        let comment = r#"(?im)^(?:[^"\n]|"[^"\n]*")*?//[/! \t]*tolerance *:(.*)"#;
        let comment = Regex::new(comment).expect("the pattern is valid");
        let values = comment.captures_iter(source).map(|found| found[1].trim().to_owned());
        let stated = values.unique().at_most_one().map_err(|_| "it states two tolerances")?;
        let Some(text) = stated else {
            let error = if answers.any(|it| has_many_decimals(&it)) { USUAL } else { 0.0 };
            return Ok(Self { error, stated: None });
        };
        let found = clipped(&text, 30);
        match number(&text) {
            Some(error @ 0.0..1.0) => Ok(Self { error, stated: Some(text) }),
            Some(1.0..) => {
                Err(format!("expected a tolerance below 1, such as 1e-6, found `{found}`"))
            }
            _ => Err(format!("expected a tolerance such as 1e-9, found `{found}`")),
        }
    }

    /// For an output that has failed, if that is only for decimals that are close.
    pub fn advice(&self, expected: &str, got: &str) -> Option<String> {
        let error = compare(expected, got, LOOSEST).ok()??;
        let is_enough = |it: &f64| compare(expected, got, *it).is_ok();
        let enough = [USUAL, 1e-5, 1e-4, 1e-3].into_iter().find(is_enough).unwrap_or(LOOSEST);
        let cure = match self.stated {
            Some(ref text) => format!("The source has `// tolerance: {text}`."),
            None => format!("If the statement allows an error, add it: `// tolerance: {enough:e}`"),
        };
        Some(format!("Only decimals differ: {}.\n{cure}", in_words(error)))
    }
}

pub fn in_words(error: f64) -> String {
    if error == 0.0 { "the error is 0".into() } else { format!("the largest error is {error:.1e}") }
}

fn has_many_decimals(answer: &str) -> bool {
    let numbers = answer.split_whitespace().filter(|word| number(word).is_some());
    let mut fractions = numbers.filter_map(|word| Some(word.split_once('.')?.1));
    fractions.any(|it| it.bytes().take_while(u8::is_ascii_digit).count() >= MANY_DECIMALS)
}
