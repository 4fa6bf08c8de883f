//! From the command line to what it asks for.

use super::{Binary, Failure};
use crate::error::quote_input;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Verdicts,
    Explain,
    /// The file to print, as an index into [`Binary::submissions`].
    Submission(usize),
    Help,
    Version,
}

impl Binary {
    pub(super) fn request(
        &self,
        arguments: impl Iterator<Item = String>,
    ) -> Result<Request, Failure> {
        let flags: Vec<_> = arguments.map(|argument| self.flag(&argument)).try_collect()?;
        match flags[..] {
            [] => Ok(Request::Verdicts),
            _ if flags.contains(&Request::Help) => Ok(Request::Help),
            _ if flags.contains(&Request::Version) => Ok(Request::Version),
            [first, ..] if flags.iter().all_equal() => Ok(first),
            _ => Err(Failure::Usage("give either --explain or one --submission".into())),
        }
    }

    fn flag(&self, argument: &str) -> Result<Request, Failure> {
        if let Some(kind) = argument.strip_prefix("--submission=") {
            let offered = self.kinds().position(|name| name.eq_ignore_ascii_case(kind));
            return offered.map(Request::Submission).ok_or_else(|| {
                let (kind, offered) = (quote_input(kind), self.kinds().join(", "));
                Failure::Usage(format!("no submission {kind}; offered: {offered}"))
            });
        }
        match argument {
            "-h" | "--help" => Ok(Request::Help),
            "-V" | "--version" => Ok(Request::Version),
            "--explain" => Ok(Request::Explain),
            "--submission" => Ok(Request::Submission(0)),
            _ if self.kinds().any(|kind| kind.eq_ignore_ascii_case(argument)) => {
                Err(Failure::Usage(format!("write --submission={argument} as one argument")))
            }
            _ => Err(Failure::Usage(format!(
                "unexpected argument {}; input comes on stdin, as in `{} < FILE` (see --help)",
                quote_input(argument),
                self.name
            ))),
        }
    }

    /// What may follow `--submission=`.
    pub(super) fn kinds(&self) -> impl Iterator<Item = &str> {
        self.submissions.iter().map(|submission| submission.kind)
    }
}
