//! Flags, stdin, stdout and exit codes, once for all binaries.

use crate::Error;
use crate::error::quote;
use crate::input::{Layout, Reader, decode, judge_format, number, read_bytes};
use crate::submission::Submission;
use itertools::Itertools;
use proconio::read_value;
use proconio::source::Source;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

/// All that sets one binary apart from the others.
pub struct Problem {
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
    /// Whether the verdict is the first of [`Problem::verdicts`].
    pub yes: bool,
    /// The lines to print under the verdict.
    pub explanation: Vec<String>,
}

/// The order is the flags' precedence: `--help` beats all others, and `--version` the rest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Request {
    Help,
    Version,
    Explain,
    /// An index into [`Problem::submissions`].
    Submission(usize),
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

impl Problem {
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
        let requests: Vec<_> =
            arguments.map(|argument| self.request(&argument.to_string_lossy())).try_collect()?;
        let mut out = BufWriter::new(stdout()?);
        match requests.into_iter().sorted().dedup().collect_vec()[..] {
            [Request::Help, ..] => out.write_all(self.help().as_bytes())?,
            [Request::Version, ..] => writeln!(out, "{} {}", self.name, env!("CARGO_PKG_VERSION"))?,
            [Request::Submission(index)] => {
                out.write_all(self.submissions[index].text().as_bytes())?;
            }
            // Nothing is printed until the whole input has proved good.
            [] => {
                let (_, verdicts) = self.check(self.read_stdin()?)?;
                out.write_all(&verdicts)?;
            }
            // Explanations can dwarf the input, so a first pass checks it and a second streams.
            [Request::Explain] => {
                let (text, _) = self.check(self.read_stdin()?)?;
                self.answer(&text, true, &mut out)?;
            }
            _ => return Err(Failure::Usage("give either --explain or one --submission".into())),
        }
        Ok(out.flush()?)
    }

    fn request(&self, argument: &str) -> Result<Request, Failure> {
        let can_submit = !self.submissions.is_empty();
        if can_submit && let Some(kind) = argument.strip_prefix("--submission=") {
            let offered = self.kinds().position(|name| name.eq_ignore_ascii_case(kind));
            return offered.map(Request::Submission).ok_or_else(|| {
                let (kind, offered) = (quote(kind), self.kinds().join(", "));
                Failure::Usage(format!("no submission {kind}; offered: {offered}"))
            });
        }
        match argument {
            "-h" | "--help" => Ok(Request::Help),
            "-V" | "--version" => Ok(Request::Version),
            "--explain" => Ok(Request::Explain),
            "--submission" if can_submit => Ok(Request::Submission(0)),
            _ if self.kinds().any(|kind| kind.eq_ignore_ascii_case(argument)) => {
                Err(Failure::Usage(format!("write --submission={argument} as one argument")))
            }
            _ => Err(Failure::Usage(format!(
                "unexpected argument {}; input comes on stdin, as in `{} < FILE` (see --help)",
                quote(argument),
                self.name
            ))),
        }
    }

    fn kinds(&self) -> impl Iterator<Item = &str> {
        self.submissions.iter().map(|submission| submission.kind)
    }

    fn help(&self) -> String {
        let Self { name, title, input, example, verdicts: [yes, no], .. } = self;
        let kinds = self.kinds().join(", ").replacen(", ", " (default), ", 1);
        let (mut usage, mut flag) = (String::new(), String::new());
        if !self.submissions.is_empty() {
            usage = format!("\n       {name} --submission[=KIND]");
            flag = format!("\n      --submission  Print a file to submit: {kinds}");
        }
        format!(
            "{title}

Usage: {name} [--explain] < FILE{usage}

Input:   {input}
Output:  {yes} or {no}, one line a case
Example: echo \"{example}\" | {name}

      --explain     Follow each verdict with its reason and a way to win{flag}
  -h, --help        Print this help
  -V, --version     Print the version
"
        )
    }

    fn read_stdin(&self) -> Result<String, Error> {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            self.tell(&format!("type {}; end with {end} on a new line", self.input));
        }
        Ok(decode(&read_bytes(io::stdin().lock())?)?.into_owned())
    }

    /// The input in judge format, and its verdicts. Only what fails as judge input is taken for a
    /// page, so clean input pays nothing for that.
    fn check(&self, text: String) -> Result<(String, Vec<u8>), Failure> {
        let mut verdicts = Vec::new();
        if self.answer(&text, false, &mut verdicts).is_ok() {
            return Ok((text, verdicts));
        }
        verdicts = Vec::new();
        let (text, fault) = judge_format(text, self.exact_layout(), self.verdicts);
        // A fault in an earlier case comes first, but a counted input that breaks off has none.
        if fault.is_none() || self.layout != Layout::Counted && !text.is_empty() {
            self.answer(&text, false, &mut verdicts)?;
        }
        fault.map_or(Ok((text, verdicts)), |error| Err(error.into()))
    }

    fn answer(&self, text: &str, explain: bool, out: &mut impl Write) -> Result<(), Failure> {
        let mut input = Reader(text);
        if input.is_empty() {
            return Err(Error::new("expected at least one case, found an empty input").into());
        }
        let count = match self.layout {
            Layout::Counted => {
                Some(read_value!(from &mut input, with number("the number of cases"))?)
            }
            _ => None,
        };
        let mut case = 0;
        while count.map_or_else(|| !input.is_empty(), |count| case < count) {
            case += 1;
            let answer = (self.solve)(&mut input, explain).map_err(|error| error.in_case(case))?;
            out.write_all(self.verdicts[usize::from(!answer.yes)].as_bytes())?;
            out.write_all(b"\n")?;
            for line in answer.explanation {
                writeln!(out, "  {}", line.trim_end())?;
            }
        }
        let end = format!("the end of the input after case {case}");
        input.next_token().map_or(Ok(()), |more| Err(Error::expected(end, Some(more)).into()))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_without_submissions_offers_none() {
        let problem = Problem {
            name: "parity",
            title: "Parity",
            input: "numbers",
            example: "1 2",
            layout: Layout::Counted,
            verdicts: ["even", "odd"],
            solve: |_, _| Err(Error::new("unused")),
            submissions: &[],
        };
        assert!(!problem.help().contains("submission"));
        for flag in ["--submission", "--submission=rust"] {
            let refusal = problem.request(flag);
            assert!(matches!(refusal, Err(Failure::Usage(why)) if why.starts_with("unexpected")));
        }
    }
}
