//! `--submission`: prints a problem as one file, if its site would build that.

mod crates;
mod file;

use crate::build::Program;
use crate::build::alone::Package;
use crate::common::screen::{Screen, complain};
use crate::runner::Site;
use crate::trial::Trial;
use crates::Crates;
use file::single_file;
use std::fs;

/// Prints the single file. Returns its program, and whether the site takes a file of its size.
pub fn print_file(trial: &Trial, binary: &Program) -> Result<(Program, bool), String> {
    let Trial { builder, screen, .. } = trial;
    let Site { name: site, file_limit: (most_bytes, limit), .. } = builder.site;
    let crates = Crates::of(builder, binary);
    let package = Package::new(builder, &crates.in_reach)?;

    let (mut text, obstacles) = single_file(trial, &crates, false)?;
    let program = package.build(&text).or_else(|errors| {
        let (whole, _) = single_file(trial, &crates, true)?;
        if let Ok(program) = package.build(&whole) {
            screen.say("The file has the whole library, since its cut form did not build.");
            text = whole;
            return Ok(program);
        }
        // The errors name lines of the cut file.
        let _ = fs::write(&package.file, &text);
        Screen::Stderr.write(&errors);
        obstacles.iter().for_each(|obstacle| complain(obstacle));
        Err(format!("the single file does not build alone: {}", package.file.display()))
    })?;

    Screen::Stdout.write(&text);
    let fits = text.len() <= most_bytes;
    let excess = if fits { String::new() } else { format!(", but {site} takes only {limit}") };
    screen.say(&format!("The file has {} bytes{excess}.", text.len()));
    Ok((program, fits))
}
