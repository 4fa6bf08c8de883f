//! Decides the `cfg` conditions that depend on tests and features alone. All others, such as the
//! site's own, are left to the compiler.

use super::items::Attribute;
use super::tokens::{Span, Tokens};

/// The value of a condition. In this order, `all` is the least of its parts and `any` the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    False,
    Unknown,
    True,
}

/// Whether the code under an attribute is built, with these features on and outside tests. `None`
/// if the attribute is no condition.
pub fn truth_of(tokens: &Tokens, attribute: &Attribute, features: &[&str]) -> Option<Truth> {
    match &*attribute.name {
        "test" => Some(Truth::False),
        "cfg" => Some(evaluate(tokens, attribute.arguments.clone(), features)),
        _ => None,
    }
}

fn evaluate(tokens: &Tokens, condition: Span, features: &[&str]) -> Truth {
    let at = condition.start;
    let parts = || {
        let entries = tokens.entries(tokens.inside(at + 1)).into_iter();
        entries.map(|part| evaluate(tokens, part, features))
    };
    // A macro's variable may stand for any number of parts.
    if tokens.words(condition).any(|word| word.starts_with('$')) {
        return Truth::Unknown;
    }
    match tokens.word(at) {
        "all" => parts().min().unwrap_or(Truth::True),
        "any" => parts().max().unwrap_or(Truth::False),
        "not" => match parts().next() {
            Some(Truth::False) => Truth::True,
            Some(Truth::True) => Truth::False,
            _ => Truth::Unknown,
        },
        "feature" if asks_for_one_of(tokens, at, features) => Truth::True,
        "feature" | "test" => Truth::False,
        _ => Truth::Unknown,
    }
}

/// Whether the three tokens from here on are `feature = "NAME"`, for one of these features.
pub fn asks_for_one_of(tokens: &Tokens, at: usize, features: &[&str]) -> bool {
    tokens.reads(at, &["feature", "="]) && features.contains(&tokens.word(at + 2).trim_matches('"'))
}
