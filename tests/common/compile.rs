//! Builds a source text, with the compilers that the judge would choose.

use super::paths::empty_folder;
use super::programs::feed;
use super::tool::Tool;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub static RUSTC: Tool = Tool::new("JUDGE_RUSTC", "rustc");
pub static CXX: Tool = Tool::new("CXX", "c++");

impl Tool {
    fn command(&self) -> Command {
        let words = self.words();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    }

    pub fn is_installed(&self) -> bool {
        let answers =
            |question| self.command().arg(question).output().is_ok_and(|it| it.status.success());
        ["--version", "-version", "version"].into_iter().any(answers)
    }

    /// Saves each name and text in an empty folder called `name`, and builds the first of them.
    pub fn build(&self, name: &str, files: &[(&str, &str)], flags: &[&str]) -> PathBuf {
        self.try_to_build(name, files, flags)
            .unwrap_or_else(|why| panic!("{name} does not build:\n{why}"))
    }

    pub fn try_to_build(
        &self,
        name: &str,
        files: &[(&str, &str)],
        flags: &[&str],
    ) -> Result<PathBuf, String> {
        let folder = empty_folder(name);
        files.iter().for_each(|(file, text)| fs::write(folder.join(file), text).unwrap());
        let program = folder.join(format!("main{EXE_SUFFIX}"));
        let mut command = self.command();
        command.arg(folder.join(files[0].0)).args(flags).arg("-o").arg(&program);
        // LeetCode's driver includes the file that this names.
        let outcome = feed(command.env("SOLUTION", "solution.rs"), "");
        if outcome.status == Some(0) { Ok(program) } else { Err(outcome.stderr) }
    }
}
