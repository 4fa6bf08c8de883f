//! Rule 4: where answers and notes start and end. The rest of a page goes to `cases`.

use super::cases::{Cases, Gap, Taker, are_alike};
use super::lines::{Line, lines, plain_text};
use super::lists::is_number;
use super::parts::Parts;
use super::skipped::{Skipped, seems_to_hold_a_case};
use super::tokens::{Kind, Token};
use super::words::Meaning;
use crate::Error;
use crate::cli::input::{Format, Layout};

#[derive(Clone, Copy, PartialEq)]
enum Place {
    AmongCases,
    BeforeAnswer,
    AfterAnswer,
    InNote,
    /// In a note whose last line has announced this one, as `It becomes:` does.
    UnderColon,
}

struct Page<'a> {
    format: Format,
    /// Whether comments are skipped. They are read only on a page that has no case outside them.
    skips_comments: bool,
    place: Place,
    /// The last label of several words with which a case has started. After an answer, any other
    /// such label is prose, unless it numbers the next case.
    familiar_label: String,
    /// The last label of several words in a note. `Turn 2` numbers no case, if `Turn 1` has not.
    label_in_a_note: String,
    cases: Cases<'a>,
    skipped: Skipped,
}

/// Gives each case of a page to `taker`, and returns the warnings.
pub fn read(text: &str, format: Format, taker: Taker) -> Result<Vec<String>, Error> {
    let text = plain_text(text);
    let is_a_case = |Line { text, .. }: Line| {
        seems_to_hold_a_case(&text, format) && Parts::of(&text, format).has_value()
    };
    let mut page = Page {
        format,
        skips_comments: lines(&text).filter(|line| !line.is_comment).any(is_a_case),
        place: Place::AmongCases,
        familiar_label: String::new(),
        label_in_a_note: String::new(),
        cases: Cases::new(format.layout, taker),
        skipped: Skipped::default(),
    };
    let mut number = 1;
    let outcome = lines(&text).try_for_each(|line| {
        number = line.number;
        page.read(&line)
    });
    let outcome = outcome.and_then(|()| page.cases.cut(None));
    outcome.map_err(|error| error.in_case(page.cases.count + 1).on_line(number))?;
    if page.cases.count == 0 {
        let (first, number) = lines(&text).next().map(|it| (it.text, it.number)).unzip();
        let error = Error::expected(page.cases.gatherer.wanted(), first.as_deref());
        return Err(error.on_line(number.unwrap_or(1)));
    }
    Ok(page.skipped.warnings)
}

impl Page<'_> {
    fn read(&mut self, line: &Line) -> Result<(), Error> {
        let parts = Parts::of(&line.text, self.format);
        let is_commented_out = self.skips_comments && line.is_comment;
        let is_a_dropped_case = is_commented_out && parts.has_value();
        let is_a_remark = is_commented_out && parts.prose.is_some();
        if is_a_dropped_case {
            // Its heading need not wait for another.
            self.cases.heading = None;
        }
        let numbers_a_tree =
            self.is_between_trees() && line.text.strip_suffix('.').is_some_and(is_number);
        if is_a_dropped_case || is_a_remark || numbers_a_tree || line.is_fence_label {
            self.skipped.add(&line.text, line.number, self.format);
            return Ok(());
        }
        if self.belongs_to_a_note(&parts) {
            if let Some(label) = parts.long_label() {
                label.clone_into(&mut self.label_in_a_note);
            }
            return self.note(&line.text, line);
        }
        self.data(&parts, line)?;
        match (parts.prose, parts.unread().next()) {
            (Some(prose), _) if self.place == Place::AmongCases => self.prose(prose, &parts, line),
            (_, Some(unread)) => self.note(unread.onward, line),
            (_, None) => Ok(()),
        }
    }

    fn belongs_to_a_note(&self, parts: &Parts) -> bool {
        if self.place == Place::AmongCases || parts.is_a_heading() {
            return false;
        }
        let is_new = |label| !are_alike(label, &self.familiar_label);
        let reads_as_prose = parts
            .long_label()
            .is_some_and(|label| is_new(label) && !self.numbers_the_next_case(label));
        let has_a_list = parts.data().any(|token| token.kind == Kind::List);
        let note_goes_on = self.place == Place::InNote && !has_a_list;
        reads_as_prose || note_goes_on || self.place == Place::UnderColon
    }

    fn numbers_the_next_case(&self, label: &str) -> bool {
        let after_word = label.split_once(' ').map_or("", |(_, rest)| rest);
        let number = after_word.trim_matches([' ', '#', '.']).parse();
        number == Ok(self.cases.count + 1) && !are_alike(label, &self.label_in_a_note)
    }

    fn data(&mut self, parts: &Parts, line: &Line) -> Result<(), Error> {
        if let Some(label) = parts.long_label().filter(|_| !self.cases.gatherer.is_begun()) {
            label.clone_into(&mut self.familiar_label);
        }
        let has_several = parts.data().nth(1).is_some();
        let mut data = parts.data().peekable();
        while let Some(token) = data.next() {
            let next = data.peek().map(|next| next.kind);
            let is_a_letter = token.kind == Kind::Row && token.text.len() == 1;
            // People shorten an answer to `B` or `1`.
            let may_be_an_answer = (is_a_letter || token.kind == Kind::Number) && next.is_none();
            let names_answer = matches!(token.kind, Kind::Label(_)) && next == Some(Kind::Verdict);
            if may_be_an_answer && self.place == Place::BeforeAnswer {
                self.skipped.add(&line.text, line.number, self.format);
            } else if is_a_letter && has_several && !self.cases.gatherer.is_begun() {
                return Err(Error::expected(
                    "a lone letter on a line of its own",
                    Some(&line.text),
                ));
            } else if !names_answer {
                self.cases.add(token)?;
                self.place = self.place_after(token);
            }
        }
        self.cases.gap(if line.text.ends_with(',') { Gap::CommaAndLineEnd } else { Gap::LineEnd })
    }

    fn place_after(&self, token: Token) -> Place {
        // Above its case, `Output` is a title or a table's header.
        let follows_a_case = self.cases.count > 0 && self.cases.heading.is_none();
        match token.kind {
            Kind::Verdict => Place::AfterAnswer,
            Kind::Label(Meaning::Answer) if follows_a_case => Place::BeforeAnswer,
            Kind::Label(Meaning::Nothing) => self.place,
            _ => Place::AmongCases,
        }
    }

    fn is_between_trees(&self) -> bool {
        self.format.layout == Layout::Trees && !self.cases.gatherer.is_begun()
    }

    /// Refuses a line of prose, unless it stands between trees, which no word resembles.
    fn prose(&mut self, prose: Token, parts: &Parts, line: &Line) -> Result<(), Error> {
        if self.is_between_trees() && !seems_to_hold_a_case(&line.text, self.format) {
            return Ok(());
        }
        // What stands before it tells what was wanted.
        let mut before = parts.unread().take_while(|token| token.kind != Kind::Prose);
        before.try_for_each(|token| self.cases.add(token))?;
        Err(self.cases.refusal(prose.text))
    }

    fn note(&mut self, text: &str, line: &Line) -> Result<(), Error> {
        self.skipped.add(text, line.number, self.format);
        self.place = if text.ends_with(':') { Place::UnderColon } else { Place::InNote };
        self.cases.cut(Some(text))
    }
}
