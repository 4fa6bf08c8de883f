//! All that the three binaries need beside the algorithms. This file has their streams and exit
//! codes; a closed pipe is no failure.
//!
//! | Module | Job |
//! |---|---|
//! | `flags`, `help` | the command line |
//! | `answers` | the loop over the cases |
//! | `binaries` | what sets each binary apart |
//! | `submission` | the files that `--submission` prints |
//! | `explain` | the wording and drawings of `--explain` |
//! | `page` | from a pasted page to judge format |
//! | `input` | from bytes in judge format to cases |

mod answers;
mod binaries;
mod explain;
mod flags;
mod help;
pub mod input;
pub mod page;
mod submission;

pub use crate::error::clip_and_quote;
pub use binaries::{Binary, CF1704F, LC1145, SRM641};

use crate::Error;
use flags::Request;
use input::{Reader, decode, read_stdin};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

/// Reads one case, and gives its verdict.
type Solve = fn(&mut Reader) -> Result<&'static str, Error>;

enum Failure {
    Usage(String),
    Input(Error),
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Binary {
    /// The whole of a binary's `main`.
    pub fn run(&self, solve: Solve) -> ExitCode {
        let (status, message) = match self.serve(solve) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Err(Failure::Output(error)) => (1, format!("cannot write the output: {error}")),
            Err(Failure::Input(error)) => (1, error.to_string()),
            Err(Failure::Usage(message)) => (2, message),
        };
        self.tell(&message);
        ExitCode::from(status)
    }

    fn serve(&self, solve: Solve) -> Result<(), Failure> {
        let arguments = std::env::args_os().skip(1);
        let request = self.request(arguments.map(|it| it.to_string_lossy().into_owned()))?;
        let mut out = BufWriter::new(stdout()?);
        match request {
            Request::Help => out.write_all(self.help().as_bytes())?,
            Request::Version => writeln!(out, "{} {}", self.name, env!("CARGO_PKG_VERSION"))?,
            Request::Submission(index) => {
                out.write_all(self.submissions[index].text().as_bytes())?;
            }
            Request::Verdicts | Request::Explain => {
                let bytes = read_stdin(self.input, |prompt| self.tell(prompt))?;
                self.answer(&decode(&bytes)?, solve, request == Request::Explain, &mut out)?;
            }
        }
        Ok(out.flush()?)
    }

    fn tell(&self, message: &str) {
        // If stderr fails too there is nobody left to tell, and `eprintln!` would panic.
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
    }
}

/// The standard output as a `File`. `io::stdout` reports success when its descriptor is not open
/// for writing, and a `File` does not.
pub fn stdout() -> io::Result<impl Write> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from);
    #[cfg(not(unix))]
    Ok(io::stdout())
}
