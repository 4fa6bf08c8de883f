//! A binary's streams and exit codes, once for all three.

mod answers;
mod flags;
mod help;

use crate::Error;
use crate::input::{Layout, Reader, decode, read_stdin};
use crate::submission::Submission;
use flags::Request;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

/// All that sets one binary apart from the others.
pub struct Binary {
    /// The binary's name.
    pub name: &'static str,
    /// The problem's name at its judge.
    pub title: &'static str,
    /// What to type, as the end of a sentence.
    pub input: &'static str,
    /// A whole input, on one line.
    pub example: &'static str,
    /// How the input holds its cases.
    pub layout: Layout,
    /// The words for yes and for no.
    pub verdicts: [&'static str; 2],
    /// Reads and answers one case. The flag asks for an explanation.
    pub solve: fn(&mut Reader, bool) -> Result<Answer, Error>,
    /// The first is the default.
    pub submissions: &'static [Submission],
}

/// The outcome of one case.
pub struct Answer {
    /// Whether the verdict is the first of [`Binary::verdicts`].
    pub yes: bool,
    /// The lines to print under the verdict.
    pub explanation: Vec<String>,
}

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
    pub fn run(&self) -> ExitCode {
        let (status, message) = match self.serve() {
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

    fn serve(&self) -> Result<(), Failure> {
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
                self.answer(&decode(&bytes)?, request == Request::Explain, &mut out)?;
            }
        }
        Ok(out.flush()?)
    }

    fn tell(&self, message: &str) {
        // If stderr fails too there is nobody left to tell, and `eprintln!` would panic.
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
    }
}

/// `io::stdout` reports success when its descriptor is not open for writing; a `File` does not.
fn stdout() -> io::Result<impl Write> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from);
    #[cfg(not(unix))]
    Ok(io::stdout())
}
