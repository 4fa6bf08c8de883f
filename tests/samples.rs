//! One test for each sample in `samples/<binary>`, which goes through the real binary. The runner
//! is that of `cargo sample`, with the problem's site, and `tests/suite/runner` tests its rules.

#[path = "common/mod.rs"]
pub mod common;
#[path = "../examples/sample/problem.rs"]
mod problem;
#[path = "../examples/sample/runner/mod.rs"]
pub mod runner;

use clap::Parser;
use common::libtest::Flags;
use common::paths::{binary, entries, in_crate};
use common::process;
use itertools::{Itertools, chain};
use libtest_mimic::Trial;
use runner::{Folder, Runner, Sample, Site};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::{Arc, LazyLock};

const ON_OVERFLOW: &str =
    "The site would wrap. If you mean that, use `wrapping_*` or run `cargo sample`.";

fn main() -> ExitCode {
    let flags = Flags::parse();
    let binaries = problem::binaries(&in_crate(""));
    let (folders, loose): (Vec<_>, _) = entries(&in_crate("samples")).partition(|it| it.is_dir());
    let names = chain(binaries.keys().cloned(), folders.iter().map(|folder| file_name(folder)));
    let mut ignored = loose.iter().map(|file| file_name(file)).collect_vec();
    let mut trials = Vec::new();
    for name in names.sorted().dedup() {
        let folder = Folder::read(&in_crate("samples").join(&name));
        let own_trials = trials_of(&name, &folder, binaries.get(&name));
        if !flags.has_a_filter() || own_trials.iter().any(|trial| flags.asks_for(trial)) {
            ignored.extend(folder.others.iter().map(|file| format!("{name}/{file}")));
        }
        trials.extend(own_trials);
    }
    // Not a failing test, since a filter could hide that.
    assert!(!trials.is_empty(), "there is no sample at all in {:?}", in_crate("samples"));
    ignored.iter().for_each(|file| eprintln!("{}", problem::ignored(file)));

    process::prepare().expect("signals can be caught");
    flags.run(trials)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn trials_of(name: &str, folder: &Folder, source: Option<&String>) -> Vec<Trial> {
    let failure = |why: String| vec![Trial::test(format!("samples::{name}"), || Err(why.into()))];
    match (source.cloned(), folder.samples.is_empty()) {
        (Some(_), true) => failure(problem::no_samples(name)),
        (None, false) => failure(format!("these samples have no src/bin/{name}.rs")),
        (None, true) => vec![],
        (Some(source), false) => {
            // It reads all the answers, which a problem that is filtered out is spared.
            let (own, site) = (folder.clone(), Site::of(name, None));
            let runner = Arc::new(LazyLock::new(move || {
                problem::runner(&in_crate(""), &source, &own, site)
            }));
            let trials = folder.samples.iter().cloned().map(|sample| {
                let (runner, name) = (Arc::clone(&runner), name.to_owned());
                let title = format!("samples::{name}::{}", sample.name());
                Trial::test(title, move || Ok(check((**runner).as_ref()?, &name, &sample)?))
            });
            trials.collect()
        }
    }
}

fn check(runner: &Runner, name: &str, sample: &Sample) -> Result<(), String> {
    let (input, mut program) = (runner.input(sample)?, Command::new(binary(name)));
    let run = input.feed(&mut program, runner.bounds);
    let verdict = run.map(|run| (runner.judge(Some(sample), &mut program, &input, &run), run));
    // Else each sample that is left would fail with a report of its own.
    process::die_if_interrupted();
    let (verdict, run) = verdict?;
    verdict.map(drop).map_err(|report| {
        if problem::would_wrap(&run.stderr.text) {
            format!("{report}\n{ON_OVERFLOW}")
        } else {
            report
        }
    })
}
