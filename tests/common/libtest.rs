//! The command line of a test program whose tests are made at run time.

use clap::Parser;
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

// Cargo gives the same words to every test program, so this adds what libtest-mimic lacks of
// libtest's. A doc comment would become the help.
#[derive(Parser)]
pub struct Flags {
    #[command(flatten)]
    known: Arguments,

    /// The same as --nocapture
    #[arg(long)]
    no_capture: bool,

    /// A test is run if it matches any filter
    #[arg(value_name = "FILTER")]
    more_filters: Vec<String>,
}

impl Flags {
    pub fn has_a_filter(&self) -> bool {
        self.known.filter.is_some()
    }

    pub fn asks_for(&self, trial: &Trial) -> bool {
        let matches = |filter: &String| {
            !Arguments { filter: Some(filter.clone()), ..self.known.clone() }.is_filtered_out(trial)
        };
        !self.known.is_filtered_out(trial) || self.more_filters.iter().any(matches)
    }

    pub fn run(&self, trials: Vec<Trial>) -> ExitCode {
        // Skipped by name, the others still count as filtered out.
        let others = trials.iter().filter(|trial| !self.asks_for(trial));
        let skip = others.map(|trial| trial.name().to_owned()).collect();
        let arguments = Arguments { filter: None, skip, exact: true, ..self.known.clone() };
        libtest_mimic::run(&arguments, trials).exit_code()
    }
}
