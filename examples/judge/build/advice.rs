//! What would work, for one whose solution is refused.

use crate::languages::LANGUAGES;
use crate::spec::Problem;
use itertools::Itertools;
use std::cmp::Reverse;

/// What the judge takes for this problem.
pub fn what_would_work(problem: &Problem) -> String {
    let built = LANGUAGES.iter().filter(|language| language.form(problem).is_some());
    let languages = built.map(|language| language.name).join(", ");
    format!("{} takes a file in one of {languages}, or {}", problem.binary.name, a_command(problem))
}

/// No site's driver stands behind a command, so a file that holds just a function will not do.
pub fn a_command(problem: &Problem) -> String {
    let (input, verdicts) =
        (problem.input(&[problem.example_case()]), problem.verdicts().join(" or "));
    format!(
        "a command such as `ruby mine.rb`, which must itself read input like {input:?} from stdin \
         to its end, and print {verdicts} for each case"
    )
}

/// Each shape that the site takes, with its languages. The commonest comes first.
pub fn forms_in_words(problem: &Problem) -> impl Iterator<Item = (&'static str, String)> {
    let offered = LANGUAGES
        .iter()
        .filter_map(|language| Some((language.form(problem)?.shape, language.name)));
    let by_shape = offered.into_group_map().into_iter();
    let commonest_first = by_shape.sorted_by_key(|(shape, names)| (Reverse(names.len()), *shape));
    commonest_first.map(|(shape, names)| (shape, names.join(", ")))
}
