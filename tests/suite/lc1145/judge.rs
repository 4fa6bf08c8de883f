//! `cargo judge` and the samples on right and wrong solutions.

use crate::checks::judge::Solution;
use crate::common::compile::Form;

fn ours() -> Solution {
    Solution::printed("lc1145", Form::LeetCodeText, "--submission")
}

#[test]
fn a_solution_passes_that_prints_insists_on_the_limits_and_uses_the_drivers_names() {
    let start =
        r#"assert!(n % 2 == 1 && n < 100 && (1..=n).contains(&x)); print!("x {x}"); let mut"#;
    let names =
        "use std::collections::VecDeque; fn parse_tree() {} const input: u8 = 0; impl Solution";
    ours().with("let mut", start).with("impl Solution", names).assert_passes("tree-right");
}

#[test]
fn a_forgotten_region_is_caught() {
    let mistake = ["tree-no-left", "position(|&size|", "skip(1).position(|&size|"];
    ours().assert_samples_and_judge_catch(20, &[mistake]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_way_to_go_wrong_is_caught() {
    ours().assert_samples_and_judge_catch(
        30,
        &[
            ["tree-no-above", "position(|&size|", "take(2).position(|&size|"],
            ["tree-no-right", "position(|&size|", "step_by(2).position(|&size|"],
            [
                "tree-x-counted",
                "|&size| size >=",
                "|&size| size + usize::from(size == sizes[2]) >=",
            ],
            ["tree-half", "nodes / 2 + 1", "nodes / 2"],
            [
                "tree-root-is-1",
                "let [left, right] = below_x;",
                "let [left, right] = below_x; if x == 1 { return left != right; }",
            ],
        ],
    );
    ours().assert_samples_and_judge_catch(
        700,
        &[["tree-narrow", "left + 1 + right", "(left + 1 + right) % 32"]],
    );
}
