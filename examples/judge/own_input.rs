//! Reads the inputs that `--input` names.

use crate::common::screen::{complain, in_quotes};
use crate::spec::{Group, Problem, Purpose};
use crate::stop::Stop;
use contest_solutions::input::{decode, read_bytes, read_stdin};
use std::fs::File;
use std::path::Path;

pub fn read(problem: &Problem, file: &Path) -> Result<Group, Stop> {
    let is_stdin = file == Path::new("-");
    let name = if is_stdin { "stdin".to_owned() } else { file.display().to_string() };
    let refuse =
        |why: &dyn ToString| Stop::Misuse(format!("{}: {}", in_quotes(&name), why.to_string()));
    let bytes = if is_stdin {
        read_stdin("the input", complain)
    } else {
        read_bytes(File::open(file).map_err(|it| refuse(&it))?)
    };
    let bytes = bytes.map_err(|it| refuse(&it))?;
    let text = decode(&bytes).map_err(|it| refuse(&it))?;
    let (cases, mut remarks) = problem.read_any_form(&text).map_err(|it| refuse(&it))?;
    if !problem.allows_input(&cases) {
        remarks.push("this is outside the site's limits, so a right solution may fail it".into());
    }
    remarks.iter().for_each(|remark| complain(&format!("{}: {remark}", in_quotes(&name))));
    Ok(Group { name, cases, purpose: Purpose::OwnInput })
}
