//! Holds the single file to a site that runs on Windows, as `common::unix_names` describes.

use crate::build::Program;
use crate::build::alone::Package;
use crate::common::screen::clipped;
use crate::common::unix_names::{RUST_ASKS_THE_SYSTEM, RUST_ONLY_ON_UNIX, UNIX_FILES, spoilt};
use crate::joiner::syntax::compact::compacted;
use crate::joiner::syntax::tokens::Tokens;
use crate::trial::Trial;
use itertools::Itertools;
use regex_lite::{Captures, Regex};

/// How many of the names that may be at fault a refusal quotes.
const NAMES_QUOTED: usize = 3;

/// Refuses a file that needs Unix. `program` is the file as it has been built.
pub fn check(
    trial: &Trial,
    package: &Package,
    file: &Tokens,
    program: &Program,
) -> Result<(), String> {
    let code = compacted(file, file.all());
    if pattern(RUST_ASKS_THE_SYSTEM).is_match(&code) {
        return Ok(());
    }
    let build_spoilt = |names: &Regex| {
        package.build_leniently(&names.replace_all(&code, |name: &Captures| spoilt(&name[0])))
    };
    // The compiler misses a module or a function, but only a run misses a file.
    let (items, files) = (pattern(RUST_ONLY_ON_UNIX), pattern(UNIX_FILES));
    if items.is_match(&code) && build_spoilt(&items).is_err() {
        return Err(refusal(trial, &items, &code));
    }
    if files.is_match(&code) && !passes_as_much(trial, &build_spoilt(&files)?, program)? {
        return Err(refusal(trial, &files, &code));
    }
    Ok(())
}

/// Whether the `spoilt` program passes each sample that the `original` does, up to the first that
/// the original fails.
fn passes_as_much(trial: &Trial, spoilt: &Program, original: &Program) -> Result<bool, String> {
    let folder = trial.folder();
    let runner = trial.runner(&folder)?;
    let passes = |program: &Program, sample| {
        let run =
            runner.input(sample).and_then(|it| it.feed(&mut program.command(), runner.bounds));
        run.and_then(|run| runner.check(sample, &run)).is_ok()
    };
    let mut passed = folder.samples.iter().take_while(|sample| passes(original, sample));
    Ok(passed.all(|sample| passes(spoilt, sample)))
}

fn refusal(trial: &Trial, names: &Regex, code: &str) -> String {
    let names = names.find_iter(code).map(|name| clipped(name.as_str(), 40)).unique();
    let names = names.take(NAMES_QUOTED).map(|name| format!("`{name}`")).join(" or ");
    format!("{} runs on Windows, and the file needs Unix for {names}", trial.builder.site.name)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
