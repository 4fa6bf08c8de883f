//! Asks Cargo for a build, and where it has put the program.

use serde_json::Value;
use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;

/// The Cargo that has started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

pub struct Built {
    pub program: PathBuf,
    /// The names by which code knows the crates that were built.
    pub crates: Vec<String>,
}

/// Runs a subcommand that builds the target `name`. The flags are for rustc. `None` if the build
/// fails. Only then are its messages shown, unless it inherits stderr.
pub fn build(cargo: &mut Command, name: &str, flags: &[&str]) -> io::Result<Option<Built>> {
    cargo.args(["--quiet", "--message-format=json-render-diagnostics", "--"]).args(flags);
    let output = cargo.output()?;
    if !output.status.success() {
        return io::stderr().write_all(&output.stderr).map(|()| None);
    }
    let messages = output.stdout.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice);
    let (programs, others): (Vec<_>, _) =
        messages.partition(|it: &Value| it["executable"].is_string());
    let own = programs.iter().find(|it| it["target"]["name"] == name);
    let crates = others.iter().filter_map(|it| Some(it["target"]["name"].as_str()?.to_owned()));
    let program = own.and_then(|it| it["executable"].as_str());
    Ok(program.map(|program| Built { program: program.into(), crates: crates.collect() }))
}
