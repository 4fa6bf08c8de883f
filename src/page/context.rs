//! The part of stage 3 for the few pieces that are not what their words suggest. Each rule is asked
//! about the piece that has just been taken.

use super::ahead::{starts_a_whole_case, starts_an_answered_case};
use super::cut::Pieces;
use super::notes::Opener;
use super::phrases::is_just_a_note_word;
use super::piece::{Kind, Piece};
use super::words::Meaning;
use crate::input::Layout;

/// How far through a case the page is. Line ends and buttons change nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// At the top of the page, or under a heading with no value yet.
    BeforeCase,
    /// Right after a value of this kind.
    AfterValue(Kind),
    /// After a name or a comma that follows a value.
    BetweenValues,
    AfterAnswerLabel,
    AfterAnswer,
    InNote,
}

impl Place {
    pub(super) fn is_after_case(self) -> bool {
        matches!(self, Self::AfterAnswerLabel | Self::AfterAnswer | Self::InNote)
    }
}

/// Where the piece that has just been taken stands.
pub(super) struct Context<'a> {
    /// Those that follow it.
    pub(super) pieces: Pieces<'a>,
    pub(super) place: Place,
    pub(super) opener: &'a Opener,
}

impl Context<'_> {
    /// `onward` is the page from `piece` on.
    pub(super) fn kind_of(&self, piece: Piece, onward: Pieces) -> Kind {
        match piece.kind {
            Kind::Number if self.starts_a_deck_after_an_answers_label(onward) => Kind::Number,
            Kind::Number | Kind::Prose if self.is_an_answer_in_other_words(piece) => Kind::Verdict,
            Kind::Heading if self.heads_an_answer(piece) => Kind::AnswerLabel,
            Kind::OtherLabel | Kind::AnswerLabel | Kind::NoteLabel if self.is_a_sentence(piece) => {
                Kind::Prose
            }
            Kind::AnswerLabel if self.names_the_next_number(piece) => Kind::Name,
            Kind::NoteLabel if self.labels_a_case(piece) => Kind::OtherLabel,
            kind => kind,
        }
    }

    /// In `Expected input: 1\n2` the 1 is a card, though it stands alone on the label's line.
    fn starts_a_deck_after_an_answers_label(&self, number: Pieces) -> bool {
        let is_above_a_number = || self.kinds_ahead().take(2).eq([Kind::LineEnd, Kind::Number]);
        self.place == Place::AfterAnswerLabel
            && number.layout == Layout::Decks
            && is_above_a_number()
            && starts_a_whole_case(number)
    }

    /// One word after an answer's label is the answer, however it is spelled: `Output: 1`.
    fn is_an_answer_in_other_words(&self, piece: Piece) -> bool {
        let is_sign = |kind: &Kind| matches!(kind, Kind::Comma | Kind::Semicolon);
        let is_last = || {
            let next = self.kinds_ahead().find(|kind| !is_sign(kind));
            next.is_some_and(|kind| kind == Kind::LineEnd || kind.is_a_label())
        };
        self.place == Place::AfterAnswerLabel && !piece.text.contains(' ') && is_last()
    }

    /// `Case #1: Possible` is an answer. But after `Case 1: {1,2} Possible`, the line
    /// `Case 2: Possible` has lost its case.
    fn heads_an_answer(&self, heading: Piece) -> bool {
        let expects_a_case = self.place == Place::BeforeCase
            || (self.place.is_after_case() && self.opener.is_repeated_by(heading));
        !expects_a_case && self.kinds_ahead().next() == Some(Kind::Verdict)
    }

    /// `root = [1], expected n = 1` is still inside its case.
    fn names_the_next_number(&self, label: Piece) -> bool {
        self.place == Place::BetweenValues
            && matches!(label.last_meaning(), Some(Meaning::N | Meaning::X | Meaning::Size))
    }

    /// After an answer, `Shuffle once. The middle deck:` is a note. But `Test no. 2:` is a label,
    /// and so are the words of `It failed. Retry: {2,1} Impossible`.
    fn is_a_sentence(&self, label: Piece) -> bool {
        let mut after_full_stops = label.text.split(". ").skip(1);
        self.place.is_after_case()
            && after_full_stops.any(|rest| rest.trim_start().starts_with(char::is_uppercase))
            && !self.opener.is_repeated_by(label)
            && !starts_an_answered_case(self.pieces)
    }

    /// `Min constraints: {1,3,2,4}` is a case. `Explanation: {1,3,2,4}` is one only where it has
    /// nothing to explain.
    fn labels_a_case(&self, label: Piece) -> bool {
        let could_be_a_label = self.place == Place::BeforeCase
            || !is_just_a_note_word(label.text)
            || self.opener.is_repeated_by(label);
        could_be_a_label && starts_a_whole_case(self.pieces)
    }

    /// No answer comes before its case, so there `Wrong Answer:`, `result =` and the first word of
    /// `Possible input:` are titles. But `Input\nOutput\nmaybe` has lost its case.
    pub(super) fn is_a_title(&self, piece: Piece) -> bool {
        if self.place != Place::BeforeCase {
            return false;
        }
        if piece.kind == Kind::Verdict {
            return self.kinds_ahead().next().is_some_and(Kind::is_a_label);
        }
        let next = self.kinds_ahead().find(|kind| !matches!(kind, Kind::LineEnd | Kind::Button));
        !matches!(next, Some(Kind::Verdict | Kind::Prose))
    }

    fn kinds_ahead(&self) -> impl Iterator<Item = Kind> {
        self.pieces.map(|piece| piece.kind)
    }
}
