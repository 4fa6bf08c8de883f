//! From an input to its verdicts.

use super::input::Reader;
use super::page::read_any_form;
use super::{Binary, Failure, Solve};
use proconio::source::Source;
use std::io::Write;

impl Binary {
    /// Writes the verdict of each case in `text`, but nothing until the whole input has proved
    /// good.
    pub(super) fn answer(
        &self,
        text: &str,
        solve: Solve,
        explains: bool,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let warnings = if explains {
            self.write_explanations(text, solve, out)?
        } else {
            self.write_verdicts(text, solve, out)?
        };
        // After the verdicts, so that these do not scroll out of sight.
        out.flush()?;
        warnings.iter().for_each(|warning| self.tell(warning));
        Ok(())
    }

    fn write_verdicts(
        &self,
        text: &str,
        solve: Solve,
        out: &mut impl Write,
    ) -> Result<Vec<String>, Failure> {
        let (verdicts, warnings) =
            read_any_form(text, self.format, |lines: &mut String, input| {
                lines.push_str(solve(input)?);
                lines.push('\n');
                Ok(())
            })?;
        out.write_all(verdicts.as_bytes())?;
        Ok(warnings)
    }

    /// Writes each verdict with its explanation, and returns the warnings. Explanations can dwarf
    /// the input, so it is the cases that are kept until all are checked.
    fn write_explanations(
        &self,
        text: &str,
        solve: Solve,
        out: &mut impl Write,
    ) -> Result<Vec<String>, Failure> {
        let (cases, warnings) = read_any_form(text, self.format, |cases: &mut String, input| {
            let unread = input.0;
            solve(input)?;
            cases.extend([&unread[..unread.len() - input.0.len()], "\n"]);
            Ok(())
        })?;
        let mut input = Reader(&cases);
        while !input.is_empty() {
            writeln!(out, "{}", solve(&mut input.clone())?)?;
            for line in (self.explain)(&mut input)? {
                writeln!(out, "  {}", line.trim_end())?;
            }
        }
        Ok(warnings)
    }
}
