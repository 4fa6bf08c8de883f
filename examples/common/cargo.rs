//! Asks Cargo for a build, and where it has put the program.

use serde_json::Value;
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// The Cargo that has started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs a subcommand that builds the target `name`, and gives that program. `None` if the build
/// fails, whose errors go to stderr as usual. The flags are for rustc.
pub fn build(arguments: &[&str], name: &str, flags: &[&str]) -> io::Result<Option<PathBuf>> {
    let mut cargo = cargo();
    cargo.args(arguments).args(["--quiet", "--message-format=json-render-diagnostics"]);
    // The first build takes a while.
    if io::stderr().is_terminal() {
        cargo.args(["--config=term.progress.when='always'", "--config=term.progress.width=80"]);
    }
    let output = cargo.arg("--").args(flags).stderr(Stdio::inherit()).output()?;
    let messages = output.stdout.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice);
    let of_target = messages.filter(|it: &Value| it["target"]["name"] == name);
    let mut programs = of_target.filter_map(|it| Some(it["executable"].as_str()?.into()));
    Ok(programs.next().filter(|_| output.status.success()))
}
