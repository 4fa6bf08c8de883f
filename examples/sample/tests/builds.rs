//! The program that `cargo sample` runs is that of the sources as they are.

use crate::common::programs::Outcome;
use crate::own_crate::{OwnCrate, solution};
use std::fs::{self};
use std::process::Stdio;
use std::thread;
use std::time::Duration;

#[test]
fn a_second_run_leaves_the_program_of_the_first_alone() {
    // The first run to come here waits for the test.
    let body = r#"if std::fs::create_dir("waiting").is_ok() {
            while !std::fs::exists("go").unwrap() { std::thread::sleep(std::time::Duration::from_millis(10)); }
        }
        println!("{}", v[0] + !0);"#;
    let own = OwnCrate::new("two-runs", &solution(body), &[("3", "2"), ("3", "2"), ("3", "7")]);
    let mut command = own.cargo_sample_command();
    let mut first = command.arg("a").stdout(Stdio::piped()).spawn().unwrap();
    while !own.root.join("waiting").exists() && first.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    own.cargo_sample(&["a"]).shows(1, &["checks on", "2 of 3 passed"]);
    fs::write(own.root.join("go"), "").unwrap();
    Outcome::from(first.wait_with_output().unwrap()).shows(1, &["2 of 3 passed"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_leaves_no_copy_of_the_program_and_no_report() {
    use rustix::process::{Pid, Signal, kill_process};

    let body =
        r#"std::os::unix::fs::symlink(std::env::current_exe().unwrap(), "me").ok(); loop {}"#;
    let own = OwnCrate::new("signal", &solution(body), &[("", ""); 3]);
    let mut run = own.cargo_sample_command().arg("a").stdout(Stdio::piped()).spawn().unwrap();
    while !own.root.join("me").exists() && run.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&run), Signal::TERM).unwrap();
    let Outcome { status, stdout, .. } = run.wait_with_output().unwrap().into();
    assert_eq!((status, &*stdout), (None, ""));
    assert!(!own.root.join("me").exists());
}
