//! Asks Cargo for a build, and where it has put the program.

use serde_json::Value;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, io};

/// The Cargo that has started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// What makes a build tell of its programs on stdout, while its errors go to stderr as usual.
pub const NAMING_PROGRAMS: &str = "--message-format=json-render-diagnostics";

/// Runs a build that has that flag. `None` if it fails.
pub fn built_by(build: &mut Command) -> io::Result<Option<PathBuf>> {
    let output = build.stderr(Stdio::inherit()).output()?;
    let messages = output.stdout.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice);
    let mut programs = messages.filter_map(|it: Value| Some(it["executable"].as_str()?.into()));
    Ok(programs.next_back().filter(|_| output.status.success()))
}
