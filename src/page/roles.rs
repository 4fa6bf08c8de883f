//! Stage 3: says what each piece is there for. That depends on what came before it: `{1,2}` is a
//! value after `Input:`, and part of a note after `Explanation:`.

use super::context::{Context, Place};
use super::cut::Pieces;
use super::notes::{self, Opener};
use super::piece::{Kind, Piece};
use crate::input::Layout;
use std::mem::replace;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// Stands before a case or one of its values.
    Label,
    /// Belongs to a case, or is a fault in one.
    Value,
    /// The semicolon in `1 2; 2 1`.
    Gap,
    /// A recorded answer, or its label.
    Answer,
    /// A line of a note. The piece is the whole line.
    Note,
}

pub(super) struct Part<'a> {
    pub(super) role: Role,
    pub(super) piece: Piece<'a>,
    /// This piece and all that follow.
    pub(super) onward: Pieces<'a>,
    /// The part before it.
    pub(super) previous: Option<Piece<'a>>,
    pub(super) starts_its_line: bool,
}

/// The pieces that matter, each with its role.
pub(super) struct Parts<'a> {
    /// Those that are still to come.
    pieces: Pieces<'a>,
    place: Place,
    opener: Opener,
    previous: Option<Piece<'a>>,
    is_at_line_start: bool,
}

impl<'a> Iterator for Parts<'a> {
    type Item = Part<'a>;

    fn next(&mut self) -> Option<Part<'a>> {
        loop {
            self.pieces.rest = self.pieces.rest.trim_start_matches(' ');
            let onward = self.pieces;
            let mut piece = self.pieces.next()?;
            piece.kind = self.context().kind_of(piece, onward);
            let starts_its_line = replace(&mut self.is_at_line_start, piece.kind == Kind::LineEnd);
            let Some(role) = self.role(piece, onward) else { continue };
            if role == Role::Note {
                (piece.text, self.pieces.rest) = notes::split_off_line(onward.rest);
                self.is_at_line_start = true;
            }
            let previous = self.previous.replace(piece);
            return Some(Part { role, piece, onward, previous, starts_its_line });
        }
    }
}

impl<'a> Parts<'a> {
    pub(super) fn new(pieces: Pieces<'a>) -> Self {
        Self {
            pieces,
            place: Place::BeforeCase,
            opener: Opener::NoCaseYet,
            previous: None,
            is_at_line_start: true,
        }
    }

    fn context(&self) -> Context<'_> {
        Context { pieces: self.pieces, place: self.place, opener: &self.opener }
    }

    /// Moves on by one piece. `None` is for a piece that only decorates.
    fn role(&mut self, piece: Piece, onward: Pieces) -> Option<Role> {
        let follows_a_note = self.place == Place::InNote;
        let (role, place) = match piece.kind {
            Kind::LineEnd | Kind::Button => return None,
            Kind::Comma | Kind::Semicolon if self.is_after_an_answer() => return None,
            Kind::AnswerLabel | Kind::Verdict if self.context().is_a_title(piece) => return None,
            Kind::NoteLabel => (Role::Note, Place::InNote),
            Kind::AnswerLabel if !follows_a_note => (Role::Answer, Place::AfterAnswerLabel),
            Kind::Verdict if !follows_a_note => (Role::Answer, Place::AfterAnswer),
            _ if self.is_in_a_note(piece, onward) => (Role::Note, Place::InNote),
            _ => return self.role_in_a_case(piece),
        };
        self.place = place;
        Some(role)
    }

    fn role_in_a_case(&mut self, piece: Piece) -> Option<Role> {
        let opens_a_case = self.place.is_after_case() || matches!(self.opener, Opener::NoCaseYet);
        if opens_a_case {
            self.place = Place::BeforeCase;
            self.opener = Opener::new(piece);
        }
        let (role, place) = match piece.kind {
            Kind::Title | Kind::Heading | Kind::Input => (Some(Role::Label), Place::BeforeCase),
            kind if kind.is_a_label() => match self.place {
                Place::BeforeCase => (Some(Role::Label), Place::BeforeCase),
                _ => (Some(Role::Label), Place::BetweenValues),
            },
            Kind::Comma if self.is_after_a_value() => (None, Place::BetweenValues),
            Kind::Semicolon if self.is_after_a_list() => (Some(Role::Gap), Place::BetweenValues),
            kind => (Some(Role::Value), Place::AfterValue(kind)),
        };
        self.place = place;
        role
    }

    fn is_in_a_note(&self, piece: Piece, onward: Pieces) -> bool {
        match self.place {
            Place::InNote => !notes::ends_a_note(piece, onward, &self.opener),
            Place::AfterAnswerLabel | Place::AfterAnswer => {
                !notes::starts_the_next_case(piece, onward, &self.opener)
            }
            _ => false,
        }
    }

    fn is_after_an_answer(&self) -> bool {
        matches!(self.place, Place::AfterAnswerLabel | Place::AfterAnswer)
    }

    fn is_after_a_value(&self) -> bool {
        matches!(self.place, Place::AfterValue(Kind::Number | Kind::Row | Kind::List))
    }

    /// A deck needs no brackets to be a list.
    fn is_after_a_list(&self) -> bool {
        match self.place {
            Place::AfterValue(Kind::List) => true,
            Place::AfterValue(Kind::Number) => self.pieces.layout == Layout::Decks,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    #[test]
    fn each_piece_gets_its_role() {
        for (page, wanted) in [
            ("Input\nCopy\n1, 2; {2,1}\n", "Label Value Value Gap Value"),
            ("Wrong Answer:\nresult = {1,2}\n", "Value"),
            ("{1,2}\nOutput: yes\nSo it is.\nIndeed.\n", "Value Answer Answer Note Note"),
            ("{1,2}\nOutput:\n{2,1}\n", "Value Answer Value"),
            ("{1,2}\nExpected input: 1\n2\n", "Value Answer Value Value"),
            ("{1,2}\nExpected: 1\n2 1\n", "Value Answer Answer Value Value"),
            ("{1,2}\nExpected: 2\nCut it. Top: {1,2}\n", "Value Answer Answer Note"),
            ("{1,2}\nCase #1: Possible\n", "Value Answer Answer"),
            ("Case 1: {1,2} Possible\nCase 2: Possible\n", "Label Value Answer Label Answer"),
            ("{1,2} Possible, mine: {2,1}\n", "Value Answer Label Value"),
            ("{1,2} Possible\nmine:\n2\n2\n1\n", "Value Answer Label Value Value Value"),
            ("{1,2} Possible\nCut it. Top: {1,2}\n", "Value Answer Note"),
            ("{1,2} Possible\nOops. Retry: {1,2} Possible\n", "Value Answer Label Value Answer"),
            ("{1,2} Possible\nLow cards: 1\n", "Value Answer Note"),
            ("{1,2} Possible\n{2,1} is mine\n", "Value Answer Note"),
            ("{1,2}\nMin constraints: {2,1}\n", "Value Label Value"),
            ("{1,2}\nNote that A = {1,2,3}\n", "Value Note"),
            ("{1,2}\nNote: {2,1}\n", "Value Note"),
            ("Note: {1,2}\nNote: {2,1}\n", "Label Value Label Value"),
            ("{1,2}\nNote\nCase 1: it works\n1) {2,1}\n", "Value Note Note Label Value"),
            ("Q: {1,2}\nNote\nA: {1,2}\nQ: {2,1}\n", "Label Value Note Note Label Value"),
            ("{1,2}\nNote\n{1,2}\nSo.\n{2,1}\nImpossible\n", "Value Note Note Note Value Answer"),
            ("{1,2}\nNote\nTop: {1,2}\n1 2 Possible\n", "Value Note Note Value Value Answer"),
            ("1,,2\n", "Value Value Value"),
        ] {
            let verdicts = ["Possible", "Impossible"];
            let parts = Parts::new(Pieces { rest: page, layout: Layout::Decks, verdicts });
            assert_eq!(parts.map(|part| format!("{:?}", part.role)).join(" "), wanted, "{page}");
        }
    }
}
