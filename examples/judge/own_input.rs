//! Reads the inputs that `--input` names.

use crate::common::screen::{complain, quote_name};
use crate::common::transcript::OwnInput;
use crate::spec::{Group, Problem, Purpose};
use crate::stop::Stop;
use std::path::Path;

pub fn read(problem: &Problem, file: &Path) -> Result<Group, Stop> {
    let OwnInput { name, text, .. } = OwnInput::read(file).map_err(Stop::Misuse)?;
    let about_it = |remark: &String| format!("{}: {remark}", quote_name(&name));
    let (cases, mut remarks) =
        problem.read_any_form(&text).map_err(|why| Stop::Misuse(about_it(&why.to_string())))?;
    if !problem.allows_input(&cases) {
        remarks.push("this is outside the site's limits, so a right solution may fail it".into());
    }
    remarks.iter().for_each(|remark| complain(&about_it(remark)));
    Ok(Group { name, cases, purpose: Purpose::OwnInput })
}
