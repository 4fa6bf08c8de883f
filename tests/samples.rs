//! One test for each `samples/<bin>/<name>.in`, which goes through the real binary.

#![forbid(unsafe_code)]

pub mod common {
    pub mod paths;
    pub mod process;
    pub mod samples;
}

use common::paths::in_crate;
use common::process::run;
use common::samples::{check_sample, entries, sample_names, stems};
use itertools::{Itertools, chain};
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

fn main() -> ExitCode {
    let sources = in_crate("src/bin");
    let folder_names = |parent| {
        let folders = entries(&in_crate(parent)).filter(|path| path.is_dir());
        folders.map(|folder| folder.file_name().unwrap().display().to_string())
    };
    let in_folders =
        folder_names("src/bin").filter(|bin| sources.join(bin).join("main.rs").exists());
    let binaries = chain(stems(&sources, &["rs"]), in_folders).collect_vec();
    let names = chain(binaries.clone(), folder_names("samples")).sorted().dedup();
    let trials = names.flat_map(|bin| trials(&bin, binaries.contains(&bin))).collect_vec();
    // Not a failing test, since a filter could hide that.
    assert!(!trials.is_empty(), "there is no sample at all in {:?}", in_crate("samples"));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trials(bin: &str, has_source: bool) -> Vec<Trial> {
    let folder = in_crate("samples").join(bin);
    let names = sample_names(&folder);
    let failure = |why: String| vec![Trial::test(format!("samples::{bin}"), || Err(why.into()))];
    let trial = |name: String| {
        let (bin, folder) = (bin.to_owned(), folder.clone());
        Trial::test(format!("samples::{bin}::{name}"), move || {
            Ok(check_sample(&folder, &name, |input| run(&bin, &[], input))?)
        })
    };
    match (has_source, names.is_empty()) {
        (true, true) => failure(format!("no samples: add an .in and an .out to samples/{bin}")),
        (false, false) => failure(format!("these samples have no src/bin/{bin}.rs")),
        _ => names.into_iter().map(trial).collect(),
    }
}
