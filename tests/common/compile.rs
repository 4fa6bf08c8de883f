//! Builds a solution as its judge would. `JUDGE_RUSTC` and `CXX` choose the compilers.

use std::env;
use std::path::{self, Path};
use std::process::Command;

/// What a driver prints before each verdict, since judges ignore what the solution itself prints.
const VERDICT_MARK: &str = "@verdict ";

/// A file as some judge takes it.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    RustProgram,
    CppProgram,
    LeetCodeText,
    TopCoderClass,
}

impl Form {
    pub fn is_rust(self) -> bool {
        matches!(self, Self::RustProgram | Self::LeetCodeText)
    }

    /// The editions or standards that a solution may be written in, the likeliest first.
    pub fn dialects(self) -> &'static [&'static str] {
        match self {
            Self::RustProgram => &["--edition=2021", "--edition=2024"],
            Self::LeetCodeText => &["--edition=2024"],
            Self::CppProgram => &["-std=gnu++20", "-std=gnu++17", "-std=gnu++23"],
            Self::TopCoderClass => &["-std=gnu++17", "-std=gnu++11", "-std=gnu++20"],
        }
    }

    /// The environment variable that names the compiler.
    pub fn compiler_variable(self) -> &'static str {
        if self.is_rust() { "JUDGE_RUSTC" } else { "CXX" }
    }

    pub fn compiler(self) -> Command {
        let named = env::var_os(self.compiler_variable()).filter(|name| !name.is_empty());
        Command::new(named.unwrap_or(if self.is_rust() { "rustc" } else { "c++" }.into()))
    }

    /// A driver includes `source` where it lies, so that messages name the user's file and lines.
    pub fn build_command(self, source: &Path, dialect: &str, program: &Path) -> Command {
        let mut command = self.compiler();
        if self.is_rust() {
            command.args(["-O", "--cfg", "ONLINE_JUDGE", "--crate-name", "solution"]);
        } else {
            command.args(["-O2", "-DONLINE_JUDGE"]);
        }
        let drivers = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/drivers");
        let included = path::absolute(source).unwrap_or_default();
        match self {
            Self::RustProgram | Self::CppProgram => command.arg(source),
            Self::LeetCodeText => {
                command.env("SOLUTION", included).arg(drivers.join("leetcode.rs"))
            }
            Self::TopCoderClass => {
                command.arg(format!("-DSOLUTION=\"{}\"", included.display()));
                command.arg(drivers.join("topcoder.cpp"))
            }
        };
        command.args([dialect, "-o"]).arg(program);
        command
    }

    /// The part of a program's output that a judge would see.
    pub fn answers(self, stdout: String) -> String {
        if matches!(self, Self::RustProgram | Self::CppProgram) {
            return stdout;
        }
        stdout.split_inclusive('\n').filter_map(|line| line.strip_prefix(VERDICT_MARK)).collect()
    }
}
