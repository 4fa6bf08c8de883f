//! Runs the input that `--input` names, and shows all that is printed.

use crate::build::Program;
use crate::checks::{Suspect, try_at_home};
use crate::common::process::Run;
use crate::common::screen::escaped;
use crate::common::transcript::{OwnInput, in_full};
use crate::runner::{Folder, Input, Sample, advises_a_trace, bounds_after};
use crate::trial::Trial;
use crate::verdict::{show, verdict};
use std::mem::take;
use std::path::Path;

/// Runs the program on the user's input, prints the report, and returns whether it has passed.
pub fn try_input(trial: &Trial, program: &Program, own: OwnInput) -> Result<bool, String> {
    let folder = trial.folder();
    let runner = trial.runner(&folder)?;
    let sample = own.file.and_then(|file| sample_in(&file, &folder));
    let input = Input::new(own.text, trial.builder.site)?;

    let mut run = input.feed(&mut program.command(), runner.bounds)?;
    // Taken, so that the verdict does not show it again.
    let mut stderr = take(&mut run.stderr);
    stderr.text = stderr.text.split_inclusive('\n').filter(|it| !advises_a_trace(it)).collect();
    let transcript = [in_full("stdout", &run.stdout), in_full("stderr", &stderr)];
    transcript.iter().flatten().for_each(|line| trial.screen.print(line));
    let verdict = verdict(&runner, sample, program, &input, &run);
    let name = sample.map_or(&*own.name, Sample::name);
    show(trial.screen, &escaped(name), Some(&run), &verdict);

    let suspect = Suspect { name, input: input.as_at_home()?, bounds: bounds_after(&run) };
    try_at_home(&trial.builder, trial.screen, &suspect, &Run { stderr, ..run });
    Ok(verdict.is_ok())
}

/// The sample whose input is `file`, if that has an answer.
fn sample_in<'a>(file: &Path, folder: &'a Folder) -> Option<&'a Sample> {
    let file = file.canonicalize().ok()?;
    let is_the_file = |input| folder.root.join(input).canonicalize().is_ok_and(|it| it == file);
    let mut whole = folder.samples.iter().filter(|sample| !sample.answers.is_empty());
    whole.find(|sample| sample.input.as_ref().is_some_and(is_the_file))
}
