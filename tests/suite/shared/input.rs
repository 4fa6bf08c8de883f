//! Encodings, echoed text and the limits of the input.

use crate::common::paths::binary;
use crate::common::programs::{feed, run};
use std::process::Command;

#[test]
fn broken_encodings_are_refused() {
    let refusal = |bytes: &[u8]| run("srm641", &[], bytes).failure(1);
    assert_eq!(
        refusal(b"{1,2}\n{1,\xa02}"),
        "srm641: expected UTF-8 text, or UTF-16 with its mark, found other bytes on line 2"
    );
    assert!(refusal(b"\xff\xfe1\0 \x002").contains("UTF-16"));
    assert!(refusal(b"\xfe\xff\xd8\x00\0\n").contains("UTF-16"));
}

#[test]
fn echoed_text_is_escaped_and_clipped() {
    let line = run("cf1704f", &[], "\u{1b}\u{202e}x".repeat(100_000)).failure(1);
    assert!(
        line.ends_with(r#"found "\u{1b}\u{202e}x\u{1b}\u{202e}x\u{1b}\u{202e}"... (line 1)"#),
        "{line}"
    );
}

#[test]
fn any_script_is_echoed_as_it_is_but_nothing_invisible() {
    for word in ["第二", "ряд", "पंक्ति", "é", "e\u{301}", "ที่นี่", "か\u{3099}"]
    {
        assert!(run("cf1704f", &[], word).failure(1).contains(word));
    }
    let shapeless = "\0\u{9b}\u{ad}\u{61c}\u{200d}\u{2066}\u{3164}\u{e000}\u{fe0f}\u{e0100}";
    for unseen in shapeless.chars().chain(['\u{fffe}']) {
        let line = run("cf1704f", &[], format!("1{unseen}")).failure(1);
        assert!(line.ends_with(&format!("\"1{}\" (line 1)", unseen.escape_unicode())), "{line}");
    }
}

#[test]
fn the_limit_is_exactly_64_mib() {
    let cells = (64 << 20) - "1 12345678 ".len();
    let mut input = format!("1 {cells} {}", "R".repeat(cells));
    assert_eq!(run("cf1704f", &[], &input).success(), "Alice\n");
    input.push('\n');
    assert!(run("cf1704f", &[], &input).failure(1).ends_with("over the limit of 64 MiB"));
}

/// Guards against looking back over all earlier text at each label, which would not finish.
#[test]
fn a_million_labels_are_skipped() {
    let input = format!("{{1,2}} {} {{2,1}}", "label: ".repeat(1_000_000));
    assert_eq!(run("srm641", &[], input).success(), "Possible\nImpossible\n");
}

/// Guards against looking ahead from each case for an answer that never comes, which would not
/// finish.
#[test]
fn many_cases_with_empty_answers_are_read() {
    let verdicts = run("lc1145", &[], "[1] 1 1 output:\n".repeat(100_000)).success();
    assert!(verdicts == "false\n".repeat(100_000));
}

/// Guards against each line looking to the end of the page for its case, which would not finish.
#[test]
fn a_long_note_of_labels_and_numbers_is_skipped() {
    for line in ["Q:\n", "Q: 7\n", "7\n", "My notes:\n"] {
        let input = format!("Q: {{1,2}}\nNote\n{}", line.repeat(30_000));
        assert_eq!(run("srm641", &[], input).stdout, "Possible\n", "{line}");
    }
}

/// Guards against a search from each opening sign to the end of its line or page, which would not
/// finish.
#[test]
fn many_lists_and_pictures_that_never_close_are_read() {
    for piece in ["![", "(", "[1,\n", "1,\n", "/*", "1. ", "\\n"] {
        let input = format!("{{1,2}} Possible\nNote [{0}\n{0}", piece.repeat(300_000));
        assert_eq!(run("srm641", &[], input).stdout, "Possible\n", "{piece}");
    }
}

/// Tests under a cap on the address space, of which a growing buffer takes up to twice what it
/// fills.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux enforces the cap")]
fn one_long_line_fits_in_ten_times_its_size() {
    let cases = 1_500_000;
    for (name, case) in [("cf1704f", "RB "), ("lc1145", "[1]1 1"), ("srm641", "2 1;")] {
        let input = case.repeat(cases);
        let script = format!(r#"ulimit -v {} && exec "$0""#, (10 * input.len()) >> 10);
        let verdicts = feed(Command::new("sh").args(["-c", &script]).arg(binary(name)), input);
        assert_eq!(verdicts.success().lines().count(), cases);
    }
}

/// Guards against crossing the same run of signs again for each mark or label, which would not
/// finish.
#[test]
fn a_long_run_of_full_stops_or_commas_is_crossed_once() {
    let many = |piece: &str| piece.repeat(1_000_000);
    for input in [many(". ") + "{1,2}", format!("{{1,2}} {}{}", many("a:"), many(","))] {
        assert_eq!(run("srm641", &[], input).success(), "Possible\n");
    }
}
