//! What a language is made of, and a form: what one site takes in that language.

use super::problem::Problem;
use super::source::Source;
use crate::common::tool::Tool;
use std::path::Path;
use std::process::Command;

pub type Words = &'static [&'static str];
pub type Pairs = &'static [(&'static str, &'static str)];

pub struct Language {
    pub name: &'static str,
    /// The extensions of the language's files, in lower case. The first is the usual one.
    pub extensions: Words,
    /// A pattern for the language's comments and strings.
    pub not_code: &'static str,
    /// A pattern for code under a condition, by which people hide it from the site.
    pub conditional: &'static str,
    /// A pattern for the ways to ask which system this is. No answer can be faked in all languages.
    pub asks_the_system: &'static str,
    /// A pattern for the common headers, functions and modules that Windows lacks.
    pub only_on_unix: &'static str,
    /// Whether a file that needs no change is built where it lies, to find its neighbours.
    pub builds_in_place: bool,
    /// The compiler. For a language that is not compiled, it only checks the syntax.
    pub compiler: Tool,
    /// The site's flags, which the report shows.
    pub flags: Words,
    /// Adds what the judge itself needs of the compiler, which the report does not show.
    pub plumbing: fn(&mut Command, &Workspace),
    /// A program that does nothing. If even that fails to build, the fault is the compiler's.
    pub empty_program: &'static str,
    /// What every build finds in the scratch folder: each file's name and text.
    pub files: Pairs,
    /// Text of the judge's own that can turn up in a message, and what the user wrote there.
    pub disguises: Pairs,
    /// The tool that runs a program. `None` if the build makes an executable.
    pub runner: Option<Tool>,
    pub run_flags: Words,
    /// A pattern for the compiler's warnings that may explain a failure.
    pub telling_warnings: &'static str,
    /// The ways to make a second build that finds undefined behaviour, in words and as flags. The
    /// first that works counts.
    pub sanitizers: &'static [(&'static str, Words)],
    pub unknown: Unknown,
    /// A pattern for the errors that betray a dialect which is not run, and the words for that.
    pub not_run: (&'static str, &'static str),
    pub crash: Crash,
    pub forms: &'static [Form],
}

/// Patterns for the errors that tell of something that was not found.
pub struct Unknown {
    pub import: &'static str,
    /// A pattern for an unknown name. Its first group that takes part is the name.
    pub name: &'static str,
    /// A pattern for the signs that an import or a name is only misspelt.
    pub typo: &'static str,
}

/// How a program's stderr tells why it died.
pub struct Crash {
    /// A pattern whose first group that takes part is the cause.
    pub cause: &'static str,
    /// A pattern for all that the language itself prints about a crash.
    pub trace: &'static str,
    /// Whether a trace lists the innermost call last, above the cause.
    pub is_innermost_last: bool,
    /// What marks a trace's lines in the language's standard library, beside the system's folders.
    pub library_marks: Words,
    /// A pattern for the causes that only tell of what the sanitized build itself costs.
    pub no_fault: &'static str,
    /// What a program prints at the language's own limit on memory, if there is one. That limit
    /// then stands for the site's.
    pub heap_is_full: Option<&'static str>,
    /// The environment variables for every run.
    pub variables: Pairs,
    /// Further variables for the one run that must give a trace, which is slow.
    pub tracing: Pairs,
}

/// What one problem's site takes in this language.
pub struct Form {
    pub problem: &'static Problem,
    /// The form in a few words, for `--help`.
    pub shape: &'static str,
    /// What the code should look like, for one who has given something else.
    pub template: &'static str,
    /// The names that the code must hold. The last is that of what the site calls.
    pub needs: Words,
    /// A pattern for what does no harm here, and must go before the file is submitted.
    pub leftovers: &'static str,
    /// Forgives what a saved file may have and the site would not take. The error is what it lacks.
    pub adapt: fn(&mut Source) -> Result<(), String>,
    /// Forgives more after a build has failed. The source is built again if this changes anything,
    /// so it must not make one change twice.
    pub mend: fn(&mut Source, &Complaint),
    /// The site's hidden code: each file's name in the scratch folder, and its text. With a driver,
    /// what the solution prints is no part of its answer. The driver writes the answers to the file
    /// that `STAND_IN_ANSWERS` names, each with a zero byte after it, so that they compare exactly.
    pub driver: Pairs,
    /// The dialects that the site offers, the usual one first. Each is its flag, and then those
    /// that stand in for it with a compiler that is too old.
    pub dialects: &'static [Words],
    /// What the compiler gets after the language's flags.
    pub build: fn(&Workspace) -> Vec<String>,
    /// What the runner gets, or with none the whole command.
    pub run: fn(&Workspace) -> Vec<String>,
    /// How the lines of an input end, as a program in this language sees them on the site.
    pub line_end: &'static str,
    /// Advice for a solution that needs more than its one file.
    pub if_incomplete: Option<&'static str>,
    /// Advice for a solution that is too slow, given the path of the program that runs it.
    pub if_too_slow: fn(&str) -> Option<&'static str>,
    /// Whether the driver can take only one case in a run.
    pub takes_one_case: bool,
}

/// What the compiler has said of a source.
pub struct Complaint<'a> {
    pub message: &'a str,
    /// The numbers of the source's lines that the message mentions.
    pub lines: Vec<usize>,
}

/// The paths of one build, from which a language spells its commands.
pub struct Workspace<'a> {
    pub source: &'a Source,
    /// Where the source lies, as the site would have received it.
    pub file: String,
    /// The scratch folder, which holds the driver.
    pub folder: String,
    /// The executable to build.
    pub program: String,
}

impl Workspace<'_> {
    /// The path of a file in the scratch folder.
    pub fn path(&self, name: &str) -> String {
        Path::new(&self.folder).join(name).display().to_string()
    }

    pub fn paths(&self, names: Words) -> Vec<String> {
        names.iter().map(|name| self.path(name)).collect()
    }
}

pub fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

impl Language {
    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        let other_runner = self.runner.iter().filter(|it| it.variable != self.compiler.variable);
        [&self.compiler].into_iter().chain(other_runner)
    }

    pub fn form(&self, problem: &Problem) -> Option<&'static Form> {
        self.forms.iter().find(|form| form.problem.binary.name == problem.binary.name)
    }
}

impl Form {
    /// Takes the form's liberties with `source`. The error says what the code lacks.
    pub fn fit(&self, source: &mut Source) -> Result<(), String> {
        source.line_end = self.line_end;
        match self.needs.iter().find(|name| source.find(&format!(r"\b{name}\b")).is_empty()) {
            Some(name) => Err(format!("`{name}`")),
            None => (self.adapt)(source),
        }
    }

    pub fn method(&self) -> &'static str {
        self.needs.last().unwrap_or(&"main")
    }

    /// The advice for a solution whose method the driver cannot call.
    pub fn what_is_wanted(&self) -> String {
        format!("The site cannot call `{}`. It wants {}", self.method(), self.template)
    }

    pub fn has_driver(&self) -> bool {
        !self.driver.is_empty()
    }
}
