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

/// The library of a package from a registry.
pub struct Library {
    pub package: String,
    pub version: String,
    /// The name by which code knows the library.
    pub name: String,
    /// The library's `lib.rs`.
    pub root: PathBuf,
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

    /// The libraries of the packages from a registry that the build has used.
    pub fn libraries(&self) -> impl Iterator<Item = Library> {
        self.messages.iter().filter_map(|message| {
            let id = message["package_id"].as_str()?.strip_prefix("registry+")?;
            let (package, version) = id.rsplit_once('#')?.1.split_once('@')?;
            let target = Some(&message["target"]).filter(|it| it["kind"][0] != "custom-build")?;
            Some(Library {
                package: package.into(),
                version: version.into(),
                name: target["name"].as_str()?.into(),
                root: target["src_path"].as_str()?.into(),
            })
        })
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
