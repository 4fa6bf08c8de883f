//! The part of stage 2 that reads words. A phrase is words, perhaps a number, and perhaps a sign.

use super::piece::{Kind, first_word, is_number};
use super::words::{Meaning, meaning};
use crate::row_game::tally::are_cells;

/// Known words together have the first of these kinds that one of them has: `Sample Input` is an
/// input's label, and `Test result` an answer's.
const STRONGEST_FIRST: [Kind; 7] = [
    Kind::AnswerLabel,
    Kind::NoteLabel,
    Kind::Input,
    Kind::Heading,
    Kind::Title,
    Kind::Name,
    Kind::Button,
];

/// The words that only one problem's pages have.
pub(super) struct Vocabulary<'a> {
    pub(super) has_rows: bool,
    pub(super) verdicts: [&'a str; 2],
}

/// The kind of a word that can be no part of a phrase.
pub(super) fn standalone_kind(word: &str, after: &str, problem: &Vocabulary) -> Option<Kind> {
    if !is_word(word) {
        Some(Kind::Prose)
    } else if problem.has_rows && are_cells(word.as_bytes()) {
        Some(Kind::Row)
    } else if is_verdict(word, problem) && !continues_a_phrase(first_word(after).0, problem) {
        Some(Kind::Verdict)
    } else {
        None
    }
}

/// The kind of the phrase that starts `text`, and what follows it.
pub(super) fn phrase<'a>(text: &'a str, problem: &Vocabulary) -> (Kind, &'a str) {
    let rest = after_words(text, problem);
    let words = &text[..text.len() - rest.len()];
    let known = known_kind(words);
    let after_number = after_own_number(rest, known);
    let rest = after_number.unwrap_or(rest);
    // The sign may stand on a later line, or after a number that was left out: `Test #:`.
    let (sign, after) = first_word(rest.trim_start_matches([' ', '\n', '#']));
    match (known, sign) {
        // `Deck 2:` counts the cases, as a heading does.
        (Some(Kind::Name), ":") if after_number.is_some() => (Kind::Heading, after),
        (Some(kind), ":" | "=") => (kind, after),
        (None, ":" | "=") => (unknown_label_kind(words, sign, after, problem), after),
        _ => (known.unwrap_or(Kind::Prose), rest),
    }
}

/// Whether a label is a note's word and no more: `Note:`, but not `Min constraints:`.
pub(super) fn is_just_a_note_word(label: &str) -> bool {
    let is_after_words = |it: char| !it.is_alphabetic();
    known_kind(label.trim_end_matches(is_after_words)) == Some(Kind::NoteLabel)
}

fn after_words<'a>(mut text: &'a str, problem: &Vocabulary) -> &'a str {
    loop {
        let (word, after) = first_word(text);
        if standalone_kind(word, after, problem).is_some() {
            return text;
        }
        text = after;
    }
}

/// What follows a phrase's own number, if it has one. The 1 in `Round 1:`, `Example 1.` and
/// `Input #1\n` is the phrase's, but in `Input 1 2 RB` it is a value.
fn after_own_number(rest: &str, known: Option<Kind>) -> Option<&str> {
    let (number, after) = first_word(rest.trim_start_matches([' ', '#']));
    // A heading's button may be copied along, with or without a space: `Sample Input 1Copy`.
    let (digits, attached) = number.split_at(number.bytes().take_while(u8::is_ascii_digit).count());
    let is_button = |word| meaning(word) == Some(Meaning::Button);
    let is_a_number =
        is_number(digits) && (attached.trim_end_matches('.').is_empty() || is_button(attached));
    if !is_a_number {
        return None;
    }
    let next = first_word(after).0;
    let is_own = match known {
        _ if next == ":" => true,
        Some(Kind::Heading) => true,
        Some(Kind::Title | Kind::Input | Kind::AnswerLabel | Kind::NoteLabel) => {
            next == "\n" || is_button(next) || is_button(attached)
        }
        _ => false,
    };
    is_own.then_some(after)
}

/// The kind of a phrase that is in the table, or all of whose words are.
fn known_kind(words: &str) -> Option<Kind> {
    if let Some(kind) = kind_in_table(words) {
        return Some(kind);
    }
    let kinds: Vec<Kind> =
        words.split_ascii_whitespace().map(kind_in_table).collect::<Option<_>>()?;
    STRONGEST_FIRST.into_iter().find(|kind| kinds.contains(kind))
}

fn kind_in_table(words: &str) -> Option<Kind> {
    Some(match meaning(words)? {
        Meaning::Title => Kind::Title,
        Meaning::Heading | Meaning::Example => Kind::Heading,
        Meaning::Input => Kind::Input,
        Meaning::Answer => Kind::AnswerLabel,
        Meaning::Note => Kind::NoteLabel,
        Meaning::List | Meaning::N | Meaning::X => Kind::Name,
        Meaning::Button => Kind::Button,
        Meaning::Size => return None,
    })
}

fn unknown_label_kind(words: &str, sign: &str, after: &str, problem: &Vocabulary) -> Kind {
    // `Salida: true` announces an answer, in whatever language.
    let (value, beyond) = first_word(after.trim_ascii_start());
    if standalone_kind(value, beyond, problem) == Some(Kind::Verdict) {
        return Kind::AnswerLabel;
    }
    // One word is enough in `My output: 1` and `A short note: ...`.
    let mut kinds = words.split_ascii_whitespace().filter_map(kind_in_table);
    let telling = kinds.find(|kind| matches!(kind, Kind::AnswerLabel | Kind::NoteLabel));
    let is_variable = sign == "=" && !words.contains(' ');
    telling.unwrap_or(if is_variable { Kind::Name } else { Kind::OtherLabel })
}

/// After `Alice`, this is true of `paints` and of `:`, but not of `Bob` or `Note`.
fn continues_a_phrase(next: &str, problem: &Vocabulary) -> bool {
    next == ":" || (is_word(next) && !is_verdict(next, problem) && kind_in_table(next).is_none())
}

fn is_verdict(word: &str, problem: &Vocabulary) -> bool {
    problem.verdicts.iter().any(|verdict| verdict.eq_ignore_ascii_case(word))
}

fn is_word(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
}
