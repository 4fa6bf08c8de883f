//! `--submission`: prints a problem as one file, if its site would build that.

mod crates;
mod file;
mod published;
mod release;
mod size;
mod windows;

use crate::build::Program;
use crate::build::alone::Package;
use crate::common::screen::{Screen, complain};
use crate::joiner::crates::Extent;
use crate::joiner::syntax::source::Source;
use crate::trial::Trial;
use crates::Crates;
use file::{SingleFile, single_file};
use itertools::chain;
use std::fs;

/// The single file that has been printed.
pub struct Printed {
    pub program: Program,
    /// Whether the site takes a file of its size.
    pub fits: bool,
}

/// Builds the single file, and prints it.
pub fn print_file(trial: &Trial, binary: &Program) -> Result<Printed, String> {
    let Trial { builder, screen, .. } = trial;
    let crates = Crates::of(builder, binary);
    let package = Package::new(builder, &crates.dependencies)?;

    let Built { file, program } = first_that_builds(trial, &crates, &package)?;
    let on_rust = release::check(builder.site, &package)?;
    if !builder.site.is_unix {
        windows::check(trial, &package, &file.tokens, &program)?;
    }

    Screen::Stdout.write(file.text());
    chain(size::in_words(&file, builder.site), on_rust).for_each(|line| screen.say(&line));
    Ok(Printed { program, fits: size::fits(file.text(), builder.site) })
}

/// A single file that builds.
struct Built {
    file: Source,
    program: Program,
}

/// Builds the file with what it needs of the library or, if that fails, with all of it.
fn first_that_builds(trial: &Trial, crates: &Crates, package: &Package) -> Result<Built, String> {
    let cut = single_file(trial, crates, Extent::Needed)?;
    let errors = match package.build(&cut.text) {
        Ok(program) => return Ok(Built { file: Source::read(cut.text)?, program }),
        Err(errors) => errors,
    };
    let whole = single_file(trial, crates, Extent::Whole)
        .unwrap_or_else(|why| SingleFile { text: cut.text.clone(), obstacles: vec![why] });
    if whole.text != cut.text
        && let Ok(program) = package.build(&whole.text)
    {
        trial.screen.say("The file has the whole library, since its cut form did not build.");
        return Ok(Built { file: Source::read(whole.text)?, program });
    }
    // The errors name lines of the cut file.
    let _ = fs::write(&package.file, &cut.text);
    Screen::Stderr.write(&errors);
    cut.obstacles.iter().for_each(|obstacle| complain(obstacle));
    for obstacle in whole.obstacles.iter().filter(|obstacle| !cut.obstacles.contains(obstacle)) {
        complain(&format!("with the whole library, {obstacle}"));
    }
    Err(format!("the single file does not build alone: {}", package.file.display()))
}
