//! The lines that were taken for notes although they hold a case.

use crate::error::quote;

const MOST_NAMED: usize = 5;

/// The first few such lines, and a count of the rest.
#[derive(Default)]
pub struct Skipped {
    quoted: Vec<String>,
    more: usize,
}

impl Skipped {
    pub(super) fn add(&mut self, line: &str) {
        if self.quoted.len() < MOST_NAMED {
            self.quoted.push(quote(line));
        } else {
            self.more += 1;
        }
    }

    /// What to tell the user, a line at a time. It is nothing if no case was skipped.
    pub fn messages(&self) -> Vec<String> {
        let named = |line| format!("skipped {line} as a note, though it may hold a case");
        let mut messages: Vec<_> = self.quoted.iter().map(named).collect();
        match self.more {
            0 => {}
            1 => messages.push("skipped 1 more such line".to_owned()),
            more => messages.push(format!("skipped {more} more such lines")),
        }
        messages
    }
}
