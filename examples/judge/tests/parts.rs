//! The parts of the judge that can be tried without running it.

#[path = "../narrow/bisect.rs"]
pub mod bisect;
#[path = "../solution/file_name.rs"]
pub mod file_name;
#[path = "../spec/markers.rs"]
pub mod markers;

use crate::common::screen::{clipped, wrapped};
use crate::harness::Test;
use bisect::narrow;
use file_name::FileName;
use std::cell::Cell;
use std::path::Path;

pub fn tests() -> Vec<Test> {
    tests![
        each_plugin_sends_its_own_part,
        a_marker_is_a_comment_of_its_own,
        a_right_suspect_takes_one_run,
        any_one_case_is_found_in_few_runs_despite_a_wrong_suspect,
        a_case_that_spoils_a_later_one_is_kept_with_it,
        a_fault_of_size_keeps_just_enough_cases,
        a_fault_that_comes_and_goes_gives_a_run_that_failed,
        an_error_ends_the_search,
        clipping_counts_the_columns_that_a_terminal_shows,
        wrapping_keeps_a_path_whole_and_stops_after_a_few_rows,
        messages_name_the_users_file_line_and_function,
    ]
}

/// What is left of the cases 0 to 999, and how many runs that took.
fn narrowed(suspect: Option<usize>, fails: impl Fn(&[u32]) -> bool) -> (Option<Vec<u32>>, u32) {
    let runs = Cell::new(0);
    let result = narrow(&Vec::from_iter(0..1000), suspect, |cases| {
        runs.set(runs.get() + 1);
        Ok::<_, ()>(fails(cases).then(|| cases.to_vec()))
    });
    (result.unwrap(), runs.get())
}

fn a_right_suspect_takes_one_run() {
    assert_eq!(narrowed(Some(700), |cases| cases.contains(&700)), (Some(vec![700]), 1));
}

fn any_one_case_is_found_in_few_runs_despite_a_wrong_suspect() {
    for bad in 0..1000 {
        let (cases, runs) = narrowed(Some(500), |cases| cases.contains(&bad));
        assert_eq!(cases, Some(vec![bad]));
        assert!(runs <= 22, "{runs} runs for case {bad}");
    }
}

fn a_case_that_spoils_a_later_one_is_kept_with_it() {
    for pair in [[0, 1], [0, 999], [41, 800]] {
        let has_both = |cases: &[u32]| pair.iter().all(|case| cases.contains(case));
        assert_eq!(narrowed(Some(pair[1] as usize), has_both).0, Some(pair.to_vec()));
    }
}

fn a_fault_of_size_keeps_just_enough_cases() {
    assert_eq!(narrowed(None, |cases| cases.len() >= 300).0, Some(Vec::from_iter(0..300)));
    assert_eq!(narrowed(None, |cases| cases.len() >= 1000).0, None);
}

fn a_fault_that_comes_and_goes_gives_a_run_that_failed() {
    let has_failed = Cell::new(false);
    let fails_once = |cases: &[u32]| cases.len() == 7 && !has_failed.replace(true);
    assert_eq!(narrowed(None, fails_once).0, Some(Vec::from_iter(0..7)));
}

fn an_error_ends_the_search() {
    assert_eq!(narrow(&[1, 2, 3], None, |_| Err::<Option<()>, _>("stop")), Err("stop"));
}

fn clipping_counts_the_columns_that_a_terminal_shows() {
    for (line, shown) in [
        ("abcdefgh", "abcdefgh"),
        ("abcdefghi", "abcde..."),
        ("输入输入输", "输入..."),
        ("\t\x1b", "    \\..."),
    ] {
        assert_eq!(clipped(line, 8), shown);
    }
}

fn wrapping_keeps_a_path_whole_and_stops_after_a_few_rows() {
    let path = "p".repeat(100);
    assert_eq!(wrapped("at: ", &format!("{path} so")), [format!("at: {path}"), "    so".into()]);
    let lines = wrapped("at: ", &"word ".repeat(100));
    assert!(lines.len() == 4 && lines[3].ends_with("..."), "{lines:?}");
}

fn messages_name_the_users_file_line_and_function() {
    let [typed, built, scratch] = ["a/mine.x", "/s/solution.x", "/s"].map(Path::new);
    let name = FileName::new(typed, built, scratch, 1, &[("mA1n", "main")]);
    for (message, restored) in [
        ("/s/solution.x:12:3: in mA1n", "a/mine.x:11:3: in main"),
        ("at f(solution.x:2)\n./solution.x: so", "at f(a/mine.x:1)\na/mine.x: so"),
        (
            "my_solution.x:2 ../solution.x:2 /s/driver.x:2",
            "my_solution.x:2 ../solution.x:2 driver.x:2",
        ),
    ] {
        assert_eq!(name.restore(message), restored);
    }
}

/// The lines that are sent, without the comments.
fn sent(text: &str) -> String {
    let sent = markers::what_is_sent(text);
    assert_eq!(sent.lines().count(), text.lines().count());
    sent.lines().filter(|line| !line.contains(['/', '#'])).collect()
}

fn each_plugin_sends_its_own_part() {
    let region = "leetcode submit region";
    for (start, end, of_two, with_no_end) in [
        ("// @lc code=start", "// @lc code=end", "b", "ab"),
        ("# @lc code=begin", "# @lc code=end", "b", "b"),
        ("  /* @leet start */", "/* @leet end */", "d", ""),
        (&format!("//{region} begin(Prohibit it)"), &format!("//{region} end(Too)"), "bd", "ab"),
        ("// CUT begin", "// CUT end", "ace", "a"),
        ("// BEGIN CUT HERE", "// END CUT HERE ", "ace", "a"),
    ] {
        let two_parts = ["a", start, "b", end, "c", start, "d", end, "e"];
        assert_eq!(sent(&two_parts.join("\r\n")), of_two, "{start}");
        assert_eq!(sent(&two_parts[..3].join("\n")), with_no_end, "{start}");
    }
}

fn a_marker_is_a_comment_of_its_own() {
    for line in ["# the CUT begins at x", "# no @leet start", "// cut begin", "f('CUT begin') #"] {
        assert_eq!(sent(&format!("a\n{line}\nb")), "ab", "{line}");
    }
}
