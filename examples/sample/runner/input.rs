//! Feeds an input to a program, as AtCoder would.

use crate::common::process::{self, Bounds, Run};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::Command;

/// AtCoder's.
pub const STACK: u64 = 1 << 30;

/// It waits in a file, since a run's peak memory starts at that of this program.
pub struct Input(File);

impl Input {
    pub fn new(text: String) -> Result<Self, String> {
        let mut file = tempfile::tempfile().map_err(cannot_run)?;
        file.write_all(text.as_bytes()).map_err(cannot_run)?;
        Ok(Self(file))
    }

    pub fn feed(&self, program: &mut Command, bounds: Bounds) -> Result<Run, String> {
        let stdin = (&self.0).rewind().and_then(|()| self.0.try_clone());
        program.stdin(stdin.map_err(cannot_run)?).env("ATCODER", "1");
        // A trace would push the panic's message off the screen.
        if program.get_envs().all(|(name, _)| name != "RUST_BACKTRACE") {
            program.env("RUST_BACKTRACE", "0");
        }
        process::set_stack(STACK);
        process::run(program, bounds, true).map_err(cannot_run)
    }
}

/// Every line ends in `\n`, also the last.
pub fn with_unix_line_ends(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

fn cannot_run(error: io::Error) -> String {
    format!("cannot run it: {error}")
}
