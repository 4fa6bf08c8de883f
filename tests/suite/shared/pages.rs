//! Seeded properties of whole pages: decoration changes no verdict, and damage is never misread.

use crate::common::cases::*;
use crate::common::programs::{BINARIES, run};
use fastrand::Rng;
use itertools::Itertools;

/// What stands above a case and its answer. `#` is the case's number.
const HEADINGS: [(&str, &str); 10] = [
    ("Sample Input # Copy\n", "Sample Output 1 Copy\n"),
    ("输入 #复制\n", "输出 1复制\n"),
    ("Example #:\n\nInput: ", "Output: "),
    ("Example #\nInput\nCopy\n", "Output\nCopy\n"),
    ("Input\n", "Output\nmaybe\nExpected\n"),
    ("#)\n\n", "Returns: "),
    ("**Example #:**\n**Input:** ", "**Output:** "),
    ("示例 #：\n输入：", "输出："),
    ("输入\n", "预期结果\n"),
    ("Case #: ", ""),
];

const NOTES: [&str; 6] = [
    "",
    "Explanation: Node 2 holds 3 of the 5 (so it wins).\n",
    "One way is {1,2,3,4} -> {1,3,2,4},\nwhich takes 2 rounds\n",
    "Note\nIn case 1 the row RBRB splits into [2, 2].\n\nFor example:\nAlice takes cells 2 and 3\n",
    "解释：选择 2 号节点。\n",
    "Reason:\nx = 3 has 2 children\n",
];

/// What comes before the page, before each of its lines, and after it.
const FRAMES: [[&str; 3]; 9] = [
    ["", "", ""],
    ["", "// ", ""],
    ["", "    /// ", ""],
    ["", "# ", ""],
    ["", "> ", ""],
    ["", "- ", ""],
    ["/**\n", " * ", " */"],
    ["/* ", "", "*/"],
    ["```text\n", "", "```\n"],
];

/// Each case in judge format, and as a page would spell it. For rows, a whole input is one case.
fn cases(name: &str, random: &mut Rng) -> (Vec<String>, Vec<String>) {
    let count = if name == "cf1704f" { 1 } else { 1 + random.usize(..3) };
    let case = |_| {
        let size = 1 + random.usize(..7);
        let clean = match name {
            "cf1704f" => rows_input(&[shuffled_tie(random, 2 * size), random_row(random, size)]),
            "lc1145" => tree_input(&random_tree(random, size), 1 + random.usize(..size) as u32),
            _ => deck_input(&random_deck(random, size)),
        };
        let spelled = match clean.lines().collect_tuple() {
            Some((tree, n, x)) if random.usize(..2) == 0 => {
                format!("root = {tree}, n = {n}, x = {x}\n")
            }
            _ => clean.clone(),
        };
        let ends = random.pick(&[["]", "}"], [",]", ",}"], ["\\]", "};"]]);
        (clean, spelled.replace(']', ends[0]).replace('}', ends[1]))
    };
    (0..count).map(case).unzip()
}

fn page(name: &str, cases: &[String], random: &mut Rng) -> String {
    let answers = match name {
        "cf1704f" => ["Alice\nBob", "Bob\nBob"],
        "lc1145" => ["true", "False"],
        _ => ["\"Possible\"", "Impossible"],
    };
    let (above, between) = random.pick(&HEADINGS);
    let mut page = random.pick(&["", "Examples\n"]).to_owned();
    for (index, case) in cases.iter().enumerate() {
        page += &format!("{}{case}\n", above.replace('#', &index.to_string()));
        if random.usize(..4) > 0 {
            page += &format!("{between}{}\n{}", random.pick(&answers), random.pick(&NOTES));
        }
    }
    let [before, margin, after] = random.pick(&FRAMES);
    format!("{before}{}{after}", page.lines().map(|line| format!("{margin}{line}\n")).join(""))
}

#[track_caller]
fn assert_page_refused(name: &str, page: &str, case: usize) {
    let outcome = run(name, &[], page);
    assert!(outcome.stderr.contains(&format!("case {}: ", case + 1)), "{page}\n{outcome:?}");
    outcome.failure(1);
}

#[test]
fn decoration_never_changes_a_verdict() {
    let random = &mut Rng::with_seed(6);
    for (name, _) in BINARIES.into_iter().cartesian_product(0..150) {
        let (clean, spelled) = cases(name, random);
        let page = page(name, &spelled, random);
        let (verdicts, outcome) = (run(name, &[], clean.concat()).success(), run(name, &[], &page));
        assert_eq!((outcome.status, &outcome.stdout), (Some(0), &verdicts), "{page}");
        assert!(outcome.only_names_skipped_lines(), "{page}\n{outcome:?}");
    }
}

#[test]
fn a_case_that_lost_a_number_is_refused() {
    let random = &mut Rng::with_seed(7);
    for (name, _) in ["lc1145", "srm641"].into_iter().cartesian_product(0..200) {
        let mut cases = cases(name, random).1;
        let damaged = random.usize(..cases.len());
        let runs =
            cases[damaged].as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        let mut runs = runs.map(|run| str::from_utf8(run).unwrap()).collect_vec();
        let lost =
            random.pick(&runs.iter().positions(|run| run.parse::<u32>().is_ok()).collect_vec());
        let with_comma = runs[lost + 1] == "," && random.usize(..2) == 0;
        runs.drain(lost..=lost + usize::from(with_comma));
        cases[damaged] = runs.concat();
        assert_page_refused(name, &page(name, &cases, random), damaged);
    }
}

#[test]
fn a_heading_that_lost_its_case_is_refused() {
    let random = &mut Rng::with_seed(8);
    for (name, _) in BINARIES.into_iter().cartesian_product(0..100) {
        let mut cases = cases(name, random).1;
        let lost = random.usize(..cases.len());
        cases[lost].clear();
        assert_page_refused(name, &page(name, &cases, random), lost);
    }
}
