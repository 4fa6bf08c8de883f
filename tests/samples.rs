//! Pipes every `samples/<bin>/<name>.in` through its binary and compares with `<name>.out`.

mod common;

use common::process::{empty_folder, run};
use common::samples::{entries, in_crate, sample_faults};
use itertools::{Itertools, chain};
use std::fs;

#[test]
fn every_sample_gives_its_output() {
    let sources_and_folders = chain(entries(&in_crate("src/bin")), entries(&in_crate("samples")));
    let names = sources_and_folders.map(|path| path.file_stem().unwrap().display().to_string());
    let faults = names.unique().flat_map(|name| {
        sample_faults(&in_crate("samples").join(&name), |input| run(&name, &[], input))
    });
    let faults = faults.collect_vec();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn every_faulty_sample_is_reported_by_name() {
    let folder = empty_folder("faulty-samples");
    let faults = || sample_faults(&folder, |input| run("cf1704f", &[], input));
    assert_eq!(faults(), [format!("{}: no samples", folder.display())]);

    let write = |file: &str, text: &str| fs::write(folder.join(file), text).unwrap();
    for (name, expected) in [
        ("blank-first", "\nAlice\nBob\n"),
        ("crlf", "Alice\r\nBob\r\n"),
        ("no-final-newline", "Alice\nBob"),
        ("short", "Alice\n"),
        ("wrong", "Alice\nAlice\n"),
    ] {
        write(&format!("{name}.in"), "2\n2\nRR\n2\nBB\n");
        write(&format!("{name}.out"), expected);
    }
    for file in ["lone.in", "notes.txt", "orphan.out", "refused.in", "refused.out"] {
        write(file, "");
    }
    let expected = [
        "blank-first.in: line 1: expected \"\", got \"Alice\"",
        "lone.in: no .out file",
        "notes.txt: neither an .in nor an .out file",
        "orphan.out: no .in file",
        "refused.in: exit status Some(1): cf1704f: expected at least one case, found an empty input",
        "short.in: line 2: expected nothing, got \"Bob\"",
        "wrong.in: line 2: expected \"Alice\", got \"Bob\"",
    ];
    assert_eq!(faults(), expected.map(|fault| folder.join(fault).display().to_string()));
}
