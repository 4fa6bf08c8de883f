//! Times whole processes by the wall clock. Programs take turns, so that a noisy machine slows all
//! alike, and each figure is a median.

#[path = "../tests/common/mod.rs"]
pub mod common;

use common::cases::*;
use common::compile::{CXX, RUSTC};
use common::paths::{binary, empty_folder};
use common::programs::{feed, run};
use fastrand::Rng;
use itertools::Itertools;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

/// The number of cells in the judge's largest input.
const CELLS: usize = 500_000;

/// A program that only reads its input.
const FLOOR: &str = "fn main() {
    let mut buffer = [0; 1 << 16];
    while std::io::Read::read(&mut std::io::stdin(), &mut buffer).unwrap() > 0 {}
}";

const PASTED: &str =
    "Input: root = [1,2,3], n = 3, x = 2\nOutput: true\nExplanation: Take node 1.\n";

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and on unoptimised binaries.
    if std::env::args().any(|argument| argument == "--bench") {
        let folder = empty_folder("bench-inputs");
        race(&folder);
        scale(&folder);
        fs::remove_dir_all(folder).unwrap();
    }
}

/// Times the 1704F programs on four shapes, beside the floor and the baseline.
fn race(folder: &Path) {
    let built = |name, source: &str| {
        let flags = ["-O", "--edition=2021"];
        (name, RUSTC.build(&format!("bench-{name}"), &[("main.rs", source)], &flags))
    };
    let printed = |flag| run("cf1704f", &[flag], "").success();
    let mut programs = vec![
        built("floor", FLOOR),
        built("submission", &printed("--submission")),
        built("plain", &printed("--submission=plain")),
        ("cf1704f", binary("cf1704f")),
    ];
    if CXX.is_installed() {
        let files = [("main.cpp", include_str!("baseline.cpp"))];
        programs.push(("baseline", CXX.build("bench-baseline", &files, &["-O2"])));
    } else {
        println!("no baseline, since there is no C++ compiler (set CXX)");
    }

    let random = &mut Rng::with_seed(1704);
    let shapes = [
        ("tied", vec![shuffled_tie(random, CELLS)]),
        ("alternating", vec![tie_with_runs(&[CELLS])]),
        ("many rows", (0..CELLS / 50).map(|_| shuffled_tie(random, 50)).collect()),
        ("random", vec![random_row(random, CELLS)]),
    ];
    print_row("1704F, ms", programs.iter().map(|(name, _)| name.to_string()));
    let mut geometric_means = vec![1.0; programs.len()];
    for (shape, rows) in &shapes {
        let (text, input) = (rows_input(rows), folder.join("race"));
        let verdicts =
            |(_, program): &(_, PathBuf)| feed(&mut Command::new(program), &text).success();
        assert!(programs[1..].iter().map(verdicts).all_equal(), "the programs disagree on {shape}");
        fs::write(&input, &text).unwrap();
        let runs = programs.iter().map(|(_, program)| (&**program, &*input)).collect_vec();
        let times = median_milliseconds(&runs, 501, 0);
        print_row(shape, times.iter().map(|time| format!("{time:.2}")));
        for (mean, time) in geometric_means.iter_mut().zip(times) {
            *mean *= time.powf(1.0 / shapes.len() as f64);
        }
    }
    print_row("geometric mean", geometric_means.iter().map(|mean| format!("{mean:.2}")));
    for ((name, _), yardstick) in programs.iter().zip(&geometric_means) {
        if matches!(*name, "floor" | "baseline") {
            let ratios = geometric_means.iter().map(|mean| format!("{:.2}", mean / yardstick));
            print_row(&format!("x {name}"), ratios);
        }
    }
}

/// Makes an input of about this many bytes.
type Generator = fn(&mut Rng, usize) -> String;

/// Times all three binaries at ten and a hundred times the size of the race.
fn scale(folder: &Path) {
    let shapes: [(&str, &str, Generator); 11] = [
        ("cf1704f", "one tie", |random, bytes| rows_input(&[shuffled_tie(random, bytes)])),
        ("cf1704f", "tiny rows", |_, bytes| rows_input(&vec!["RB".to_owned(); bytes / 5])),
        ("cf1704f", "one line", |_, bytes| "RB ".repeat(bytes / 3)),
        ("lc1145", "one chain", |_, bytes| tree_input(&chain((bytes / 13) as u32), 7)),
        ("lc1145", "one tree", |random, bytes| tree_input(&random_tree(random, bytes / 12), 7)),
        ("lc1145", "tiny trees", |_, bytes| "[1]\n1\n1\n".repeat(bytes / 8)),
        ("lc1145", "pasted", |_, bytes| PASTED.repeat(bytes / PASTED.len())),
        ("lc1145", "bad list", |_, bytes| format!("[{}1] 1 1", "1,".repeat(bytes / 2))),
        ("lc1145", "bad column", |_, bytes| format!("[{}1] 1 1", "1\n".repeat(bytes / 2))),
        ("srm641", "one deck", |random, bytes| deck_input(&random_deck(random, bytes / 15))),
        ("srm641", "tiny decks", |_, bytes| "{2,1}\n".repeat(bytes / 6)),
    ];
    println!();
    print_row("", ["MB", "ms", "x time", "memory/input"].map(String::from));
    for (name, shape, generate) in shapes {
        let program = binary(name);
        let inputs = [10, 100].map(|factor| {
            let input = folder.join(factor.to_string());
            fs::write(&input, generate(&mut Rng::with_seed(1), factor * CELLS)).unwrap();
            input
        });
        let status = i32::from(shape.starts_with("bad"));
        let sizes = inputs.each_ref().map(|input| fs::metadata(input).unwrap().len() as f64);
        let times =
            median_milliseconds(&inputs.each_ref().map(|input| (&*program, &**input)), 7, status);
        let memory = inputs.iter().zip(sizes).map(|(input, size)| {
            peak_bytes(&program, input).map_or("?".into(), |peak| format!("{:.1}", peak / size))
        });
        let columns = [
            format!("{:.1}, {:.0}", sizes[0] / 1e6, sizes[1] / 1e6),
            format!("{:.0}, {:.0}", times[0], times[1]),
            format!("{:.1}", times[1] / times[0]),
            memory.format(", ").to_string(),
        ];
        print_row(&format!("{name}, {shape}"), columns);
    }
}

fn start(program: &Path, input: &Path) -> Child {
    let mut command = Command::new(program);
    command.stdin(File::open(input).unwrap()).stdout(Stdio::null()).stderr(Stdio::null());
    command.spawn().unwrap()
}

/// The median time of each run. A run is a program and its input, and must exit with `status`.
fn median_milliseconds(runs: &[(&Path, &Path)], rounds: usize, status: i32) -> Vec<f64> {
    let mut times = vec![Vec::new(); runs.len()];
    // A program runs slower after a long one, so the order changes every round.
    let random = &mut Rng::with_seed(0);
    for index in (0..rounds).flat_map(|_| random.shuffled(0..runs.len())) {
        let (program, input) = runs[index];
        let clock = Instant::now();
        assert_eq!(start(program, input).wait().unwrap().code(), Some(status), "{program:?}");
        times[index].push(clock.elapsed());
    }
    times.iter_mut().map(|all| all.select_nth_unstable(rounds / 2).1.as_secs_f64() * 1e3).collect()
}

/// The high-water mark of resident memory, polled until the program ends. Only Linux reports it.
fn peak_bytes(program: &Path, input: &Path) -> Option<f64> {
    let mut child = start(program, input);
    let status_file = format!("/proc/{}/status", child.id());
    let kibibytes = || -> Option<f64> {
        let status = fs::read_to_string(&status_file).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    };
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        peak = kibibytes().or(peak);
    }
    Some(peak? * 1024.0)
}

fn print_row(label: &str, columns: impl IntoIterator<Item = String>) {
    println!("{label:20}{:>14}", columns.into_iter().format(""));
}
