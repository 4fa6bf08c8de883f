//! From the user's file or command to a program, and from one run of it to a failure or none.

use crate::Stop;
use crate::case::{Case, input_of};
use crate::compile::Form;
use crate::supervise::{End, Run, supervise};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Runs the rest of its command line with Codeforces' stack of 256 MB.
const WITH_LARGE_STACK: [&str; 3] = ["sh", "-c", "ulimit -s 262144 2>/dev/null; exec \"$0\""];
const SCRIPTS: [&str; 9] = ["py", "js", "ts", "rb", "pl", "sh", "go", "java", "jar"];

pub struct Contestant {
    command: Vec<OsString>,
    pub form: Option<Form>,
    /// What would work, for when the command does not.
    advice: String,
    input_file: PathBuf,
    pub slowest: Duration,
}

pub struct Failure {
    pub cases: Vec<Case>,
    pub run: Run,
    pub answers: String,
}

impl Contestant {
    /// Builds the solution in `folder`, if `words` is one source file.
    pub fn new(problem: &str, words: &[OsString], folder: &Path) -> Result<Self, Stop> {
        // Each form's extension, and a word that such a file must hold.
        let (takes, forms): (_, &[_]) = match problem {
            "cf1704f" => (
                "a whole program (.rs or .cpp)",
                &[("rs", "main", Form::RustProgram), ("cpp", "main", Form::CppProgram)],
            ),
            "lc1145" => {
                ("the `impl Solution` text (.rs)", &[("rs", "Solution", Form::LeetCodeText)])
            }
            _ => (
                "class ShufflingCardsDiv2 (.cpp), a whole program (.rs)",
                &[
                    ("rs", "main", Form::RustProgram),
                    ("cpp", "ShufflingCardsDiv2", Form::TopCoderClass),
                ],
            ),
        };
        let advice = format!("{problem} takes {takes} or a command such as `python3 mine.py`");
        let misuse = |why: String| Stop::Misuse(format!("{why}; {advice}"));
        let extension =
            |word: &OsString| match Path::new(word).extension().and_then(|it| it.to_str()) {
                Some("cc" | "cxx") => "cpp".to_owned(),
                other => other.unwrap_or("").to_ascii_lowercase(),
            };
        let (mut command, mut form) = (words.to_vec(), None);
        if let [file] = words
            && ["rs", "cpp"].contains(&&*extension(file))
        {
            let source =
                fs::read(file).map_err(|error| misuse(format!("cannot read {file:?}: {error}")))?;
            let source = String::from_utf8_lossy(&source);
            let fit = forms
                .iter()
                .find(|(end, word, _)| *end == extension(file) && source.contains(word));
            let fit = fit.ok_or_else(|| misuse(format!("{file:?} is not in the judge's form")))?.2;
            let wrapper = WITH_LARGE_STACK.iter().filter(|_| cfg!(unix) && problem == "cf1704f");
            command = wrapper
                .map(OsString::from)
                .chain([build(fit, file.as_ref(), folder)?.into()])
                .collect();
            form = Some(fit);
        }
        let is_missing =
            |word: &&OsString| SCRIPTS.contains(&&*extension(word)) && !Path::new(word).exists();
        if let Some(script) =
            words[1..].iter().filter(|word| !word.to_string_lossy().contains(' ')).find(is_missing)
        {
            return Err(misuse(format!("cannot find {script:?}")));
        }
        Ok(Self {
            command,
            form,
            advice,
            input_file: folder.join("input"),
            slowest: Duration::ZERO,
        })
    }

    /// Runs the program once, on `cases` as one input.
    pub fn attempt(&mut self, cases: &[Case], limit: Duration) -> Result<Option<Failure>, Stop> {
        // A file, as on a judge: fast readers map it, and nobody waits for it to be read.
        fs::write(&self.input_file, input_of(cases))?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(File::open(&self.input_file)?);
        let run = supervise(&mut command, limit).map_err(|error| {
            Stop::Misuse(format!("cannot run {:?}: {error}; {}", self.command[0], self.advice))
        })?;
        let stdout = String::from_utf8_lossy(&run.stdout).into_owned();
        let answers = self.form.unwrap_or(Form::RustProgram).answers(stdout);
        let ended_well = matches!(run.end, End::Exited(status) if status.success());
        if ended_well && answers.split_whitespace().eq(cases.iter().map(Case::verdict)) {
            self.slowest = self.slowest.max(run.time);
            return Ok(None);
        }
        Ok(Some(Failure { cases: cases.to_vec(), run, answers }))
    }
}

/// Tries each dialect that the judge offers. If none builds, the first one's message counts.
fn build(form: Form, source: &Path, folder: &Path) -> Result<PathBuf, Stop> {
    let program = folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX));
    let (variable, no_warnings) =
        if form.is_rust() { ("JUDGE_RUSTC", "-Awarnings") } else { ("CXX", "-w") };
    let mut messages = Vec::new();
    for dialect in form.dialects() {
        let mut compiler = form.build_command(source, dialect, &program);
        let output = compiler.arg(no_warnings).output().map_err(|error| {
            let name = compiler.get_program();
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
