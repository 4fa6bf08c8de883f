//! The error type of the whole judge.

use crate::common::screen::quote_name;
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
        let folder = quote_name(std::env::temp_dir());
        Self::Misuse(format!("cannot use the temporary folder {folder}: {error}"))
    }

    pub fn cannot_run(program: &OsStr, why: impl Display, advice: &str) -> Self {
        Self::Misuse(format!("cannot run {}: {why:.160}; {advice}", quote_name(program)))
    }
}
