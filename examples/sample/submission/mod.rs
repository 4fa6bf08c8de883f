//! `--submission`: makes one file of a binary and the library, and builds it alone.

use crate::build::Program;
use crate::common::screen::Screen;
use crate::joiner::items::{items, outline, written_out};
use crate::joiner::join;
use crate::joiner::tokens::{parse, text_of, words};
use crate::problem::read_source;
use crate::trial::Trial;
use itertools::{Itertools, chain};

const LIBRARY: &str = "contest_solutions";

/// The library's module that serves only this crate's programs.
const PLUMBING: &str = "cli";

/// Prints the single file, and returns its program. `binary` is the ordinary build.
pub fn print_file(trial: &Trial, binary: &Program) -> Result<Program, String> {
    let crates = binary.build.artifacts().filter(|it| it["executable"].is_null());
    let crates = crates
        .filter_map(|it| it["target"]["name"].as_str())
        .filter(|it| *it != LIBRARY)
        .collect_vec();
    let other_crates = chain(["std", "core", "alloc"], crates.clone()).collect_vec();
    let attempt = |other_crates| {
        let file = joined(trial, other_crates).map_err(|why| (String::new(), why))?;
        let program = trial.builder.build_alone(&file);
        program
            .map(|program| (file.clone(), program))
            .map_err(|errors| (errors, cause(trial, &file)))
    };
    // The last attempt leaves the file in place that its errors are about.
    let cut = || attempt(Some(&other_crates[..]));
    let built = cut().or_else(|_| attempt(None)).or_else(|_| cut());
    let (file, program) = built.map_err(|(errors, why)| {
        Screen::Stderr.write(&errors);
        why
    })?;
    Screen::Stdout.write(&file);
    let tokens = parse(&file)?;
    let is_used =
        |name: &&&str| words(&tokens).windows(3).any(|it| it[0] != "::" && it[1] == **name);
    let needs = match crates.iter().filter(is_used).sorted().dedup().join(", ") {
        used if used.is_empty() => "no crate".to_owned(),
        used => format!("{used}, and Codeforces has no crates"),
    };
    trial.screen.say(&format!("The file has {} bytes. It needs {needs}.", file.len()));
    Ok(program)
}

/// The binary with its modules and the library. With no `other_crates`, the library is whole.
fn joined(trial: &Trial, other_crates: Option<&[&str]>) -> Result<String, String> {
    let source = trial.root.join(trial.source);
    let text = read_source(&source)?;
    let as_written = parse(&text)?;
    let own = written_out(&as_written, source.parent().unwrap_or(trial.root))?;
    let mut program = own.clone();
    if words(&program).contains(&LIBRARY) {
        let root = parse(&read_source(&trial.root.join("src/lib.rs"))?)?;
        let wanted =
            items(&root).filter(|item| outline(item) != ["mod", PLUMBING, ";"]).collect_vec();
        let library = written_out(&wanted.concat(), &trial.root.join("src"))?;
        program = parse(&join(&program, LIBRARY, &library, other_crates))?;
    }
    // A binary in one file that needs nothing is printed as it is, with its tests.
    let has_modules = words(&as_written).windows(3).any(|it| matches!(it, ["mod", _, ";"]));
    Ok(if has_modules || words(&program) != words(&own) { text_of(&program) } else { text })
}

/// Why a file may not build alone.
fn cause(trial: &Trial, file: &str) -> String {
    let tokens = parse(file).unwrap_or_default();
    let forms = words(&tokens).into_iter().tuple_windows().find_map(|pair| match pair {
        ("include" | "include_str" | "include_bytes", "!") => {
            Some("`include!` and its like: paste the text")
        }
        ("#[", "path") => Some("`#[path]`: put the module where Rust looks for it"),
        _ => None,
    });
    match forms {
        Some(form) => format!("the single file cannot have {form}"),
        None => format!(
            "the single file does not build alone: {}",
            trial.builder.single_file().display()
        ),
    }
}
