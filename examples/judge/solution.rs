//! From the user's file or command to a command that can be run.

use crate::Stop;
use crate::compile::Form;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

/// Runs the word after it with Codeforces' stack of 256 MB.
const WITH_LARGE_STACK: [&str; 3] = ["sh", "-c", "ulimit -s 262144 2>/dev/null; exec \"$0\""];
const SCRIPTS: [&str; 9] = ["py", "js", "ts", "rb", "pl", "sh", "go", "java", "jar"];

/// Builds the solution in `folder` if `words` is one source file, and then gives its form too.
pub fn prepare(
    problem: &str,
    words: &[OsString],
    folder: &Path,
) -> Result<(Vec<OsString>, Option<Form>), Stop> {
    if let [file] = words
        && matches!(extension(file), "rs" | "cpp")
    {
        let form = form_of(problem, file).map_err(|why| misuse(problem, why))?;
        let wrapper = WITH_LARGE_STACK.iter().filter(|_| cfg!(unix) && problem == "cf1704f");
        let program = build(form, file.as_ref(), folder)?;
        return Ok((wrapper.map(OsString::from).chain([program.into()]).collect(), Some(form)));
    }
    let is_script =
        |word: &OsStr| SCRIPTS.contains(&extension(word)) && !word.to_string_lossy().contains(' ');
    match words[1..].iter().find(|word| is_script(word) && !Path::new(word).exists()) {
        Some(script) => Err(misuse(problem, format!("cannot find {script:?}"))),
        None => Ok((words.to_vec(), None)),
    }
}

/// Says why a solution cannot be run, and what would work.
pub fn misuse(problem: &str, why: String) -> Stop {
    let files = match problem {
        "cf1704f" => "a whole program (.rs or .cpp)",
        "lc1145" => "the `impl Solution` text (.rs)",
        _ => "class ShufflingCardsDiv2 (.cpp), a whole program (.rs)",
    };
    Stop::Misuse(format!("{why}; {problem} takes {files} or a command such as `python3 mine.py`"))
}

fn extension(word: &OsStr) -> &str {
    match Path::new(word).extension().and_then(OsStr::to_str) {
        Some("cc" | "cxx") => "cpp",
        other => other.unwrap_or(""),
    }
}

fn form_of(problem: &str, file: &OsStr) -> Result<Form, String> {
    let source = fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    let (form, needed) = match (problem, extension(file)) {
        ("lc1145", "rs") => (Form::LeetCodeText, "Solution"),
        ("lc1145", _) => return Err(format!("{file:?} is not Rust")),
        (_, "rs") => (Form::RustProgram, "main"),
        ("cf1704f", _) => (Form::CppProgram, "main"),
        _ => (Form::TopCoderClass, "ShufflingCardsDiv2"),
    };
    let fits = String::from_utf8_lossy(&source).contains(needed);
    fits.then_some(form).ok_or_else(|| format!("{file:?} has no `{needed}`"))
}

/// Tries each dialect that the judge offers. If none builds, the first one's message counts.
fn build(form: Form, source: &Path, folder: &Path) -> Result<PathBuf, Stop> {
    let program = folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX));
    let no_warnings = if form.is_rust() { "-Awarnings" } else { "-w" };
    let mut messages = Vec::new();
    for dialect in form.dialects() {
        let mut compiler = form.build_command(source, dialect, &program);
        let output = compiler.arg(no_warnings).output().map_err(|error| {
            let (name, variable) = (compiler.get_program(), form.compiler_variable());
            Stop::Misuse(format!(
                "cannot run {name:?}: {error}; install it, or set {variable} to a compiler"
            ))
        })?;
        if output.status.success() {
            return Ok(program);
        }
        messages.push(output.stderr);
    }
    Err(Stop::DoesNotCompile(String::from_utf8_lossy(&messages[0]).into_owned()))
}
