//! `cargo judge` and the samples on right and wrong solutions.

use crate::checks::judge::{Solution, plain, saved_input};
use crate::common::compile::Form;

fn baseline() -> Solution {
    let source = include_str!("../../../benches/baseline.cpp").to_owned();
    Solution { problem: "cf1704f", form: Form::CppProgram, source }
}

#[test]
fn a_solution_that_insists_on_the_limits_passes() {
    let limits = "assert!(tokens.len() <= 20_001);
        let sizes = tokens[2..].iter().step_by(2).map(|row| row.len());
        assert!(sizes.clone().all(|n| n >= 2) && sizes.sum::<usize>() <= 500_000);
        for case";
    plain().with("for case", limits).assert_passes("row-limits");
}

#[test]
fn a_mistake_that_a_short_row_shows_is_reported_on_one() {
    let mistake = ["row-sum", "xor ^ grundy", "xor + grundy"];
    plain().assert_samples_and_judge_catch("1\n4\nRBBR\n".len(), &[mistake]);
}

#[test]
fn state_that_carries_over_is_shown_on_two_cases() {
    let stale = baseline().with(
        "int cells = next_number(), red_lead = 0, nim_sum = 0,",
        "static int nim_sum; int cells = next_number(), red_lead = 0,",
    );
    assert!(stale.assert_caught("row-stale", "carry over", "2\n4\nRBBR\n4\nRBBR\n".len()));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn right_solutions_pass() {
    Solution::printed("cf1704f", Form::RustProgram, "--submission").assert_passes("row-tuned");
    baseline().assert_passes("row-baseline");
    if cfg!(target_os = "linux") {
        plain()
            .with("let input", "std::hint::black_box(&mut [0_u8; 20 << 20]); let input")
            .assert_passes("row-stack");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_way_to_go_wrong_is_caught() {
    plain().assert_samples_and_judge_catch(
        12,
        &[
            ["row-one-colour", "left != right", "left == right"],
            [
                "row-near-tie",
                "reds > blues || (reds == blues",
                "reds > blues + 1 || (reds >= blues",
            ],
        ],
    );
    baseline().assert_samples_and_judge_catch(12, &[["row-last-run", "!= grundy(run)", "!= 0"]]);
    plain().assert_samples_and_judge_catch(
        400,
        &[
            ["row-early-period", "= 53", "= 52"],
            ["row-past-100", "G[if", "let n = if n > 100 { n - 33 } else { n }; G[if"],
            ["row-u8-run", "grundy(run.len())", "grundy(run.len() % 256)"],
            ["row-u8-count", "(reds > blues ||", "(reds % 256 > blues % 256 ||"],
        ],
    );
    let past_1000 = ["row-past-1000", "G[if", "let n = if n > 1000 { n - 17 } else { n }; G[if"];
    plain().assert_samples_and_judge_catch(1200, &[past_1000]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn mistakes_that_need_a_large_row_are_caught() {
    for (name, words, replacement) in [
        ("row-u16-run", "grundy(run.len())", "grundy(run.len() % 65_536)"),
        ("row-i16-lead", "reds > blues ||", "(reds as i16).wrapping_sub(blues as i16) > 0 ||"),
        (
            "row-short-buffer",
            "is_won_by_alice(row) {",
            "is_won_by_alice(&row[..cells.min(499_999)]) {",
        ),
    ] {
        plain().with(words, replacement).assert_caught(name, "wrong answer", 500_010);
    }
    let endless = "while n > 100_000 { std::hint::black_box(n); } G[if";
    let slow = plain().with("G[if", endless);
    let input = saved_input(&slow.judge("row-slow").unwrap(), "too slow");
    assert!(input.starts_with("1\n") && input.len() > 100_000);
}
