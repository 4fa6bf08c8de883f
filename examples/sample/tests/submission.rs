//! `cargo sample NAME --submission`.

use crate::common::compile::RUSTC;
use crate::common::programs::{Outcome, feed};
use crate::own_crate::OwnCrate;
use std::process::Command;

const ARGUMENTS: [&str; 2] = ["a", "--submission"];

/// A crate whose problem `a` has this source, and must print `answer`. The other files lie below
/// `src`.
fn crate_with(name: &'static str, source: &str, answer: &str, files: &[(&str, &str)]) -> OwnCrate {
    let own = OwnCrate::new(name, source, &[("", answer)]);
    files.iter().for_each(|(path, text)| own.write(&format!("src/{path}"), text));
    own
}

#[track_caller]
fn submitted(own: &OwnCrate) -> String {
    submitted_to(own, "--site=atcoder").stdout
}

/// Runs `--submission`, and checks that a bare rustc builds a file that passes the sample.
#[track_caller]
pub fn submitted_to(own: &OwnCrate, site: &str) -> Outcome {
    let outcome = own.cargo_sample(&["a", "--submission", site]);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.shows(0, &[&format!("The file has {} bytes.\n", outcome.stdout.len())]);
    assert!(outcome.stderr.ends_with("1 of 1 passed\n"), "{}", outcome.stderr);
    let folder = format!("{}-alone", own.name);
    let flags = ["--edition=2024", "-Cdebug-assertions=no"];
    let program = RUSTC.build(&folder, &[("main.rs", &outcome.stdout)], &flags);
    let [input, answer] = ["in", "out"]
        .map(|half| std::fs::read_to_string(own.root.join(format!("samples/a/1.{half}"))).unwrap());
    assert_eq!(feed(&mut Command::new(program), input).success().trim_end(), answer);
    outcome
}

#[track_caller]
pub fn assert_refused(outcome: Outcome, status: i32, words: &str) {
    assert_eq!(outcome.stdout, "");
    outcome.shows(status, &[words]);
}

#[test]
fn a_binary_that_needs_nothing_is_printed_as_it_is() {
    let source = "// contest_solutions::math; mod x;\r\nfn main() {\r\n  print!(\"mod y;\") }\r\n\
                  #[cfg(test)] mod tests {}";
    let library = [("lib.rs", "pub mod math {}")];
    assert_eq!(submitted(&crate_with("as-it-is", source, "mod y;", &library)), source);
}

#[test]
fn a_binarys_modules_are_written_out() {
    let own = OwnCrate::new("own-modules", "", &[("", "3")]);
    std::fs::remove_file(own.root.join("src/bin/a.rs")).unwrap();
    let main = "mod r#in;\n#[cfg(test)]\nmod tests;\n#[cfg(target_os = \"none\")]\nmod lost;\nconst ONE: u8 = 1;\n\
                fn main() { print!(\"{}\", r#in::deep::er::THREE) }\n";
    own.write("src/bin/a/main.rs", main);
    own.write("src/bin/a/in/mod.rs", "\u{feff}//! 入力\npub mod deep { pub mod er; } // the end");
    own.write("src/bin/a/in/deep/er.rs", "pub const THREE: u8 = crate::ONE + 2;");
    own.write("src/bin/a/tests.rs", "");
    let start = "mod r#in {\n//! 入力\npub mod deep { pub mod er {\n\
                 pub const THREE: u8 = crate::ONE + 2;\n} } // the end\n}\n#[cfg(target_os";
    let file = submitted(&own);
    assert!(file.starts_with(start), "{file}");
}

/// A library's files. No binary below needs what is marked `spare_`.
const LIBRARY: [(&str, &str); 12] = [
    (
        "lib.rs",
        "//! spare_one docs\n#![deny(unused)]\n\
         #[macro_use] mod inner_macros;\n\
         pub mod graph;\n\
         /// Sets.\nmod dsu;\n\
         pub mod spare; // spare_one\n\
         mod macros;\n mod numbers;\n mod more_for_sets;\n mod traits;\n\
         pub use dsu::{Dsu as UnionFind};\n\
         pub use numbers::*;\n\
         pub use traits::Twice;\n\
         pub use spare::spare_one as spare_too;\n\
         pub const fn seven() -> u8 { if LIMIT.0 > 0 { 7 } else { 0 } }\n\
         const LIMIT: Limit = if true { Limit(1) } else { Limit(0) };\n\
         struct Limit(u8);\n\
         pub struct Point { pub x: u8 }\n\
         impl Point { pub fn origin() -> Self { Self { x: 0 } } }\n\
         pub fn spare_function() { spare::spare_one() }\n\
         #[cfg(test)] mod spare_tests;",
    ),
    ("inner_macros.rs", "macro_rules! four { () => { 4 } }"),
    ("graph/mod.rs", "pub mod flow;\npub mod tree;\npub use flow::*;\npub use tree::*;"),
    ("graph/flow.rs", "pub fn spare_flow() {}"),
    ("graph/tree.rs", "pub fn parts() -> u8 { crate::UnionFind.size() }"),
    (
        "dsu.rs",
        "pub struct Dsu;\nimpl Dsu { pub fn size(&self) -> u8 { four!() } }\n\
         /// spare_one\n#[cfg( test )]\nmod tests { fn spare_one() {} }",
    ),
    ("spare.rs", "pub fn spare_one() {}"),
    ("macros.rs", "#[macro_export] macro_rules! nine { () => { $crate::seven() + 2 } }"),
    ("numbers.rs", "pub static FIVE: u8 = 5;"),
    ("more_for_sets.rs", "impl crate::dsu::Dsu { pub fn six(&self) -> u8 { 6 } }"),
    ("traits.rs", "pub trait Twice: Sized { fn twice(self) -> u8 { 2 } }\nimpl Twice for u8 {}"),
    ("spare_tests.rs", ""),
];

#[test]
fn just_what_is_needed_of_the_library_is_kept() {
    let own = crate_with("needs", "", "", &LIBRARY);
    for (value, answer, absent) in [
        ("graph::parts()", "4", "seven"),
        ("UnionFind.six()", "6", "parts"),
        ("FIVE", "5", "Dsu"),
        ("nine!()", "9", "FIVE"),
        ("Point::origin().x", "0", "nine"),
        ("1_u8.twice()", "2", "Point"),
    ] {
        let source = format!(
            "use contest_solutions::*;\n// spare\nfn main() {{ print!(\"{{}}{{:.0}}\", {value}, \"spare\") }}"
        );
        own.write("src/bin/a.rs", &source);
        own.write("samples/a/1.out", answer);
        let file = submitted(&own);
        assert!(file.contains(&source.replace("use ", "use crate::")), "{file}");
        assert!(!file.contains("spare_") && !file.contains(absent), "{file}");
    }
}

#[test]
fn only_code_is_rewritten() {
    let source = r##"#![allow(unused)]
        mod own { pub(crate) fn get() -> u8 { use crate as top; crate::seven() + top::seven() } }
        fn seven() -> u8 { 1 } // Not the library's crate::seven.
        macro_rules! mine { () => { $crate::seven() } }
        fn run(include: u8) -> bool { include != b'"' }
        fn main() -> Result<(), String> {
            /* mod x; /* include!("y") */ */
            Ok(print!(r#"crate::"é" {} {} {}"#, own::get(), mine!(), contest_solutions::seven()))
        }"##;
    let file = submitted(&crate_with("rewritten", source, "crate::\"é\" 2 1 7", &LIBRARY));
    assert!(file.contains("// Not the library's crate::seven.\n"), "{file}");
}

#[test]
fn a_form_that_cannot_be_joined_gets_an_error_and_no_file() {
    let own = crate_with("forms", "", "", &[("lib.rs", "pub fn f() {}"), ("x.rs", "")]);
    // With `#[path]`, this is not the module's file.
    own.write("src/bin/x/mod.rs", "");
    let outside = own.root.join("src/x.rs").display().to_string().replace('\\', "/");
    for (line, words) in [
        (&*format!("const _: &str = include_str!(\"{outside}\");"), "cannot have `include!`"),
        (&format!("#[path = \"{outside}\"] mod x;"), "cannot have `#[path]`"),
        ("const _: &str = include_str!(\"../x.rs\");", "cannot have `include!`"),
        ("#[path = \"../x.rs\"] mod x;", "cannot have `#[path]`"),
        ("#[cfg_attr(all(), path = \"../x.rs\")] mod x;", "does not build alone"),
        ("compile_error!(\"half done\");", "src/bin/a.rs:1"),
    ] {
        own.write("src/bin/a.rs", &format!("{line}\nfn main() {{}}"));
        assert_refused(own.cargo_sample(&ARGUMENTS), 1, words);
    }
}

#[test]
fn a_file_that_builds_is_printed_even_if_samples_fail_or_are_missing() {
    let source = "fn main() { print!(\"{}\", file!()) }";
    let own = crate_with("fails", source, "src/bin/a.rs", &[]);
    for words in ["wrong answer", "no samples"] {
        let outcome = own.cargo_sample(&ARGUMENTS);
        assert_eq!(outcome.stdout, source);
        outcome.shows(1, &[words]);
        std::fs::remove_dir_all(own.root.join("samples/a")).ok();
    }
}

#[test]
fn our_library_gives_its_solutions_and_none_of_its_plumbing() {
    let source = r#"#[macro_use]
        extern crate proconio as _;
        use contest_solutions::{alice_wins, is_reachable};
        use std::num::Wrapping as _Wrapping;
        fn main() {
            input! { page: String, explain: [u32; 2] }
            let (cli, submission) = (alice_wins(&page), is_reachable(&explain));
            println!("{} {}", cli.unwrap(), submission.unwrap());
        }"#;
    let own = OwnCrate::with_our_library("ours", source, &[("RBRB 2 1", "true false")]);
    let outcome = own.cargo_sample(&ARGUMENTS);
    outcome.shows(0, &["site: AtCoder\n"]);
    let modules = outcome.stdout.lines().filter_map(|line| {
        line.trim_start().trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(" {")
    });
    let needed = ["contest_solutions", "row_game", "two_shuffles", "error", "numbering"];
    assert_eq!(Vec::from_iter(modules), needed);

    for (path, missing) in [
        ("encoding_rs::UTF_8", "AtCoder lacks the crate encoding_rs"),
        ("contest_solutions::cli::CF1704F", "cli"),
    ] {
        own.write("src/bin/a.rs", &format!("fn main() {{ let _ = &{path}; }}"));
        let outcome = own.cargo_sample(&ARGUMENTS);
        outcome.shows(1, &[missing]);
        assert_refused(outcome, 1, "does not build alone");
    }
    let own_command = "cargo run -q --bin lc1145 -- --submission";
    assert_refused(own.cargo_sample(&["lc1145", "--submission"]), 2, own_command);
}

#[test]
fn the_whole_library_is_tried_if_the_cut_one_does_not_build() {
    // The joiner follows a macro's variable only one name further.
    let source = r#"macro_rules! get { ($m:ident) => { $m::a::YES } }
        use contest_solutions as lib; fn main() { print!("{}", get!(lib)) }"#;
    let library = "pub mod a { pub const YES: u8 = 1; } pub mod spare;";
    let own = crate_with("whole", source, "1", &[("lib.rs", library), ("spare.rs", "")]);
    assert!(submitted(&own).contains("mod spare"));

    // Now neither builds. The errors are those of the cut file, and the causes those of both.
    own.depend_on("strsim = '0.11'");
    let spare = r#"const _: &str = include_str!("lib.rs"); fn f() { strsim::jaro("", ""); }"#;
    own.write("src/spare.rs", spare);
    let outcome = own.cargo_sample(&ARGUMENTS);
    let causes = [
        "with the whole library, AtCoder lacks the crate strsim",
        "with the whole library, the single file cannot have `include!`",
    ];
    outcome.shows(1, &["cannot find value `YES`", causes[0], causes[1]]);
    assert_refused(outcome, 1, "does not build alone");
}
