//! One test for each sample in `samples/<binary>`, which goes through the real binary. The README
//! has the rules, and `tests/suite/runner` tests them.

#![forbid(unsafe_code)]

#[path = "common/mod.rs"]
pub mod common;
#[path = "../examples/sample/runner/mod.rs"]
pub mod runner;

use clap::Parser;
use common::libtest::Flags;
use common::paths::{binary, entries, in_crate};
use common::process;
use itertools::{Itertools, chain};
use libtest_mimic::Trial;
use runner::{Folder, Runner};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let flags = Flags::parse();
    let binaries = entries(&in_crate("src/bin")).filter_map(binary_name).collect_vec();
    let (folders, loose): (Vec<_>, _) = entries(&in_crate("samples")).partition(|it| it.is_dir());
    let names = chain(binaries.clone(), folders.iter().map(|folder| file_name(folder)));
    let mut ignored = loose.iter().map(|file| file_name(file)).collect_vec();
    let mut trials = Vec::new();
    for name in names.sorted().dedup() {
        let folder = Folder::read(&in_crate("samples").join(&name));
        let own_trials = trials_of(&name, &folder, binaries.contains(&name));
        let is_asked_for = own_trials.iter().any(|trial| flags.asks_for(trial));
        if is_asked_for || !flags.has_a_filter() {
            ignored.extend(folder.others.iter().map(|file| format!("{name}/{file}")));
        }
        trials.extend(own_trials);
    }
    // Not a failing test, since a filter could hide that.
    assert!(!trials.is_empty(), "there is no sample at all in {:?}", in_crate("samples"));
    for file in ignored {
        eprintln!("ignored samples/{}, which is no binary's input or answer", file.escape_debug());
    }

    process::prepare().expect("signals can be caught");
    flags.run(trials)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Cargo takes `<name>.rs`, and `<name>/main.rs`.
fn binary_name(source: PathBuf) -> Option<String> {
    let name = file_name(&source);
    if source.join("main.rs").exists() {
        Some(name)
    } else {
        name.strip_suffix(".rs").map(Into::into)
    }
}

fn trials_of(name: &str, folder: &Folder, has_source: bool) -> Vec<Trial> {
    let failure = |why: String| vec![Trial::test(format!("samples::{name}"), || Err(why.into()))];
    match (has_source, folder.samples.is_empty()) {
        (true, true) => failure(format!("no samples: add 1.in and 1.out to samples/{name}")),
        (false, false) => failure(format!("these samples have no src/bin/{name}.rs")),
        (false, true) => vec![],
        (true, false) => {
            let runner = Runner::new(folder);
            let trials = folder.samples.iter().cloned().map(|sample| {
                let (runner, mut program) = (runner.clone(), Command::new(binary(name)));
                let title = format!("samples::{name}::{}", sample.name());
                Trial::test(title, move || {
                    let outcome = runner.check(&sample, &mut program);
                    process::die_if_interrupted();
                    Ok(outcome?)
                })
            });
            trials.collect()
        }
    }
}
