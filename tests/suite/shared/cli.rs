//! Flags, exit codes and streams, which are the same for all binaries.

use crate::common::paths::{binary, in_crate};
use crate::common::programs::{BINARIES, Outcome, run};
use std::fs::File;
use std::io::{self, Write};
use std::process::{Command, Stdio};

/// A run on the official sample.
fn run_into(name: &str, arguments: &[&str], stdout: impl Into<Stdio>) -> Outcome {
    let sample = File::open(in_crate(&format!("samples/{name}/official.in"))).unwrap();
    let mut command = Command::new(binary(name));
    command.args(arguments).stdin(sample).stdout(stdout).output().unwrap().into()
}

const MODES: [&[&str]; 5] = [&[], &["--explain"], &["--submission"], &["--help"], &["--version"]];

#[test]
fn help_fits_a_terminal_and_its_example_runs() {
    let verdicts = ["Bob\nAlice\n", "true\n", "Possible\nImpossible\n"];
    for (name, verdicts) in BINARIES.into_iter().zip(verdicts) {
        let help = run(name, &["--help"], "").success();
        assert_eq!(run(name, &["--explain", "-h"], "").success(), help);
        assert!(help.contains("Input:") && help.lines().all(|line| line.len() <= 80), "{help}");
        let example = help.split('"').nth(1).unwrap();
        assert_eq!(run(name, &[], example).success(), verdicts);
    }
}

#[test]
fn version_names_the_binary() {
    for name in BINARIES {
        for flag in ["-V", "--version"] {
            let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
            assert_eq!(run(name, &[flag], "").success(), version);
        }
    }
}

#[test]
fn any_other_argument_is_a_usage_error() {
    let long = "\u{1b}[2J".repeat(1000);
    for name in BINARIES {
        for arguments in [&["input.txt"][..], &[""], &["-"], &["--help", "--fast"], &[&long]] {
            assert!(run(name, arguments, "").failure(2).contains("input comes on stdin"));
        }
        assert!(run(name, &["--explain", "--submission"], "").failure(2).contains("either"));
    }
}

#[test]
fn a_kind_not_offered_is_answered_with_those_that_are() {
    assert_eq!(
        run("cf1704f", &["--submission=cpp"], "").failure(2),
        "cf1704f: no submission \"cpp\"; offered: rust, plain"
    );
    assert!(run("srm641", &["--submission=java"], "").failure(2).ends_with("rust, cpp"));
    assert_eq!(run("srm641", &["--submission=rust"], ""), run("srm641", &["--submission"], ""));
}

#[test]
fn a_kind_after_a_space_is_told_its_spelling() {
    let message = run("srm641", &["--submission", "cpp"], "").failure(2);
    assert_eq!(message, "srm641: write --submission=cpp as one argument");
}

#[test]
fn flags_that_need_no_input_leave_stdin_unread() {
    for arguments in &MODES[2..] {
        let (reader, mut writer) = io::pipe().unwrap();
        writer.write_all(b"unread").unwrap();
        drop(writer);
        let mut command = Command::new(binary("lc1145"));
        command.args(*arguments).stdin(reader.try_clone().unwrap());
        assert!(command.output().unwrap().status.success());
        assert_eq!(io::read_to_string(reader).unwrap(), "unread");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for name in BINARIES {
        for arguments in MODES {
            let (_, writer) = io::pipe().unwrap();
            let Outcome { status, stderr, .. } = run_into(name, arguments, writer);
            assert_eq!((status, &*stderr), (Some(0), ""), "{name} {arguments:?}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn any_other_failed_write_is_an_error() {
    for arguments in MODES {
        for stdout in [File::create("/dev/full"), File::open("/dev/null")] {
            let message = run_into("srm641", arguments, stdout.unwrap()).failure(1);
            assert!(message.starts_with("srm641: cannot write the output: "), "{message}");
        }
    }
}

#[test]
#[cfg(unix)]
fn an_argument_that_is_not_text_is_a_usage_error() {
    use crate::common::programs::feed;
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let outcome = feed(Command::new(binary("lc1145")).arg(OsStr::from_bytes(b"\xff")), "");
    assert!(outcome.failure(2).contains("\u{fffd}"));
}

#[test]
#[cfg(unix)]
fn an_endless_or_unreadable_stream_is_an_error() {
    for (stream, cause) in [("/dev/zero", "limit of 64 MiB"), ("/", "cannot read the input")] {
        let stdin = File::open(stream).unwrap();
        let output = Command::new(binary("cf1704f")).stdin(stdin).output().unwrap();
        assert!(Outcome::from(output).failure(1).contains(cause));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_gets_a_hint() {
    use std::io::{BufRead, BufReader};
    // Opening this file makes a new terminal, on which nobody types.
    let terminal = File::open("/dev/ptmx").unwrap();
    let mut command = Command::new(binary("srm641"));
    let mut child = command.stdin(terminal).stderr(Stdio::piped()).spawn().unwrap();
    let (sender, receiver) = std::sync::mpsc::channel();
    let stderr = BufReader::new(child.stderr.take().unwrap());
    std::thread::spawn(move || sender.send(stderr.lines().next()));
    // Without a hint the binary would wait for ever.
    let hint = receiver.recv_timeout(std::time::Duration::from_secs(60));
    child.kill().and_then(|()| child.wait()).unwrap();
    let hint = hint.unwrap().unwrap().unwrap();
    assert!(hint.starts_with("srm641: type ") && hint.contains("Ctrl-D"), "{hint}");
}
