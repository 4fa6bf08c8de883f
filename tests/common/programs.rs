//! Running real programs.

use super::cargo::{Build, cargo};
use super::paths::binary;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

pub const BINARIES: [&str; 3] = ["cf1704f", "lc1145", "srm641"];

/// The wait that tells a hang from a busy machine. A run may include a build of all dependencies.
const PATIENCE: Duration = Duration::from_secs(15 * 60);

/// The most output that is read of a program. One that prints more is taken to print without end.
const MOST_OUTPUT: u64 = 64 << 20;

#[derive(Debug, PartialEq)]
pub struct Outcome {
    /// The exit status, or `None` after a signal.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("output in UTF-8");
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Outcome {
    /// The output of a run that must succeed in silence.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    /// Whether stderr is empty, or tells of lines that were taken for notes.
    pub fn only_names_skipped_lines(&self) -> bool {
        let is_printable = |line: &str| !line.contains(char::is_control);
        self.stderr.lines().all(|line| line.contains(": skipped ") && is_printable(line))
    }

    /// The message of a run that must fail with one short, printable line and no output.
    #[track_caller]
    pub fn failure(self, status: i32) -> String {
        assert_eq!((self.status, self.stdout.as_str()), (Some(status), ""), "{}", self.stderr);
        let line = self.stderr.strip_suffix('\n').expect("a whole line");
        assert!(line.len() < 200 && !line.contains(char::is_control), "{line:?}");
        line.to_owned()
    }
}

pub fn run(name: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    feed(Command::new(binary(name)).args(arguments), input)
}

/// The program `name`, which Cargo builds with these arguments.
pub fn built(arguments: &[&str], name: &str) -> PathBuf {
    let build = Build::run(cargo().args(arguments), &[]).unwrap();
    build.program(name).unwrap_or_else(|| panic!("{name} does not build:\n{}", build.errors()))
}

/// Waits until `is_ready` holds, or the program has ended.
pub fn wait_until(program: &mut Child, is_ready: impl Fn() -> bool) {
    while !is_ready() && program.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
}

/// Runs a command on an input. A program that hangs fails the test.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let ((reader, mut writer), input) = (io::pipe().unwrap(), input.as_ref().to_vec());
    // A program may rightly stop reading early, so the write may fail.
    thread::spawn(move || writer.write_all(&input));
    let started = command.stdin(reader).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = started.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let stdout = collect(child.stdout.take().unwrap());
    let stderr = collect(child.stderr.take().unwrap());
    let (Ok(stdout), Ok(stderr)) = (stdout.recv_timeout(PATIENCE), stderr.recv_timeout(PATIENCE))
    else {
        child.kill().and_then(|()| child.wait()).unwrap();
        panic!("{command:?} did not end, and was stopped");
    };
    Output { status: child.wait().unwrap(), stdout, stderr }.into()
}

fn collect(stream: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        stream.take(MOST_OUTPUT).read_to_end(&mut bytes).unwrap();
        sender.send(bytes)
    });
    receiver
}
