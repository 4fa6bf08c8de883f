//! Rule 4: where answers and notes start and end. The rest of a page goes to `cases`.

use super::cases::{Cases, Taker, are_alike};
use super::lines::{Line, lines, plain_text};
use super::skipped::{Skipped, seems_to_hold_a_case};
use super::tokens::{Kind, SIGNS, Token, tokens};
use super::words::Meaning;
use crate::Error;
use crate::input::{Format, Layout};

#[derive(Clone, Copy, PartialEq)]
enum Place {
    AmongCases,
    BeforeAnswer,
    AfterAnswer,
    InNote,
    /// The note's last line has announced this one, as `It becomes:` does.
    UnderColon,
}

struct Page<'a> {
    format: Format,
    skips_comments: bool,
    place: Place,
    /// The last label of several words with which a case has started.
    familiar_label: String,
    cases: Cases<'a>,
    skipped: Skipped,
}

/// Gives the warnings.
pub fn read(text: &str, format: Format, taker: Taker) -> Result<Vec<String>, Error> {
    let text = plain_text(text);
    let is_a_case = |Line { text, .. }: Line| {
        let has_value = split_off_the_unread(&tokens(&text, format)).0.iter().any(Token::is_value);
        has_value && seems_to_hold_a_case(&text, format)
    };
    let mut page = Page {
        format,
        skips_comments: lines(&text).filter(|line| !line.is_comment).any(is_a_case),
        place: Place::AmongCases,
        familiar_label: String::new(),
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

/// Prose starts after the line's last answer, or else takes the whole line.
fn split_off_the_unread<'a, 'b>(tokens: &'a [Token<'b>]) -> (&'a [Token<'b>], &'a [Token<'b>]) {
    tokens.split_at(match tokens.last().map(|last| last.kind) {
        Some(Kind::Prose) => tokens.iter().rposition(Token::is_answer).map_or(0, |at| at + 1),
        Some(Kind::Note) => tokens.len() - 1,
        _ => tokens.len(),
    })
}

impl Page<'_> {
    fn read(&mut self, line: &Line) -> Result<(), Error> {
        let tokens = tokens(&line.text, self.format);
        let (data, unread) = split_off_the_unread(&tokens);
        let has_prose = unread.last().is_some_and(|last| last.kind == Kind::Prose);
        let has_value = data.iter().any(Token::is_value);
        let is_commented_out = self.skips_comments && line.is_comment && (has_value || has_prose);
        if line.is_fence_label || is_commented_out {
            self.cases.heading.take_if(|_| is_commented_out && has_value);
            self.skipped.add(&line.text, line.number, self.format);
            return Ok(());
        }
        if self.is_note(data, !unread.is_empty() && !has_value) {
            return self.note(&line.text, line);
        }
        self.data(data, line)?;
        match unread {
            [] => Ok(()),
            [before @ .., prose] if has_prose && self.place == Place::AmongCases => {
                self.prose(before, prose, line)
            }
            [first, ..] => self.note(first.onward, line),
        }
    }

    /// A sentence such as `Case 1: Alice wins` is no heading.
    fn is_note(&self, data: &[Token], is_a_sentence: bool) -> bool {
        let first = data.first().map(|token| token.kind);
        let is_heading = matches!(first, Some(Kind::Label(Meaning::Heading | Meaning::Input)));
        let has_list = data.iter().any(|token| token.kind == Kind::List);
        let is_strange = long_label(data).is_some_and(|it| !are_alike(it, &self.familiar_label));
        match self.place {
            Place::AmongCases => false,
            _ if is_heading && !is_a_sentence => false,
            Place::BeforeAnswer | Place::AfterAnswer => is_strange,
            Place::InNote => !has_list || is_strange,
            Place::UnderColon => true,
        }
    }

    fn data(&mut self, data: &[Token], line: &Line) -> Result<(), Error> {
        if let Some(label) = long_label(data).filter(|_| !self.cases.gatherer.is_begun()) {
            label.clone_into(&mut self.familiar_label);
        }
        for (at, &token) in data.iter().enumerate() {
            let next = data.get(at + 1).map(|next| next.kind);
            let is_a_letter = token.kind == Kind::Row && token.text.len() == 1;
            let may_be_an_answer = (is_a_letter || token.kind == Kind::Number) && next.is_none();
            let names_answer = matches!(token.kind, Kind::Label(_)) && next == Some(Kind::Verdict);
            if may_be_an_answer && self.place == Place::BeforeAnswer {
                self.skipped.add(&line.text, line.number, self.format);
            } else if is_a_letter && data.len() > 1 && !self.cases.gatherer.is_begun() {
                return Err(Error::expected(
                    "a lone letter on a line of its own",
                    Some(&line.text),
                ));
            } else if !names_answer {
                self.cases.add(token)?;
                self.place = self.place_after(token);
            }
        }
        self.cases.gap(true)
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

    fn prose(&mut self, before: &[Token], prose: &Token, line: &Line) -> Result<(), Error> {
        let is_between_trees =
            self.format.layout == Layout::Trees && !self.cases.gatherer.is_begun();
        if is_between_trees && !seems_to_hold_a_case(&line.text, self.format) {
            return Ok(());
        }
        // What stands before it tells what was wanted.
        before.iter().try_for_each(|&token| self.cases.add(token))?;
        Err(self.cases.refusal(prose.text))
    }

    fn note(&mut self, text: &str, line: &Line) -> Result<(), Error> {
        self.skipped.add(text, line.number, self.format);
        self.place = if text.ends_with(':') { Place::UnderColon } else { Place::InNote };
        self.cases.cut(Some(text))
    }
}

/// A first label of several words, as in `Top half: {1,2}`, unless the line is just an answer.
fn long_label<'a>(data: &[Token<'a>]) -> Option<&'a str> {
    let is_an_answer = data.iter().any(Token::is_answer) && !data.iter().any(Token::is_value);
    data.first()?.text.strip_suffix(SIGNS).filter(|it| it.trim().contains(' ') && !is_an_answer)
}
