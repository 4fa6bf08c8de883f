//! A user's crate. It has this one's profiles and no dependencies, so it builds at once.

use crate::common::compile::RUSTC;
use crate::common::paths::{empty_folder, entries, in_crate};
use crate::common::programs::{Outcome, built, feed};
use itertools::{Itertools, chain};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub struct OwnCrate {
    pub name: &'static str,
    pub root: PathBuf,
}

/// A solution that has the numbers of its input in `v`.
pub fn solution(body: &str) -> String {
    let read = "let v: Vec<u32> = std::io::read_to_string(std::io::stdin()).unwrap()\
                .split_whitespace().map(|it| it.parse().unwrap()).collect();";
    format!("fn main() {{ {read} std::hint::black_box(&v);\n{body}\n}}\n")
}

impl OwnCrate {
    /// A crate whose problem `a` has this source, and each of these inputs and answers, numbered
    /// from 1.
    pub fn new(name: &'static str, source: &str, samples: &[(&str, &str)]) -> Self {
        let own = Self { name, root: empty_folder(name) };
        own.write_manifest(|table| is_a_setting(table) && !table.contains("package."));
        own.write("src/bin/a.rs", source);
        for ((input, answer), number) in samples.iter().zip(1..) {
            own.write(&format!("samples/a/{number}.in"), input);
            own.write(&format!("samples/a/{number}.out"), answer);
        }
        own
    }

    /// As `new`, with this crate's library and dependencies, which take a while to build.
    pub fn with_our_library(name: &'static str, source: &str, samples: &[(&str, &str)]) -> Self {
        let own = Self::new(name, source, samples);
        copy(&in_crate("src"), &own.root.join("src"));
        copy(&in_crate("Cargo.lock"), &own.root.join("Cargo.lock"));
        own.write_manifest(|table| table.contains("dependencies]") || is_a_setting(table));
        own
    }

    /// Writes a manifest with those of this crate's tables that are wanted.
    fn write_manifest(&self, is_wanted: fn(&str) -> bool) {
        let tables = include_str!("../../../Cargo.toml").split("\n[").filter(|it| is_wanted(it));
        let package = "[workspace]\n[package]\nname = 'contest-solutions'\nedition = '2024'";
        self.write("Cargo.toml", &chain([package], tables).join("\n["));
    }

    pub fn write(&self, path: &str, text: &str) {
        let file = self.root.join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    /// Rewrites the file at `path`.
    pub fn edit(&self, path: &str, edit: impl FnOnce(&str) -> String) {
        self.write(path, &edit(&fs::read_to_string(self.root.join(path)).unwrap()));
    }

    /// Adds this line to the manifest's dependencies.
    pub fn depend_on(&self, line: &str) {
        self.edit("Cargo.toml", |text| match text.split_once("\n[dependencies]\n") {
            Some((above, below)) => format!("{above}\n[dependencies]\n{line}\n{below}"),
            None => format!("{text}\n[dependencies]\n{line}\n"),
        });
    }

    /// Gives the problem `a` another name.
    pub fn rename_to(&self, name: &str) {
        for (old, new) in [
            ("src/bin/a.rs", format!("src/bin/{name}.rs")),
            ("samples/a", format!("samples/{name}")),
        ] {
            fs::rename(self.root.join(old), self.root.join(new)).unwrap();
        }
    }

    pub fn cargo_sample(&self, arguments: &[&str]) -> Outcome {
        feed(self.cargo_sample_command().args(arguments), "")
    }

    pub fn cargo_sample_command(&self) -> Command {
        static PROGRAM: LazyLock<PathBuf> =
            LazyLock::new(|| built(&["build", "--profile=test", "--example=sample"], "sample"));
        self.command(&PROGRAM)
    }

    /// The samples' test program, and `a` built with Rust's checks. That serves as `cf1a` too.
    pub fn cargo_test(&self) -> Command {
        static PROGRAM: LazyLock<PathBuf> =
            LazyLock::new(|| built(&["test", "--no-run", "--test=samples"], "samples"));
        let source = fs::read_to_string(self.root.join("src/bin/a.rs")).unwrap();
        let as_cargo_names_it = format!("--remap-path-prefix={}-a=src/bin", self.root.display());
        let binary =
            RUSTC.build(&format!("{}-a", self.name), &[("a.rs", &source)], &[&as_cargo_names_it]);
        let mut command = self.command(&PROGRAM);
        command.env("CARGO_BIN_EXE_a", &binary).env("CARGO_BIN_EXE_cf1a", binary);
        command
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("CARGO_MANIFEST_DIR", &self.root);
        // Whatever folders the tests have, each crate builds into its own.
        let folders = ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"];
        command.envs(folders.map(|variable| (variable, self.root.join(variable))));
        command
    }
}

fn is_a_setting(table: &str) -> bool {
    table.starts_with("profile.") || table.starts_with("lints.")
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        entries(from).for_each(|entry| copy(&entry, &to.join(entry.file_name().unwrap())));
    } else if !to.exists() {
        fs::copy(from, to).unwrap();
    }
}

impl Outcome {
    /// Checks the exit status, and that each part is printed on either stream.
    #[track_caller]
    pub fn shows(&self, status: i32, parts: &[&str]) -> String {
        let printed = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{printed}");
        parts.iter().for_each(|part| assert!(printed.contains(part), "no {part:?} in:\n{printed}"));
        printed
    }
}
