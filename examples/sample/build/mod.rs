//! Builds one binary, whatever the state of the others.

use crate::common::cargo;
use std::path::PathBuf;

pub fn as_on_the_site(name: &str) -> Result<PathBuf, String> {
    build(name, &[])
}

/// The flags reach only the binary, so nothing else is built again. Its warnings have been shown.
pub fn with_checks(name: &str) -> Result<PathBuf, String> {
    let checks = ["-Cdebug-assertions", "-Coverflow-checks"];
    let flags = [checks, ["-Cdebuginfo=line-tables-only", "-Awarnings"]].concat();
    build(name, &flags).map_err(|why| format!("with Rust's checks on, {why}"))
}

fn build(name: &str, flags: &[&str]) -> Result<PathBuf, String> {
    let arguments = ["rustc", "--profile=sample", &format!("--bin={name}")];
    let flags = [&["--cfg=atcoder", "--check-cfg=cfg(atcoder)"], flags].concat();
    let program = cargo::build(&arguments, name, &flags);
    let program = program.map_err(|error| format!("cannot run Cargo: {error}"))?;
    program.ok_or_else(|| format!("{name} does not compile"))
}
