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

/// Runs a subcommand that builds the target `name`, and gives that program. The flags are for
/// rustc. `None` if the build fails. Only then are its messages shown, unless it inherits stderr.
pub fn build(cargo: &mut Command, name: &str, flags: &[&str]) -> io::Result<Option<PathBuf>> {
    cargo.args(["--quiet", "--message-format=json-render-diagnostics", "--"]).args(flags);
    let output = cargo.output()?;
    if !output.status.success() {
        return io::stderr().write_all(&output.stderr).map(|()| None);
    }
    let messages = output.stdout.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice);
    let mut of_target = messages.filter(|it: &Value| it["target"]["name"] == name);
    Ok(of_target.find_map(|it| Some(it["executable"].as_str()?.into())))
}
