//! 1145's cases: a tree, n and x, which go by their names or else in that order.

use super::Gatherer;
use crate::Error;
use crate::input::parse_number;
use crate::page::piece::{Kind, Piece};
use crate::page::roles::Part;
use crate::page::words::Meaning;
use crate::page::{Page, lists};

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Tree,
    N,
    X,
}

impl Slot {
    fn name(self) -> &'static str {
        match self {
            Self::Tree => "a tree in brackets",
            Self::N => "n",
            Self::X => "x",
        }
    }
}

/// The values of the case that is being read.
#[derive(Default)]
pub(super) struct Trees {
    items: Option<String>,
    n: Option<u32>,
    x: Option<u32>,
}

impl Trees {
    fn is_filled(&self, slot: Slot) -> bool {
        match slot {
            Slot::Tree => self.items.is_some(),
            Slot::N => self.n.is_some(),
            Slot::X => self.x.is_some(),
        }
    }

    fn first_free(&self) -> Slot {
        [Slot::Tree, Slot::N].into_iter().find(|&slot| !self.is_filled(slot)).unwrap_or(Slot::X)
    }

    /// The slot that the label of a number asks for, if it asks for any.
    fn named_slot(&self, label: Piece) -> Option<Slot> {
        match label.last_meaning()? {
            Meaning::N => Some(Slot::N),
            Meaning::X => Some(Slot::X),
            // In `n = 3, count = 1` it must be x.
            Meaning::Size if self.n.is_none() => Some(Slot::N),
            // `root = 1` is a mistake, while `start at root: 1` describes x.
            Meaning::List if label.kind == Kind::Name => Some(Slot::Tree),
            _ => None,
        }
    }
}

impl Gatherer for Trees {
    fn value(&mut self, value: &Part, label: Option<Piece>, page: &mut Page) -> Result<(), Error> {
        let (value, free) = (value.piece, self.first_free());
        let is_list = value.kind == Kind::List;
        let named =
            if is_list { Some(Slot::Tree) } else { label.and_then(|it| self.named_slot(it)) };
        let slot = named.unwrap_or(free);
        if self.is_filled(slot) || (slot == Slot::Tree && !is_list) {
            let name = label.filter(|_| slot != free).map_or("", |label| label.text);
            let found = format!("{name} {}", value.text);
            return Err(Error::expected(free.name(), Some(found.trim_start())));
        }
        match slot {
            Slot::Tree => self.items = Some(lists::items(value.text)?),
            Slot::N => self.n = Some(parse_number(slot.name(), value.text)?),
            Slot::X => self.x = Some(parse_number(slot.name(), value.text)?),
        }
        if let Self { items: Some(items), n: Some(n), x: Some(x) } = self {
            page.add_case(&["[", items, &format!("]\n{n}\n{x}")]);
            *self = Self::default();
        }
        Ok(())
    }

    fn end_case(&mut self, found: Option<&str>, _page: &mut Page) -> Result<(), Error> {
        match self {
            Self { items: None, n: None, x: None } => Ok(()),
            _ => Err(Error::expected(self.first_free().name(), found)),
        }
    }

    fn holds_a_case(&self, note: &Part) -> bool {
        lists::holds_a_list(note.piece.text, note.onward.rest)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Layout, assert_gathers};

    #[test]
    fn trees_are_gathered_or_named() {
        assert_gathers(
            Layout::Trees,
            &[
                ("(1 null 2) 2 1", "[1,null,2] 2 1"),
                ("x = 1, size = 2, root = [1,2]", "[1,2] 2 1"),
                ("t = [1,2], m = 2, k = 1", "[1,2] 2 1"),
                ("Large n: [1,2], int n = 2, count = 1", "[1,2] 2 1"),
                ("n = [1], root = 1", r#"case 1: expected n, found "root = 1""#),
                ("[1] 1\nOutput: 1", r#"case 1: expected x, found "Output:""#),
                ("[1] 1 1 yes\nOr try [\n1,\nnull]", "[1] 1 1 !"),
                ("[1] 1 1 yes\nIt has (2 nodes) [see above] as 1 < 2.", "[1] 1 1"),
            ],
        );
    }
}
