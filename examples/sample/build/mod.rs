//! Builds one binary, whatever the state of the others and of other runs.

pub mod alone;
mod record;
mod setup;

pub use setup::Setup;

use crate::common::cargo::{Build, cargo};
use crate::common::process;
use crate::common::screen::{Screen, complain};
use crate::common::source_text::read_source;
use crate::runner::Site;
use serde_json::Value;
use setup::{PACKAGE, overridden_packages};
use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;
use tempfile::TempDir;

pub struct Builder {
    name: String,
    pub root: PathBuf,
    pub site: Site,
    /// The root of the workspace, which holds the lock file.
    workspace: PathBuf,
    /// Cargo's target folder.
    target: PathBuf,
    /// Cargo's metadata on the crate.
    pub package: Value,
    /// The packages for which the user's profiles have settings of their own.
    overridden: Vec<String>,
}

/// A built program. It is a copy, since the next build of any run replaces Cargo's.
pub struct Program {
    path: PathBuf,
    pub build: Build,
    _folder: TempDir,
}

impl Program {
    pub fn command(&self) -> Command {
        Command::new(&self.path)
    }
}

impl Builder {
    pub fn new(root: &Path, name: &str, site: Site) -> Result<Self, String> {
        let mut question = cargo();
        question.args(["metadata", "--no-deps", "--format-version=1"]).stderr(Stdio::inherit());
        let answer = question.output().map_err(cannot_build)?;
        let metadata: Value = serde_json::from_slice(&answer.stdout).unwrap_or_default();
        let path = |key: &str| {
            metadata[key].as_str().map(PathBuf::from).ok_or("Cargo cannot read the crate")
        };
        let (workspace, target) = (path("workspace_root")?, path("target_directory")?);
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let package = packages.find(|it| it["name"] == PACKAGE).cloned().unwrap_or_default();
        let manifest = read_source(&workspace.join("Cargo.toml"))?;
        let overridden = overridden_packages(&toml::from_str(&manifest).map_err(cannot_build)?);
        let (name, root) = (name.to_owned(), root.to_owned());
        Ok(Self { name, root, site, workspace, target, package, overridden })
    }

    /// Builds the binary as the site does, and shows its warnings.
    pub fn build_for_site(&self) -> Result<Program, String> {
        let program = self.build(Setup::Site)?;
        // Cargo has shown the library's, when it built this command.
        let is_the_binarys = |message: &Value| message["target"]["name"] == self.name;
        Screen::Stderr.write(&program.build.diagnostics(is_the_binarys));
        Ok(program)
    }

    /// Builds the binary. If it does not compile, the compiler's errors are shown.
    pub fn build(&self, setup: Setup) -> Result<Program, String> {
        let mut cargo = cargo();
        cargo.args(["rustc", "--bin", &self.name]);
        // The first build with each site's cfg, or with none, takes a while.
        if io::stderr().is_terminal() {
            cargo.args(["--config=term.progress.when='always'", "--config=term.progress.width=80"]);
            cargo.stderr(Stdio::inherit());
        }
        let _turn = self.wait_for_turn().map_err(cannot_build)?;
        let record = self.folder().join("sources.json");
        record::refresh(&record, &self.root, None).map_err(cannot_build)?;
        let build = self.compile(&mut cargo, setup, setup.flags_of_the_binary())?;
        let program = build.program(&self.name);
        record::refresh(&record, &self.root, program.as_deref()).map_err(cannot_build)?;
        let Some(program) = program else {
            Screen::Stderr.write(&build.errors());
            return Err(format!("{} does not compile", self.name));
        };
        self.copy(&program, build).map_err(cannot_build)
    }

    /// Runs a command of Cargo that builds. `flags` are for the binary alone.
    fn compile(&self, cargo: &mut Command, setup: Setup, flags: &[&str]) -> Result<Build, String> {
        setup.apply(cargo, self.site, &self.overridden);
        Build::run(cargo, flags).map_err(cannot_build)
    }

    /// The folder for this command's own files, beside Cargo's.
    fn folder(&self) -> PathBuf {
        self.target.join("cargo-sample")
    }

    /// Takes a lock that lasts while the file is open. Cargo's ends before the program is copied.
    fn wait_for_turn(&self) -> io::Result<File> {
        fs::create_dir_all(self.folder())?;
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.folder().join("lock"))?;
        // Some file systems have no locks, and a single run needs none.
        let is_taken = || matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if is_taken() {
            complain("waiting for another run to finish its build");
            while is_taken() {
                process::check_signals()?;
                thread::sleep(Duration::from_millis(50));
            }
        }
        Ok(file)
    }

    fn copy(&self, program: &Path, build: Build) -> io::Result<Program> {
        let folder = TempDir::new_in(self.folder())?;
        let path = folder.path().join(program.file_name().unwrap_or_default());
        fs::copy(program, &path)?;
        Ok(Program { path, build, _folder: folder })
    }
}

fn cannot_build(error: impl Display) -> String {
    format!("cannot build: {error}")
}
