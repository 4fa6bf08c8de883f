//! Feeds an input to a program, as its site would.

use super::site::Site;
use crate::common::process::{self, Bounds, Run};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::Command;

/// An input with a site's line ends. It waits in a file, since a run's peak memory starts at that
/// of this program.
pub struct Input {
    file: File,
    pub site: Site,
}

impl Input {
    pub fn new(text: String, site: Site) -> Result<Self, String> {
        let mut file = tempfile::tempfile().map_err(cannot_run)?;
        file.write_all(with_line_ends(&text, site.line_end).as_bytes()).map_err(cannot_run)?;
        Ok(Self { file, site })
    }

    /// The same input with lines that end in `\n`.
    pub fn with_unix_line_ends(&self) -> Result<Self, String> {
        self.for_site(Site { line_end: "\n", ..self.site })
    }

    /// The same input with nothing of the site but its stack, which a deep recursion needs.
    pub fn as_at_home(&self) -> Result<Self, String> {
        self.for_site(Site { line_end: "\n", environment: &[], ..self.site })
    }

    fn for_site(&self, site: Site) -> Result<Self, String> {
        Self::new(self.reopen().and_then(io::read_to_string).map_err(cannot_run)?, site)
    }

    pub fn feed(&self, program: &mut Command, bounds: Bounds) -> Result<Run, String> {
        self.site.set_environment(program.stdin(self.reopen().map_err(cannot_run)?));
        // A trace would push the panic's message off the screen.
        if program.get_envs().all(|(name, _)| name != "RUST_BACKTRACE") {
            program.env("RUST_BACKTRACE", "0");
        }
        process::run_with_stack(program, bounds, self.site.stack).map_err(cannot_run)
    }

    fn reopen(&self) -> io::Result<File> {
        (&self.file).rewind().and_then(|()| self.file.try_clone())
    }
}

/// The text with `end` after every line, also the last.
pub fn with_line_ends(text: &str, end: &str) -> String {
    text.lines().flat_map(|line| [line, end]).collect()
}

fn cannot_run(error: io::Error) -> String {
    format!("cannot run it: {error}")
}
