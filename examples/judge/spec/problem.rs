//! A problem is one value: its site's limits, how to read a case, and the cases to run.

use contest_solutions::Error;
use contest_solutions::cli::Binary;
use contest_solutions::cli::input::{Layout, Reader};
use contest_solutions::cli::page::read_any_form;
use std::rc::Rc;
use std::time::Duration;

pub const MB: u64 = 1 << 20;

/// The most cases in a user's input. A driver may need a process for each, so more would take
/// hours.
const MOST_OWN_CASES: usize = 1_000_000;

pub struct Problem {
    /// The problem's name, its format and its explanations.
    pub binary: Binary,
    pub limits: Limits,
    /// What the size of a case counts.
    pub unit: &'static str,
    /// Reads one case in judge format, and answers it with the library.
    pub read: fn(&mut Reader) -> Result<Case, Error>,
    /// One small case in judge format.
    pub example: &'static str,
    /// Whether the statement allows a case of this size.
    pub allows: fn(usize) -> bool,
    /// The most cases that one run gets.
    pub most_cases: usize,
    /// The most that the sizes of one run's cases add up to.
    pub most_size: usize,
    /// The cases to run. The small ones come first, so that the first to fail is about the smallest
    /// that does.
    pub groups: fn() -> Vec<Group>,
}

/// What the site allows a run. `None` is what it does not publish.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The CPU time of a run.
    pub time: Duration,
    /// Peak memory in bytes.
    pub memory: Option<u64>,
    /// Whether the site runs on Windows, where static arrays count as memory even if they are never
    /// touched.
    pub runs_on_windows: bool,
    pub stack: Option<u64>,
    /// The size of a source file, in bytes.
    pub source: Option<usize>,
    /// Whether the site starts a run for each case.
    pub are_for_one_case: bool,
}

#[derive(Clone)]
pub struct Case {
    /// The case's lines in judge format.
    pub text: Rc<str>,
    /// The number of its cells, nodes or cards.
    pub size: usize,
    /// Whether the verdict is the first of [`Problem::verdicts`].
    pub yes: bool,
}

pub struct Group {
    pub name: String,
    pub cases: Vec<Case>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    NewCases,
    /// Cases that have passed, in an order in which one may spoil the next.
    Leftovers,
    /// One of the user's inputs.
    OwnInput,
}

pub const VALID: &str = "the judge's own cases are valid";

impl Problem {
    /// The words for yes and for no.
    pub fn verdicts(&self) -> [&'static str; 2] {
        self.binary.format.verdicts
    }

    /// Whether an input starts with the number of its cases, and has limits of its own.
    pub fn is_counted(&self) -> bool {
        self.binary.format.layout == Layout::Rows
    }

    pub fn verdict(&self, case: &Case) -> &'static str {
        let [yes, no] = self.verdicts();
        if case.yes { yes } else { no }
    }

    pub fn example_case(&self) -> Case {
        (self.read)(&mut Reader(self.example)).expect(VALID)
    }

    pub fn explanation(&self, case: &Case) -> Vec<String> {
        (self.binary.explain)(&mut Reader(&case.text)).expect(VALID)
    }

    pub fn witness(&self, case: &Case) -> Option<String> {
        (self.binary.witness)(&mut Reader(&case.text)).expect(VALID)
    }

    /// The cases as one input in judge format.
    pub fn input(&self, cases: &[Case]) -> String {
        let mut input = String::new();
        if self.is_counted() {
            input = format!("{}\n", cases.len());
        }
        input.extend(cases.iter().map(|case| &*case.text));
        input
    }

    /// How many of the first cases fit one run.
    pub fn fitting(&self, cases: &[Case]) -> usize {
        let sums = cases.iter().take(self.most_cases).scan(0, |sum, case| {
            *sum += case.size;
            Some(*sum)
        });
        sums.take_while(|&sum| sum <= self.most_size).count()
    }

    /// Whether the site could send these cases.
    pub fn allows_input(&self, cases: &[Case]) -> bool {
        let fits = !self.is_counted() || self.fitting(cases) == cases.len();
        fits && cases.iter().all(|case| (self.allows)(case.size))
    }

    /// The cases of whatever the problem's binary reads, and its warnings.
    pub fn read_any_form(&self, text: &str) -> Result<(Vec<Case>, Vec<String>), Error> {
        read_any_form(text, self.binary.format, |cases: &mut Vec<Case>, input| {
            if cases.len() == MOST_OWN_CASES {
                return Err(Error::new(format!("the judge takes up to {MOST_OWN_CASES} cases")));
            }
            cases.push((self.read)(input)?);
            Ok(())
        })
    }
}
