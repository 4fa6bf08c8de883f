//! A file for Codeforces is refused if it needs Unix, since the site runs on Windows.

use crate::own_crate::OwnCrate;
use itertools::Itertools;

/// The solutions whose verdict on Codeforces is not `is_refused`. Each is some items and the
/// statements of a `main` that must print 3.
fn misjudged<'a>(
    name: &'static str,
    is_refused: bool,
    solutions: &[[&'a str; 2]],
) -> Vec<[&'a str; 2]> {
    let own = OwnCrate::new(name, "", &[("3", "3")]);
    let is_misjudged = |[items, statements]: &[&str; 2]| {
        own.write("src/bin/a.rs", &format!("{items}\nfn main() {{ {statements} }}"));
        own.cargo_sample(&["a", "--submission", "--site=atcoder"]).shows(0, &[]);
        let outcome = own.cargo_sample(&["a", "--submission", "--site=codeforces"]);
        let says_why = outcome.stdout.is_empty() && outcome.stderr.contains("runs on Windows");
        (outcome.status, says_why) != (Some(is_refused.into()), is_refused)
    };
    solutions.iter().copied().filter(is_misjudged).collect_vec()
}

const PRINT: &str = r#"print!("3")"#;

#[test]
fn what_windows_lacks_is_refused() {
    let solutions = [
        ["use std::os::unix::io::AsRawFd;", PRINT],
        ["use std::os::{raw, unix::io::AsRawFd};", PRINT],
        ["use std::os::{raw, fd::AsRawFd};", PRINT],
        ["use std::os::unix as system;", PRINT],
        ["use std::os::unix::io::AsRawFd;", r#"let (windows, _) = (3, 0); print!("{windows}")"#],
        ["#[cfg(debug_assertions)] use std::os::unix::fs;\nuse std::os::fd::AsRawFd;", PRINT],
        ["// cfg(windows)\nuse std::os::fd::AsRawFd;", PRINT],
        ["", r#"print!("{}", std::fs::read_to_string("/dev/stdin").unwrap_or_default())"#],
        [
            r#"unsafe extern "C" { safe fn getchar_unlocked() -> i32; }"#,
            r#"print!("{}", getchar_unlocked() - 48)"#,
        ],
    ];
    assert_eq!(misjudged("needs-unix", true, &solutions), [[""; 2]; 0]);
}

#[test]
fn a_name_that_the_site_skips_or_that_is_the_files_own_passes() {
    let solutions = [
        ["#[cfg(unix)] use std::os::unix::io::AsRawFd;", PRINT],
        [
            r#"#[cfg(target_family = "unix")] use std::os::unix::io::AsRawFd;
               #[cfg(target_family = "windows")] use std::os::windows::io::AsRawHandle;"#,
            PRINT,
        ],
        ["#[cfg(not(ONLINE_JUDGE))]\nuse std::os::unix::io::AsRawFd;", PRINT],
        ["", r#"#[cfg(not(ONLINE_JUDGE))] std::fs::metadata("/dev/stdin").unwrap(); print!("3")"#],
        ["#![deny(warnings)]", r#"let is_unlocked = 3; print!("{is_unlocked}")"#],
        ["mod unix { pub const N: u8 = 3; }", r#"print!("{}", unix::N)"#],
        ["", r#"print!("{}", "unix".find('x').unwrap())"#],
    ];
    assert_eq!(misjudged("spares-unix", false, &solutions), [[""; 2]; 0]);
}
