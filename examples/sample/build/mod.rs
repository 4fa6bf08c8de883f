//! Builds one binary, whatever the state of the others and of other runs.

mod record;

use crate::common::cargo::{self, cargo};
use record::Record;
use serde_json::Value;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

const PACKAGE: &str = env!("CARGO_PKG_NAME");

const ON_ATCODER: &str = "--cfg=atcoder";

pub struct Builder {
    name: String,
    /// For this command's own files, beside Cargo's.
    folder: PathBuf,
    record: Record,
}

/// A copy, since the next build of any run replaces Cargo's. It lasts until this is dropped.
pub struct Program {
    path: PathBuf,
    _folder: TempDir,
}

impl Program {
    pub fn command(&self) -> Command {
        Command::new(&self.path)
    }
}

impl Builder {
    pub fn new(root: &Path, name: &str) -> Result<Self, String> {
        let mut question = cargo();
        question.args(["metadata", "--no-deps", "--format-version=1"]).stderr(Stdio::inherit());
        let answer = question.output().map_err(cannot_build)?;
        let metadata: Value = serde_json::from_slice(&answer.stdout).unwrap_or_default();
        let target = metadata["target_directory"].as_str().ok_or("Cargo cannot read the crate")?;
        let folder = Path::new(target).join("cargo-sample");
        let record = Record { file: folder.join("sources.json"), root: root.to_owned() };
        Ok(Self { name: name.to_owned(), folder, record })
    }

    pub fn as_on_the_site(&self) -> Result<Program, String> {
        let mut cargo = self.cargo_rustc();
        // The first build takes a while.
        if io::stderr().is_terminal() {
            cargo.args(["--config=term.progress.when='always'", "--config=term.progress.width=80"]);
        }
        self.build(cargo.stderr(Stdio::inherit()), &[])
    }

    /// They cover the library too. Its warnings have been shown.
    pub fn with_checks(&self) -> Result<Program, String> {
        let mut cargo = self.cargo_rustc();
        for setting in ["opt-level=0", "debug-assertions=true", "overflow-checks=true", "debug=1"] {
            cargo.arg(format!("--config=profile.sample.package.{PACKAGE}.{setting}"));
        }
        // Only the binary is optimised, since the library would take seconds.
        let program =
            self.build(&mut cargo, &["-Copt-level=3", "-Cdebug-assertions", "-Coverflow-checks"]);
        program.map_err(|why| format!("with Rust's checks on, {why}"))
    }

    fn cargo_rustc(&self) -> Command {
        let mut cargo = cargo();
        cargo.args(["rustc", "--profile=sample", "--bin", &self.name]).env("ATCODER", "1");
        // This reaches the library. A user's RUSTFLAGS replaces it, so the binary gets it again.
        cargo.env("CARGO_BUILD_RUSTFLAGS", ON_ATCODER);
        cargo
    }

    fn build(&self, cargo: &mut Command, flags: &[&str]) -> Result<Program, String> {
        let _turn = self.wait_for_turn().map_err(cannot_build)?;
        let flags = [&[ON_ATCODER], flags].concat();
        if self.record.may_cargo_miss_a_change() {
            forget_earlier_builds()?;
        }
        let built = cargo::build(cargo, &self.name, &flags).map_err(cannot_build)?;
        self.record.update(built.as_deref()).map_err(cannot_build)?;
        let built = built.ok_or_else(|| format!("{} does not compile", self.name))?;
        self.copy(&built).map_err(cannot_build)
    }

    /// Cargo's own lock ends before the program is copied. This one lasts while the file is open.
    fn wait_for_turn(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.folder.join("lock"))?;
        // Some file systems have no locks, and a single run needs none.
        let _ = file.lock();
        Ok(file)
    }

    fn copy(&self, built: &Path) -> io::Result<Program> {
        let folder = TempDir::new_in(&self.folder)?;
        let path = folder.path().join(built.file_name().unwrap_or_default());
        fs::copy(built, &path)?;
        Ok(Program { path, _folder: folder })
    }
}

/// Those of the dependencies stay.
fn forget_earlier_builds() -> Result<(), String> {
    let clean =
        cargo().args(["clean", "--quiet", "--profile=sample", "--package", PACKAGE]).status();
    clean.map_err(cannot_build)?.success().then_some(()).ok_or("Cargo cannot clean up".into())
}

fn cannot_build(error: io::Error) -> String {
    format!("cannot build: {error}")
}
