//! A compiler or an interpreter, and how the user chooses another.

use std::env;
use std::path::Path;

pub struct Tool {
    /// The environment variable that chooses the tool. It may hold flags too.
    pub variable: &'static str,
    pub default: &'static str,
    /// The word that the tool needs before any flags in order to compile.
    pub subcommand: Option<&'static str>,
    /// Arguments that make the default print its real path, if it is often a slow wrapper.
    pub locate: Option<&'static [&'static str]>,
}

impl Tool {
    pub const fn new(variable: &'static str, default: &'static str) -> Self {
        Self { variable, default, subcommand: None, locate: None }
    }

    /// The value of the tool's variable, if the user has set that.
    pub fn chosen(&self) -> Option<String> {
        env::var(self.variable).ok().filter(|value| !value.trim().is_empty())
    }

    /// The program and any flags. A path with spaces needs no quotes.
    pub fn words(&self) -> Vec<String> {
        let value = self.chosen().unwrap_or_else(|| self.default.to_owned());
        let split = shlex::split(&value).filter(|words| !words.is_empty());
        split.filter(|_| !Path::new(&value).is_file()).unwrap_or_else(|| vec![value])
    }

    /// The program, its subcommand, and then any flags of the user's.
    pub fn words_to_build(&self) -> Vec<String> {
        let mut words = self.words();
        let flags = (1..words.len()).find(|&at| words[at].starts_with('-')).unwrap_or(words.len());
        words.splice(flags..flags, self.subcommand.map(String::from));
        words
    }
}
