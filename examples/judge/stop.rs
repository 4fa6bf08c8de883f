//! The error type of the whole judge.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io;

/// Why the judge ends before it has a verdict on the cases.
pub enum Stop {
    /// The compiler's words, and any advice.
    DoesNotCompile(String, Option<String>),
    Misuse(String),
    Help(String),
}

impl Stop {
    pub fn in_scratch(error: io::Error) -> Self {
        Self::Misuse(format!("cannot use the temporary folder {:?}: {error}", std::env::temp_dir()))
    }

    pub fn cannot_run(program: &OsStr, why: impl Display, advice: &str) -> Self {
        Self::Misuse(format!("cannot run {program:?}: {why:.160}; {advice}"))
    }
}
