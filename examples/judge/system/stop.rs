//! The error type of the whole judge.

use std::io;

/// Why the judge ends before it has a verdict on the cases.
pub enum Stop {
    DoesNotCompile(String),
    Misuse(String),
    /// The solution's program did not start.
    CannotRun(io::Error),
    Help(String),
    Interrupted,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Misuse(format!("cannot write the judge's own files: {error}"))
    }
}
