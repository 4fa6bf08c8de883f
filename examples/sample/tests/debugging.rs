//! What `cargo sample` does for one who hunts a bug.

use crate::common::programs::feed;
use crate::own_crate::{OwnCrate, solution};
use itertools::Itertools;

#[test]
fn an_endless_loop_costs_one_wait_and_its_overflow_is_named() {
    let body = r#"std::fs::write(format!("runs/{}", std::process::id()), "").unwrap();
        while std::hint::black_box(v[0] - 1) > 5 {}"#;
    let own =
        OwnCrate::new("endless", &solution(body), &[("1", ""), ("0", ""), ("0", ""), ("1", "")]);
    own.write("runs/none", "");
    let parts = ["a.rs:3: attempt to subtract", "not run, to spare the wait: 3, 4\n1 of 4 passed"];
    let printed = own.cargo_sample(&["a"]).shows(1, &parts);
    let stopped = printed.lines().find(|line| line.starts_with("2 ")).unwrap();
    assert!(stopped.ends_with("MB  too slow: stopped after 10 s") && !stopped.contains(" ms"));
    // Two samples, and one of them again with the checks.
    assert_eq!(std::fs::read_dir(own.root.join("runs")).unwrap().count(), 1 + 3);
}

#[test]
fn a_loop_with_no_overflow_gets_a_short_second_run() {
    let own = OwnCrate::new("no-overflow", "fn main() { loop {} }", &[("", "")]);
    let printed = own.cargo_sample(&["a"]).shows(1, &["on, 1 has no panic in its first 3 s.\n"]);
    assert!(!printed.contains("not run"), "{printed}");
}

const PRINTS: &str = r#"(0..v[0]).for_each(|it| { println!("{it}"); eprintln!("{it}\x1b"); });"#;

#[test]
fn an_own_input_shows_all_that_is_printed() {
    let own = OwnCrate::new("own-input", &solution(PRINTS), &[]);
    let with = |input| feed(own.cargo_sample_command().args(["a", "--input", "-"]), input);
    let lines = |end| (0..39).map(|it| format!("  {it}{end}\n")).join("");
    let printed = with("\u{feff}39\r\n").success();
    let streams =
        format!("site: AtCoder\nstdout:\n{}stderr:\n{}stdin ", lines(""), lines("\\u{1b}"));
    assert!(printed.starts_with(&streams) && printed.contains(" ms "), "{printed}");
    assert!(printed.ends_with(" MB  ok, with no answer to compare\n"), "{printed}");

    let printed = with("5000").shows(0, &["stderr, clipped (it printed 5000 lines)", "\n  4999\n"]);
    assert_eq!(printed.lines().count(), 2 * 2001 + 2);
}

#[test]
fn a_sample_also_gets_its_verdict_and_an_input_with_no_answer_does_not() {
    let own = OwnCrate::new("input-verdict", &solution(PRINTS), &[("2", "0 1"), ("2", "0 7")]);
    own.write("samples/a/mine.in", "2");
    let with = |file| own.cargo_sample(&["a", "--input", file]);
    with("samples/a/1.in").shows(0, &["MB  ok, but not identical"]);
    let printed = with("./src/../samples/a/2.in").shows(1, &["MB  wrong answer", "| 0 7\n"]);
    assert_eq!(printed.matches("stderr").count(), 1, "{printed}");
    with("samples/a/mine.in").shows(0, &["no answer to compare"]);
}

#[test]
fn an_own_input_passes_if_it_ends_well_whatever_the_checks_find() {
    let source = solution(r#"println!("{}", (v[0] - v[1]) / v[1]);"#);
    let own = OwnCrate::new("input-checks", &source, &[]);
    let with = |input| feed(own.cargo_sample_command().args(["a", "--input=-"]), input);
    with("1 3").shows(0, &["stdin panics at", "a.rs:2: attempt to subtract"]);
    assert!(!with("1 0").shows(1, &["MB  panicked\n"]).contains("RUST_BACKTRACE"));
    assert!(!with("3 1").success().contains("checks"));
}

#[test]
fn an_own_input_shows_the_prints_that_only_a_debug_build_has() {
    let body = r#"#[cfg(debug_assertions)] eprintln!("v = {v:?}");
        eprintln!("always"); println!("{}", 6 / v[0]);"#;
    let own = OwnCrate::new("debug-prints", &solution(body), &[("2", "3"), ("0", "0")]);
    let prints =
        |value| format!("of a site.\nstderr with Rust's checks on:\n  v = [{value}]\n  always\n");
    let printed = own.cargo_sample(&["a", "--input=samples/a/1.in"]).success();
    assert!(printed.ends_with(&prints(2)), "{printed}");
    let then_the_panic = prints(0) + "With Rust's checks on, 2 panics at";
    own.cargo_sample(&["a", "--input=samples/a/2.in"]).shows(1, &[&then_the_panic]);
    assert!(!own.cargo_sample(&["a"]).shows(1, &[]).contains("v = "));
}

#[test]
fn an_input_that_cannot_be_read_is_misuse() {
    let own = OwnCrate::new("input-misuse", "not Rust", &[]);
    std::fs::write(own.root.join("latin.in"), b"\xe9").unwrap();
    for file in ["absent.in", "src", "latin.in"] {
        own.cargo_sample(&["a", "--input", file]).shows(2, &[&format!("\"{file}\": ")]);
    }
    own.cargo_sample(&["a", "--input=-", "--submission"]).shows(2, &["--input", "--submission"]);
}

#[test]
fn a_failure_ends_with_one_command_that_shows_it_whole() {
    let own = OwnCrate::new("again", &solution(PRINTS), &[("1", "0")]);
    for name in ["it's wrong", "wrong too"] {
        own.write(&format!("samples/a/{name}.in"), "39");
        own.write(&format!("samples/a/{name}.out"), "");
    }
    for folder in [own.root.clone(), own.root.join("src")] {
        let run = |words: &[String]| {
            feed(own.cargo_sample_command().current_dir(&folder).args(words), "")
        };
        let printed =
            run(&["a".into()]).shows(1, &["1 of 3 passed\nagain: cargo sample a --input "]);
        assert_eq!(printed.matches("--input").count(), 1, "{printed}");
        let words = shlex::split(printed.lines().last().unwrap()).unwrap();
        run(&words[3..]).shows(1, &["\n  20\\u{1b}\n", "of it's wrong.out"]);
    }
}

#[test]
fn a_transcript_is_taken_from_the_first_and_the_last_megabyte() {
    let body = r#"println!("a{}z", "é".repeat(5 << 20));"#;
    let own = OwnCrate::new("one-long-line", &solution(body), &[]);
    let printed = own.cargo_sample(&["a", "--input=-"]).success();
    assert!(printed.contains("\nstdout:\n  aé") && printed.contains("éz\n"));
    assert!(printed.contains("é...é") && printed.len() < (2 << 20) + 200);
}

#[test]
#[cfg(unix)]
fn more_samples_can_fail_than_files_can_be_open() {
    let own = OwnCrate::new("many-failures", "fn main() {}", &[("", "1"); 150]);
    let sample = own.cargo_sample_command();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -n 128 && exec \"$0\" a"]).arg(sample.get_program());
    limited
        .current_dir(&own.root)
        .envs(sample.get_envs().flat_map(|(name, value)| Some((name, value?))));
    let printed = feed(&mut limited, "").shows(1, &["0 of 150 passed"]);
    assert_eq!(printed.matches("wrong answer").count(), 150, "{printed}");
}
