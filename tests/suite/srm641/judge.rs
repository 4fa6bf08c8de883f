//! `cargo judge` and the samples on right and wrong solutions.

use crate::checks::judge::Solution;
use crate::common::compile::Form;

fn class() -> Solution {
    Solution::printed("srm641", Form::TopCoderClass, "--submission=cpp")
}

fn program() -> Solution {
    Solution::printed("srm641", Form::RustProgram, "--submission")
}

#[test]
fn the_class_passes() {
    class().assert_passes("deck-class");
}

#[test]
fn the_program_passes() {
    program().assert_passes("deck-program");
}

#[test]
fn rounding_down_is_caught() {
    program().assert_samples_and_judge_catch(14, &[["deck-round", ".div_ceil(2)", " / 2"]]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_class_passes_that_prints_insists_on_the_limits_and_has_globals_and_a_main() {
    let limits = r#"if (half < 2 || half > 100) throw half; std::printf("half %d", half);"#;
    let above = "#include <cstdio>\nint low_cards_found, deck;\nint main() { return 1; }\nclass";
    let solution = class().with("int low_cards_found = 0;", limits);
    solution.with("\nclass", above).assert_passes("deck-globals");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_way_to_go_wrong_is_caught() {
    class().assert_samples_and_judge_catch(
        14,
        &[
            ["deck-positions", "position = 0", "position = 1"],
            ["deck-card-n", "<= half", "< half"],
            ["deck-at-least", "found ==", "found >="],
            ["deck-at-most", "found ==", "found <="],
        ],
    );
    class().assert_samples_and_judge_catch(
        700,
        &[["deck-narrow", "(permutation[position] <=", "((signed char) permutation[position] <="]],
    );
}
