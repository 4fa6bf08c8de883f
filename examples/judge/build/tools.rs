//! Finds and runs compilers and interpreters.

use crate::common::process::{self, Bounds, Run};
use crate::spec::{MB, Pairs, Tool};
use crate::stop::Stop;
use std::fmt::Display;
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::time::Duration;

const BUILD_BOUNDS: Bounds = Bounds { time: Duration::from_secs(30), memory: 1800 * MB };

/// The variables for messages in English, which the judge searches, and for class names in any
/// script. For GNU's tools the second overrides the first.
pub const LOCALE: Pairs = &[("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en")];

/// The tool's words for use in any folder.
fn words(tool: &Tool) -> Vec<String> {
    let mut words = tool.words_to_build();
    if let Ok(program) = path::absolute(&words[0])
        && words[0].contains(path::is_separator)
    {
        words[0] = program.display().to_string();
    }
    words
}

/// The tool's words for use in any folder, with its real path in place of a wrapper's.
pub fn located(tool: &Tool, scratch: &Path) -> Result<Vec<String>, Stop> {
    if let (Some(arguments), None) = (tool.locate, tool.chosen()) {
        let printed = run(tool, command(tool, scratch).args(arguments))?.stdout.text;
        if Path::new(printed.trim_end()).is_file() {
            return Ok(vec![printed.trim_end().to_owned()]);
        }
    }
    Ok(words(tool))
}

pub fn command(tool: &Tool, scratch: &Path) -> Command {
    let words = words(tool);
    let mut command = Command::new(&words[0]);
    // A compiler that is stopped leaves its temporary files behind.
    command.args(&words[1..]).stdin(Stdio::null()).envs(LOCALE.to_vec()).env("TMPDIR", scratch);
    command
}

pub fn run(tool: &Tool, command: &mut Command) -> Result<Run, Stop> {
    process::run(command, BUILD_BOUNDS, false).map_err(|error| missing(tool, error))
}

pub fn missing(tool: &Tool, why: impl Display) -> Stop {
    Stop::cannot_run(tool.words()[0].as_ref(), why, &advice(tool))
}

pub fn advice(tool: &Tool) -> String {
    format!("install it, or set {} to another", tool.variable)
}
