//! Running and building real programs.

use super::compile::Form;
use super::supervise::{End, Run, supervise};
use std::env::consts::EXE_SUFFIX;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Duration;
use std::{fs, thread};

pub const BINARIES: [&str; 3] = ["cf1704f", "lc1145", "srm641"];

/// Far more than any run needs: it tells a hang from a busy machine, and measures no speed.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub struct Outcome {
    /// `None` after a signal.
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

pub fn binary(name: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_cf1704f")).with_file_name(format!("{name}{EXE_SUFFIX}"))
}

pub fn run(name: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    feed(Command::new(binary(name)).args(arguments), input)
}

/// A program that hangs fails the test.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let ((reader, mut writer), input) = (io::pipe().unwrap(), input.as_ref().to_vec());
    // A program may rightly stop reading early, so the write may fail.
    thread::spawn(move || writer.write_all(&input));
    match supervise(command.stdin(reader), PATIENCE) {
        Ok(Run { end: End::Exited(status), stdout, stderr, .. }) => {
            Output { status, stdout, stderr }.into()
        }
        Ok(_) => panic!("{command:?} did not end, and was stopped"),
        Err(error) => panic!("cannot run {command:?}: {error}"),
    }
}

pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Says so if there is no C++ compiler, on the real stderr: a test's `eprintln!` is hidden.
pub fn skipped_without_cxx(what: &str) -> bool {
    let is_missing = Form::CppProgram.compiler().arg("--version").output().is_err();
    if is_missing {
        let line = format!("skipped {what}: no C++ compiler (set CXX)\n");
        io::stderr().write_all(line.as_bytes()).unwrap();
    }
    is_missing
}

/// Saves `source` alone in an empty folder called `name`.
pub fn save(name: &str, form: Form, source: &str) -> PathBuf {
    let file = empty_folder(name).join(if form.is_rust() { "main.rs" } else { "main.cpp" });
    fs::write(&file, source).unwrap();
    file
}

/// Returns the program. `flags` start with the edition or standard.
pub fn build(form: Form, source: &Path, flags: &[&str]) -> PathBuf {
    let program = source.with_file_name(format!("main{EXE_SUFFIX}"));
    let outcome = feed(form.build_command(source, flags[0], &program).args(&flags[1..]), "");
    assert_eq!(outcome.status, Some(0), "{source:?} does not build:\n{}", outcome.stderr);
    program
}
