//! Rule 3: the values make the cases, which no heading, answer or note may cut in two.

mod gatherers;

pub use gatherers::Gap;

use super::lists::after_list;
use super::tokens::{Kind, Token, split_word};
use super::words::{Meaning, is_nearly_a_row};
use crate::Error;
use crate::cli::input::Layout;
use crate::error::quote_input;
use crate::row_game::check_cells;
use gatherers::{Decks, Gatherer, Rows, Trees};
use std::mem::replace;

/// The function that is given each case in judge format.
pub type Taker<'a> = &'a mut dyn FnMut(&str) -> Result<(), Error>;

pub struct Cases<'a> {
    pub count: u32,
    pub gatherer: Box<dyn Gatherer>,
    /// The first heading, such as `Input:`, that no value has followed yet. It is an error if a
    /// verdict, the same heading or the end of the page comes first.
    pub heading: Option<String>,
    /// What the last label, such as `x =`, says that the next value is. `Nothing` if no label has
    /// come since the last value.
    name: Meaning,
    layout: Layout,
    taker: Taker<'a>,
}

impl<'a> Cases<'a> {
    pub fn new(layout: Layout, taker: Taker<'a>) -> Self {
        let gatherer: Box<dyn Gatherer> = match layout {
            Layout::Rows => Box::new(Rows::Start),
            Layout::Trees => Box::<Trees>::default(),
            Layout::Decks => Box::<Decks>::default(),
        };
        Self { count: 0, gatherer, heading: None, name: Meaning::Nothing, layout, taker }
    }

    pub fn add(&mut self, token @ Token { kind, text, .. }: Token) -> Result<(), Error> {
        match kind {
            Kind::Label(meaning) => self.label(text, meaning),
            Kind::Verdict => self.cut(Some(text)).and_then(|()| self.check_heading(Some(text))),
            _ => {
                self.heading = None;
                let earlier = self.gatherer.ended_before(token);
                self.hand_over(earlier)?;
                let case = self.gatherer.value(token, replace(&mut self.name, Meaning::Nothing))?;
                self.hand_over(case)
            }
        }
    }

    fn label(&mut self, label: &str, meaning: Meaning) -> Result<(), Error> {
        self.gap(Gap::Label)?;
        self.name = meaning;
        let opens_a_case = meaning == Meaning::List && !self.gatherer.is_begun();
        // With no sign, `Examples` is a title, and `Case 1` and `Case 2` are a panel's tabs.
        let is_signed = meaning == Meaning::Heading && label.ends_with([':', '=', ')']);
        if opens_a_case || is_signed || meaning == Meaning::Input {
            if self.heading.as_ref().is_some_and(|heading| are_alike(heading, label)) {
                self.check_heading(Some(label))?;
            }
            self.heading.get_or_insert_with(|| label.to_owned());
        }
        let cuts = matches!(meaning, Meaning::Heading | Meaning::Input | Meaning::Answer);
        if cuts { self.cut(Some(label)) } else { Ok(()) }
    }

    pub fn gap(&mut self, gap: Gap) -> Result<(), Error> {
        let case = self.gatherer.gap(gap);
        self.hand_over(case)
    }

    /// Ends the case at `found`, which may not stand inside one. `None` is the end of the input.
    pub fn cut(&mut self, found: Option<&str>) -> Result<(), Error> {
        self.gap(Gap::Label)?;
        let ends_early = found.is_none() && self.gatherer.awaits_cases();
        if ends_early || self.gatherer.is_begun() {
            return Err(Error::expected(self.gatherer.wanted(), found));
        }
        if found.is_none() { self.check_heading(None) } else { Ok(()) }
    }

    fn check_heading(&self, found: Option<&str>) -> Result<(), Error> {
        let Some(heading) = &self.heading else { return Ok(()) };
        Err(Error::expected(format!("a case after {}", quote_input(heading)), found))
    }

    /// Why `prose` cannot stand in place of the next value.
    pub fn refusal(&self, prose: &str) -> Error {
        let word = Some(split_word(prose).0).filter(|word| !word.is_empty()).unwrap_or(prose);
        let fault = match self.layout {
            // A long row is clipped in a message, so the cell at fault is named.
            Layout::Rows => check_cells(word).err().filter(|_| is_nearly_a_row(word)),
            _ => after_list(prose).and_then(Result::err),
        };
        fault.unwrap_or_else(|| Error::expected(self.gatherer.wanted(), Some(word)))
    }

    fn hand_over(&mut self, case: Option<String>) -> Result<(), Error> {
        let Some(case) = case else { return Ok(()) };
        (self.taker)(&case)?;
        self.count += 1;
        Ok(())
    }
}

/// Whether two labels differ only in their numbers.
pub fn are_alike(one: &str, other: &str) -> bool {
    let words = |label| str::split(label, char::is_numeric).filter(|it| !it.is_empty());
    words(one).eq(words(other))
}
