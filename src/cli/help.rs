//! The text of `--help`.

use super::Binary;
use itertools::Itertools;

impl Binary {
    pub(super) fn help(&self) -> String {
        let Self { name, title, input, example, format, .. } = self;
        let [yes, no] = format.verdicts;
        let kinds = self.kinds().join(", ").replacen(", ", " (default), ", 1);
        format!(
            "{title}

Usage: {name} [--explain] < FILE
       {name} --submission[=KIND]

Input:   {input}
Output:  {yes} or {no}, one line a case
Example: echo \"{example}\" | {name}

      --explain     Follow each verdict with its reason and a way to win
      --submission  Print a file to submit: {kinds}
  -h, --help        Print this help
  -V, --version     Print the version

The exit status is 1 for bad input or a failed write, and 2 for a bad argument.
"
        )
    }
}
