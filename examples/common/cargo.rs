//! Asks Cargo for a build, and reads what it says of it.

use serde_json::Value;
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;

/// The Cargo that has started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// What Cargo has said of one build.
pub struct Build {
    pub has_succeeded: bool,
    /// Cargo's messages in JSON, as its book describes them under "External Tools".
    messages: Vec<Value>,
    /// Cargo's own complaints, unless it has inherited stderr.
    stderr: String,
}

impl Build {
    /// Runs a subcommand that builds. The flags are for the compiler.
    pub fn run(cargo: &mut Command, flags: &[&str]) -> io::Result<Self> {
        let has_colours = io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none();
        let format = if has_colours { "json-diagnostic-rendered-ansi" } else { "json" };
        let output =
            cargo.args(["--quiet", "--message-format", format, "--"]).args(flags).output()?;
        let lines = output.stdout.split(|&byte| byte == b'\n');
        Ok(Self {
            has_succeeded: output.status.success(),
            messages: lines.flat_map(serde_json::from_slice).collect(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        })
    }

    /// The executable of the target `name`, if that has been built.
    pub fn program(&self, name: &str) -> Option<PathBuf> {
        let mut own = self.messages.iter().filter(|message| message["target"]["name"] == name);
        own.find_map(|message| message["executable"].as_str()).map(PathBuf::from)
    }

    /// The message on the library of a package from a registry. It is null if that was not built.
    pub fn library(&self, package: &str) -> &Value {
        let is_its_library = |message: &&Value| {
            let id = message["package_id"].as_str().unwrap_or_default();
            let is_a_script = message["target"]["kind"][0] == "custom-build";
            id.contains(&format!("#{package}@")) && message["target"].is_object() && !is_a_script
        };
        self.messages.iter().find(is_its_library).unwrap_or(&Value::Null)
    }

    /// The text of the compiler's messages that `is_wanted` picks.
    pub fn diagnostics(&self, is_wanted: impl Fn(&Value) -> bool) -> String {
        let wanted = self.messages.iter().filter(|message| is_wanted(message));
        wanted.filter_map(|message| message["message"]["rendered"].as_str()).collect()
    }

    /// Why the build has failed: the compiler's errors, and then Cargo's.
    pub fn errors(&self) -> String {
        self.diagnostics(|message| message["message"]["level"] != "warning") + &self.stderr
    }
}
