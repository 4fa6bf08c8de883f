//! Where the judge itself is, and what it is called there.

use super::screen::quoted;
use std::env;
use std::path::PathBuf;

/// In a checkout this program is `target/debug/examples/judge`. An installed one has no target.
pub fn target_folder() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let examples = program.parent().filter(|folder| folder.ends_with("examples"))?;
    Some(examples.ancestors().nth(2)?.to_owned())
}

/// How the user starts the judge.
pub fn judge_command() -> String {
    let typed = env::args_os().next().unwrap_or_default();
    let is_run_by_cargo = target_folder().is_some() && env::var_os("CARGO").is_some();
    if is_run_by_cargo { "cargo judge".to_owned() } else { quoted(&typed.to_string_lossy()) }
}
