//! `--submission` exits with 0 only if the site would build the file.

use crate::common::programs::{Outcome, feed};
use crate::own_crate::OwnCrate;
use crate::submission::{assert_refused, submitted_to};
use itertools::Itertools;
use regex_lite::Regex;
use std::process::Command;

/// Saves and submits the source of `problem`, whose one sample has the input 3 and the answer 3.
fn submit(own: &OwnCrate, problem: &str, source: &str) -> Outcome {
    own.write(&format!("src/bin/{problem}.rs"), source);
    for half in ["in", "out"] {
        own.write(&format!("samples/{problem}/1.{half}"), "3");
    }
    own.cargo_sample(&[problem, "--submission"])
}

#[test]
fn codeforces_gets_the_crates_that_are_used_below_the_users_code_and_has_no_other() {
    let template = "#[macro_use] extern crate itertools;
        use {itertools::{Itertools, *}, std::convert::identity, encoding_rs::UTF_8};
        use proconio::{fastout, input};
        use contest_solutions::prelude::*;
        fn main() { use itertools::chain; input! { n: u8 } println!(\"{}\", identity(n) * ONE); }";
    let own = OwnCrate::with_our_library("no-crates", template, &[("3", "3")]);
    own.edit("src/lib.rs", |text| format!("{text}pub mod prelude;"));
    let prelude = "pub use ::itertools::Itertools as _;
        mod encoding_rs { pub const ONE: u8 = 1; } pub use encoding_rs::ONE;";
    own.write("src/prelude.rs", prelude);
    let file = submitted_to(&own, "--site=codeforces").stdout;
    assert!(!file.contains("itertools") && file.len() < 20_000, "{file}");

    let uses_all = template
        .replace("identity(n)", "[n].iter().exactly_one().unwrap()")
        .replace("fn main", "#[fastout] fn main");
    own.write("src/bin/a.rs", &uses_all);
    let file = submitted_to(&own, "--site=codeforces").stdout;
    let in_order = [
        "fn main",
        "mod contest_solutions",
        "\n// itertools 0.14.0\n// Copyright (c) 2015\n// Licence: MIT\n",
        "\n// either 1.15.0\n// Copyright (c) 2015\n// Licence: MIT\n",
        "\n// proconio 0.5.0\n// Copyright 2019 statiolake",
        "\n// Permission is hereby granted",
    ];
    let only_place = |part| file.match_indices(part).exactly_one().unwrap().0;
    assert!(in_order.map(only_place).is_sorted(), "{file}");
    // AtCoder has both, and proconio with the feature that `#[fastout]` needs.
    assert!(submit(&own, "a", &uses_all).shows(0, &["#[fastout]"]).len() < 2000);

    let calls_another = template.replace("identity(n)", "UTF_8.name().len() as u8");
    assert_refused(
        submit(&own, "cf1a", &calls_another),
        1,
        "Codeforces lacks the crate encoding_rs",
    );
}

#[test]
fn fastout_keeps_its_buffer_and_flushes_it_after_a_panic() {
    let source = r#"use std::io::Write;
        #[proconio::fastout]
        fn run() { println!("late"); writeln!(std::io::stdout(), "early").unwrap(); panic!() }
        fn main() { std::panic::set_hook(Box::new(|_| ())); std::panic::catch_unwind(run).ok(); }"#;
    let own = OwnCrate::new("fastout", source, &[("", "early\nlate")]);
    own.depend_on("proconio = { version = '=0.5.0', features = ['derive'] }");
    own.cargo_sample(&["a"]).shows(0, &[]);
    submitted_to(&own, "--site=codeforces");
}

#[test]
fn a_crate_that_comes_with_another_has_atcoders_version_too() {
    let own = OwnCrate::new("indirect", "", &[]);
    own.depend_on("itertools = '=0.14.0'");
    let with = |method: &str| {
        let left = "itertools::Either::<u8, u8>::Left(3)";
        submit(&own, "a", &format!("fn main() {{ if {left}.{method} {{ print!(\"3\") }} }}"))
    };
    with("is_left()").shows(0, &[]);
    // This crate's lock file has the newest either.
    assert_refused(with("is_left_and(|_| true)"), 1, "does not build alone");
}

#[test]
fn a_line_end_counts_as_two_of_the_65_535_bytes() {
    let own = OwnCrate::new("exact-size", "", &[]);
    let main = "fn main() { print!(\"3\") }\r\n";
    let source = format!("{main}{}", "\n".repeat((65_535 - main.len()) / 2));
    assert_eq!(main.len() % 2, 1);
    submit(&own, "cf1a", &source).shows(0, &[&format!("The file has {} bytes.", source.len())]);
    submit(&own, "cf1a", &format!("{source} ")).shows(1, &["The file has 65536 bytes, but"]);
}

#[test]
fn a_file_that_is_too_large_has_its_three_largest_modules_named() {
    let own = OwnCrate::new("largest", "", &[]);
    let text = |size| format!("pub const T: &str = \"{}\";", "x".repeat(size));
    let [a, b, c, d] = [10_000, 30_000, 15_000, 20_000].map(text);
    own.write(
        "src/lib.rs",
        &format!("pub mod a {{ {a} pub mod b {{ {b} }} }} pub mod c {{ {c} }}"),
    );
    let source = format!(
        "use contest_solutions::*; {d} fn main() {{ [a::T, a::b::T, c::T, T]; print!(\"3\") }}"
    );
    let report = submit(&own, "cf1a", &source).stderr.replace('\n', " ");
    let sizes_in_kb = Regex::new(r"(\d\d)\d{3}\)").unwrap().replace_all(&report, "$1)");
    let largest = "contest_solutions::a::b (30), the binary (20), contest_solutions::c (15) ";
    assert!(sizes_in_kb.contains(largest), "{report}");
}

#[test]
fn atcoder_has_only_the_crates_of_its_list_at_their_versions() {
    let own = OwnCrate::new("listed", "", &[]);
    for line in [
        "strsim = '0.11'",
        "rustc-hash = '1'",
        "maplit = '=1.0.1'",
        "other = { package = 'tap', version = '1' }",
    ] {
        own.depend_on(line);
    }
    let with = |item: &str| {
        let imports = "use {strsim::hamming, rustc_hash::FxHashSet, maplit::hashset, other::Tap};";
        submit(&own, "a", &format!("{imports} fn main() {{ let _ = {item}; print!(\"3\") }}"))
    };
    with("hashset! { 1 }").shows(0, &[]);
    assert_refused(with("hamming"), 1, "AtCoder lacks the crate strsim\n");
    assert_refused(with("FxHashSet::<u8>::default()"), 1, " cargo add rustc-hash@=2.1.1\n");
    assert_refused(with("1.tap(|_| ())"), 1, "AtCoder lacks the crate other\n");
}

#[test]
fn a_large_file_loses_the_librarys_comments_and_fails_if_it_is_still_too_large() {
    let own = OwnCrate::new("file-size", "", &[]);
    let source = "// Mine.\nfn main() {\n    print!(\"{}\", contest_solutions::text::LINES[0].lines().count())\n}\n";
    let with = |padding: &str| {
        let lines =
            format!("pub const LINES: [&str; 2] = [\n    \"a\n    // b\n  c\",{padding}\n];");
        own.write(
            "src/lib.rs",
            &format!("pub mod text {{\n    //! Docs.\n    /// Docs.\n{lines} }}"),
        );
        ["a", "cf1a"].map(|problem| submit(&own, problem, source))
    };
    let padding = "x".repeat(66_000);
    let [on_atcoder, on_codeforces] = with(&format!("/* {padding} */ \"\""));
    assert!(on_atcoder.shows(0, &[]).contains(&padding));
    let compact = "pub mod text {\npub const LINES: [&str; 2] = [\n\"a\n    // b\n  c\", \"\"\n];";
    on_codeforces.shows(0, &["// Mine.\nfn main() {\n    print", compact]);

    let [_, on_codeforces] = with(&format!("\"{padding}\""));
    on_codeforces.shows(1, &[&padding, "bytes, but Codeforces takes only 64 KB.", "1 of 1 passed"]);
    let [on_atcoder, _] = with(&format!("\"{}\"", padding.repeat(8)));
    on_atcoder.shows(1, &["bytes, but AtCoder takes only 512 KiB."]);

    let only_in_tests =
        format!("fn main() {{ print!(\"3\") }} #[test] fn t() {{ \"{padding}\"; }}");
    submit(&own, "cf1a", &only_in_tests).shows(0, &[]);
}

/// Tests `strict_add`, which came with Rust 1.91. An older compiler refuses it by itself.
#[test]
fn an_item_of_std_that_is_newer_than_the_sites_rust_is_refused() {
    let own = OwnCrate::new("too-new", "", &[]);
    own.write("src/lib.rs", "#![allow(clippy::all)] pub fn three() -> u8 { 1_u8.strict_add(2) }");
    for value in ["1_u8.strict_add(2)", "contest_solutions::three()"] {
        let source = format!("#![allow(warnings)] fn main() {{ print!(\"{{}}\", {value}) }}");
        assert_refused(submit(&own, "a", &source), 1, "strict_add");
    }
}

#[test]
#[cfg(unix)]
fn the_report_names_the_language_and_what_is_not_checked_against_the_sites_rust() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::PermissionsExt;

    let own =
        OwnCrate::new("unchecked", "#![deny(clippy::all)] fn main() { return; }", &[("", "")]);
    // A copy of `tool` that does `action` if its first argument is `word`.
    let wrapped = |tool: &str, word: &str, action: &str| {
        let name = format!("wrapped/{tool}");
        own.write(
            &name,
            &format!("#!/bin/sh\n[ \"$1\" = {word} ] && {{ {action}; }}\nexec {tool} \"$@\"\n"),
        );
        set_permissions(own.root.join(&name), Permissions::from_mode(0o755)).unwrap();
        own.root.join(name)
    };
    let with_release = |release: &str| -> Command {
        let mut command = own.cargo_sample_command();
        let rustc = wrapped("rustc", "-V", &format!("echo rustc {release}; exit"));
        command.env("RUSTC", rustc).args(["a", "--submission"]);
        command
    };
    let choice = "\nThe language to choose is Rust 2024. AtCoder has Rust 1.89.\n";
    assert!(!feed(&mut with_release("1.89.0"), "").shows(0, &[choice]).contains("newer"));
    let newer = "A newer Rust can pass what 1.89 refuses; `rustup override set 1.89` settles it.\n";
    let misses = format!("{choice}{newer}Clippy misses new syntax, macros and impls.\n");
    feed(&mut with_release("1.100.0"), "").shows(0, &[&misses]);
    let cargo = wrapped("cargo", "clippy", "exit 101");
    feed(with_release("1.90.0").env("CARGO", cargo), "")
        .shows(0, &[newer, "\nWithout Clippy, nothing is checked"]);
}

#[test]
fn the_file_is_built_in_the_edition_that_the_report_names() {
    let own = OwnCrate::new("edition", "", &[]);
    own.edit("Cargo.toml", |text| text.replace("'2024'", "'2021'"));
    let source = "fn main() { let gen = 3; print!(\"{gen}\") }";
    assert_refused(submit(&own, "cf1a", source), 1, "does not build alone");
}
