//! Finds and runs compilers and interpreters.

use crate::language::Tool;
use crate::spec::MB;
use crate::system::Stop;
use crate::system::process::{self, Bounds, Run};
use std::env;
use std::io::ErrorKind;
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::time::Duration;

const BUILD_BOUNDS: Bounds = Bounds { time: Duration::from_secs(30), memory: 1800 * MB };

/// Messages in English, which the judge searches, and room for class names in any script.
pub const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

impl Tool {
    /// The value of its variable, if the user has set that.
    pub fn chosen(&self) -> Option<String> {
        env::var(self.variable).ok().filter(|value| !value.trim().is_empty())
    }

    /// The program and any flags. A path with spaces needs no quotes.
    pub fn words(&self) -> Vec<String> {
        let value = self.chosen().unwrap_or_else(|| self.default.to_owned());
        let split = shlex::split(&value).filter(|words| !words.is_empty());
        split.filter(|_| !Path::new(&value).is_file()).unwrap_or_else(|| vec![value])
    }

    /// Its words for use in any folder, and past any wrapper.
    pub fn located(&self, scratch: &Path) -> Result<Vec<String>, Stop> {
        let mut words = self.words();
        if let (Some(arguments), None) = (self.locate, self.chosen()) {
            let run = self.run(arguments, &[], scratch)?;
            if Path::new(run.stdout.trim_end()).is_file() {
                words = vec![run.stdout.trim_end().to_owned()];
            }
        }
        if words[0].contains(path::is_separator) {
            words[0] = path::absolute(&words[0])?.display().to_string();
        }
        Ok(words)
    }

    pub fn run(
        &self,
        arguments: &[impl AsRef<str>],
        variables: &[(&str, &str)],
        scratch: &Path,
    ) -> Result<Run, Stop> {
        let words = self.words();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(arguments.iter().map(AsRef::as_ref)).stdin(Stdio::null());
        // A compiler that is stopped leaves its temporary files behind.
        command.envs([LOCALE]).envs(variables.iter().copied()).env("TMPDIR", scratch);
        process::run(&mut command, BUILD_BOUNDS, true).map_err(|error| match error.kind() {
            ErrorKind::Interrupted => Stop::Interrupted,
            _ => self.is_missing(&error.to_string()),
        })
    }

    /// A stub or a version manager's wrapper can be there with nothing behind it.
    pub fn check_that_it_works(&self, scratch: &Path) -> Result<(), Stop> {
        let run = self.run(&[self.version_flag], &[], scratch)?;
        let complaint = run.stderr.lines().next().unwrap_or("it does not tell its version");
        if run.succeeded() { Ok(()) } else { Err(self.is_missing(complaint)) }
    }

    pub fn is_missing(&self, why: &str) -> Stop {
        let (name, variable) = (&self.words()[0], self.variable);
        Stop::Misuse(format!(
            "cannot run {name:?}: {why:.80}; install it, or set {variable} to another"
        ))
    }
}
