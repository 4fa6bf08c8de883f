//! How far a decimal may be off, absolute or relative.

use super::compare::{compare, number};
use crate::common::screen::clipped;
use itertools::{Itertools, chain};
use regex_lite::Regex;

/// The tolerance that AtCoder's statements usually have.
const USUAL: f64 = 1e-6;

/// The number of decimals from which an answer counts as rounded, so that its spelling is not the
/// task.
const MANY_DECIMALS: usize = 6;

/// The largest error that is still called small. Hardly any statement allows more.
const LOOSEST: f64 = 1e-2;

pub struct Tolerance {
    /// The error that is allowed. 0 asks for the exact spelling.
    pub error: f64,
    /// The tolerance as the source's comment spells it, if there is one.
    stated: Option<String>,
}

impl Tolerance {
    /// The tolerance of the comment in the solution's `source`, or else the one that the answers
    /// suggest.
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

    /// The sentences on the decimals of an output that has failed. None names a tolerance that
    /// would pass, since a wrong solution would take it too.
    pub fn advice(&self, expected: &str, got: &str) -> Vec<String> {
        let small_error = compare(expected, got, LOOSEST).ok().flatten();
        let error = small_error.map(|it| format!("Only decimals differ: {}.", in_words(it)));
        let digits = "The output has fewer digits than the answer.";
        let digits = self.is_cut_short(expected, got).then(|| digits.to_owned());
        let in_force =
            (self.error > 0.0).then(|| format!("Decimals may be off by {:e}.", self.error));
        let comment = small_error.map(|_| match &self.stated {
            Some(text) => format!("The source has `// tolerance: {text}`."),
            None => "If the statement allows more, put its figure in `// tolerance: VALUE`.".into(),
        });
        chain!(error, digits, in_force, comment).collect()
    }

    /// Whether the first wrong word is near the answer's, but has fewer decimals.
    fn is_cut_short(&self, expected: &str, got: &str) -> bool {
        let mut words = expected.split_whitespace().zip(got.split_whitespace());
        let first_wrong = words.find(|(wanted, word)| compare(wanted, word, self.error).is_err());
        first_wrong.is_some_and(|(wanted, word)| {
            let last_place = 0.1_f64.powf(decimals(word) as f64);
            let distance = number(wanted).zip(number(word)).map(|(a, b)| (a - b).abs());
            let is_near = distance.is_some_and(|it| it < last_place.max(LOOSEST));
            is_near && decimals(word) < decimals(wanted)
        })
    }
}

pub fn in_words(error: f64) -> String {
    if error == 0.0 { "the error is 0".into() } else { format!("the largest error is {error:.1e}") }
}

fn has_many_decimals(answer: &str) -> bool {
    answer.split_whitespace().any(|word| decimals(word) >= MANY_DECIMALS && number(word).is_some())
}

fn decimals(word: &str) -> usize {
    let fraction = word.split_once('.').map_or("", |(_, fraction)| fraction);
    fraction.bytes().take_while(u8::is_ascii_digit).count()
}
