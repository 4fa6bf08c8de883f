//! From an input to its verdicts.

use super::{Answer, Binary, Failure};
use crate::Error;
use crate::input::{Reader, for_each_case};
use crate::page::check_any_form;
use std::io::Write;

impl Binary {
    /// Writes nothing until the whole input has proved good.
    pub(super) fn answer(
        &self,
        text: &str,
        explain: bool,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let input =
            check_any_form(text, self.layout, self.verdicts, |text| self.verdict_lines(text))?;
        if explain {
            // Explanations can dwarf the input, so they stream from a second pass.
            self.write_explanations(&input.text, out)?;
        } else {
            out.write_all(input.result.as_bytes())?;
        }
        // After the verdicts, so that these do not scroll out of sight.
        out.flush()?;
        input.skipped.messages().iter().for_each(|message| self.tell(message));
        Ok(())
    }

    fn verdict_lines(&self, text: &str) -> Result<String, Error> {
        let mut lines = String::new();
        let solve = |input: &mut Reader| (self.solve)(input, false);
        for_each_case(text, self.layout, solve, |answer| {
            lines.push_str(self.verdict(&answer));
            lines.push('\n');
            Ok::<_, Error>(())
        })?;
        Ok(lines)
    }

    fn write_explanations(&self, text: &str, out: &mut impl Write) -> Result<(), Failure> {
        let solve = |input: &mut Reader| (self.solve)(input, true);
        for_each_case(text, self.layout, solve, |answer| {
            writeln!(out, "{}", self.verdict(&answer))?;
            for line in answer.explanation {
                writeln!(out, "  {}", line.trim_end())?;
            }
            Ok(())
        })
    }

    fn verdict(&self, answer: &Answer) -> &str {
        let [yes, no] = self.verdicts;
        if answer.yes { yes } else { no }
    }
}
