//! Builds a source text, with the compilers that the judge would choose.

use super::paths::empty_folder;
use super::process::feed;
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// The environment variable that chooses a tool, and the tool without it.
#[derive(Clone, Copy)]
pub struct Tool(pub &'static str, pub &'static str);

pub const RUSTC: Tool = Tool("JUDGE_RUSTC", "rustc");
pub const CXX: Tool = Tool("CXX", "c++");

impl Tool {
    pub fn command(self) -> Command {
        let Self(variable, default) = self;
        let chosen = env::var(variable).ok().filter(|value| !value.trim().is_empty());
        let words = shlex::split(chosen.as_deref().unwrap_or(default)).expect("balanced quotes");
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    }

    pub fn is_installed(self) -> bool {
        self.command().arg("--version").output().is_ok_and(|output| output.status.success())
    }

    /// Saves each name and text in an empty folder called `name`, and builds the first of them.
    pub fn build(self, name: &str, files: &[(&str, &str)], flags: &[&str]) -> PathBuf {
        let folder = empty_folder(name);
        files.iter().for_each(|(file, text)| fs::write(folder.join(file), text).unwrap());
        let program = folder.join(format!("main{EXE_SUFFIX}"));
        let mut command = self.command();
        command.arg(folder.join(files[0].0)).args(flags).arg("-o").arg(&program);
        // LeetCode's driver includes the file that this names.
        let outcome = feed(command.env("SOLUTION", "solution.rs"), "");
        assert_eq!(outcome.status, Some(0), "{name} does not build:\n{}", outcome.stderr);
        program
    }
}
