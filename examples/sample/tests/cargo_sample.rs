//! `cargo sample NAME`.

use crate::common::cargo::cargo;
use crate::common::programs::feed;
use crate::own_crate::{OwnCrate, solution};

const SUBTRACTS: &str = r#"println!("{}", v[0] - v[1]);"#;

#[test]
fn the_alias_gives_each_sample_one_line() {
    let outcome = feed(cargo().args(["sample", "srm641"]), "");
    outcome.shows(0, &["\nofficial "]);
    let report = outcome.stdout.strip_prefix("site: AtCoder\n").unwrap();
    let (lines, sum) = report.trim_end().rsplit_once('\n').unwrap();
    assert!(
        lines.lines().all(|line| line.contains(" ms ") && line.ends_with(" MB  ok")),
        "{lines}"
    );
    assert_eq!(sum, format!("{0} of {0} passed", lines.lines().count()));
}

#[test]
fn no_other_problem_is_built_or_run() {
    let own = OwnCrate::new("others", &solution(SUBTRACTS), &[("3 1", "2")]);
    own.write("src/bin/half.rs", r#"compile_error!("half done");"#);
    // The note is spelt with an escape, so that only the warning's message holds it.
    let warns = "#[deprecated = \"too\\x20old\"] fn old() {}\nfn main() { old() }";
    own.write("src/bin/ab/main.rs", warns);
    own.write("samples/ab/1.in", "");
    let printed = own.cargo_sample(&["a"]).success();
    assert!(
        printed.ends_with("  ok\n1 of 1 passed\n") && printed.lines().count() == 3,
        "{printed}"
    );
    own.cargo_sample(&["half"]).shows(1, &["half done", "half does not compile"]);
    let printed = own.cargo_sample(&["ab"]).shows(1, &["has no answer"]);
    assert_eq!(printed.matches("too old").count(), 1, "{printed}");
}

#[test]
fn it_takes_one_exact_name() {
    let own = OwnCrate::new("names", "fn main() {}", &[]);
    for name in ["abc100a", "abc100b", "arc999z", "grid"] {
        own.write(&format!("src/bin/{name}.rs"), "");
    }
    own.cargo_sample(&["abc100"]).shows(2, &["the nearest: abc100a, abc100b, "]);
    own.cargo_sample(&["src/bin/grids.rs"]).shows(2, &["the nearest: grid, "]);
    for arguments in [&[][..], &["a", "--release"]] {
        own.cargo_sample(arguments).shows(2, &["Usage: cargo sample <NAME>"]);
    }
    let with_options = "Usage: cargo sample [OPTIONS] <NAME>";
    own.cargo_sample(&["a", "grid"]).shows(2, &[with_options]);
    own.cargo_sample(&["--help"]).shows(0, &[with_options]);
    own.cargo_sample(&["a"]).shows(1, &["no samples: add 1.in and 1.out to samples/a"]);
}

#[test]
fn the_path_of_its_source_stands_for_the_name() {
    let own = OwnCrate::new("by-path", "fn main() {}", &[("", "1")]);
    own.write("src/bin/cf1a/main.rs", "fn main() {}");
    let absolute = own.root.join("src/bin/a.rs").display().to_string();
    for (folder, path) in
        [("", "./src/bin/a.rs"), ("src", "src/bin/a.rs"), ("src/bin", "a.rs"), ("", &absolute)]
    {
        let mut command = own.cargo_sample_command();
        feed(command.current_dir(own.root.join(folder)).arg(path), "")
            .shows(1, &["cargo sample a --input"]);
    }
    own.cargo_sample(&["src/bin/cf1a/main.rs"]).shows(1, &["site: Codeforces", "samples/cf1a"]);
}

#[test]
fn it_builds_as_atcoder_does() {
    let body = r#"debug_assert!(false); println!("{} {}", v[0] + !0, cfg!(atcoder));"#;
    let own = OwnCrate::new("wraps", &solution(body), &[("3", "2 true")]);
    assert!(own.cargo_sample(&["a"]).success().ends_with("1 of 1 passed\n"));
}

#[test]
fn a_failure_is_run_again_with_the_checks_on() {
    let own = OwnCrate::new("below-zero", &solution(SUBTRACTS), &[("3 1", "2"), ("1 3", "0")]);
    let evidence = "wrong answer at line 1, column 1 of 2.out\ninput:\n     1 | 1 3\nexpected:\n";
    let panic = "a.rs:2: attempt to subtract with overflow\nThe site wraps there.";
    // The second time, the build with the checks is the last that was made.
    for _ in 0..2 {
        let parts = [evidence, "| 4294967294\n", "checks on, 2 panics", panic, "1 of 2 passed"];
        own.cargo_sample(&["a"]).shows(1, &parts);
    }
    own.write("samples/a/2.in", "4 3");
    assert!(!own.cargo_sample(&["a"]).shows(1, &["wrong answer"]).contains("checks"));
}

#[test]
fn an_overflow_inside_the_library_gets_the_users_line() {
    let source = solution(r#"println!("{}", v.iter().sum::<u32>());"#);
    let own = OwnCrate::new("sum", &source, &[("4000000000 4000000000", "8000000000")]);
    own.cargo_sample(&["a"]).shows(1, &["a.rs:2: attempt to add with overflow"]);
}

#[test]
fn no_name_or_print_turns_the_report_round() {
    let own = OwnCrate::new("direction", &solution(r#"eprintln!("x\u{2067}y");"#), &[]);
    for file in ["1\u{202e}.in", "1\u{202e}.out", "notes\u{202e}.md"] {
        own.write(&format!("samples/a/{file}"), "\n");
    }
    let parts = [r"ignored samples/a/notes\u{202e}.md", r"1\u{202e}", r"x\u{2067}y"];
    assert!(own.cargo_sample(&["a"]).shows(0, &parts).is_ascii());
}

#[test]
fn a_pass_shows_its_stderr_and_its_error() {
    let body = r#"// tolerance: 1e-3
        (1..=900).for_each(|it| eprintln!("{it}\x1b")); println!("0.5004");"#;
    let own = OwnCrate::new("remarks", &solution(body), &[("", "0.5")]);
    own.write("samples/a/notes.md", "");
    let error = "ok, but not identical: the largest error is 4.0e-4\n";
    let parts = ["ignored samples/a/notes.md", error, "stderr, of 900 lines:\n  1\\u{1b}\n  ...\n"];
    assert!(own.cargo_sample(&["a"]).shows(0, &parts).lines().count() <= 13);
    own.write("src/bin/a.rs", &solution("// tolerance: small"));
    own.cargo_sample(&["a"]).shows(1, &["src/bin/a.rs: expected a tolerance"]);
}

/// The number before the first `unit` in a report.
fn figure(printed: &str, unit: &str) -> u32 {
    printed.split_once(unit).unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn an_input_with_no_answer_is_run_and_measured() {
    let body = r#"std::hint::black_box(vec![1_u8; 100 << 20]);
        std::thread::sleep(std::time::Duration::from_millis(300)); println!("done");"#;
    let own = OwnCrate::new("large", &solution(body), &[]);
    own.write("samples/a/large.in", "1");
    let parts = [r#"the input "large.in" has no answer"#, "got:\n     1 | done\n", "0 of 1 passed"];
    let printed = own.cargo_sample(&["a"]).shows(1, &parts);
    assert!(figure(&printed, " ms") >= 300, "{printed}");
    assert!((100..120).contains(&figure(&printed, " MB")), "{printed}");
}

#[test]
fn a_pass_over_the_usual_limits_says_so() {
    let body = r#"std::hint::black_box(vec![1_u8; (v[0] as usize) << 20]);
        std::thread::sleep(std::time::Duration::from_millis(v[1].into()));"#;
    let own = OwnCrate::new("over", &solution(body), &[("1 2100", ""), ("1030 0", "")]);
    let over = "ok\nThat is over AtCoder's usual limit of 2 s.\n2 ";
    own.cargo_sample(&["a"]).shows(0, &[over, " 1,024 MB.\n2 of 2 passed"]);
}

#[test]
fn the_second_run_has_debug_assertions_and_tells_one_panic_once() {
    let source = solution(r#"debug_assert!(v[0] > 5, "too small");"#);
    let own = OwnCrate::new("asserts", &source, &[("1", "a"), ("2", "a")]);
    let printed = own.cargo_sample(&["a"]).shows(1, &["checks on, 1 panics", "a.rs:2: too small"]);
    assert_eq!(printed.matches("too small").count(), 1, "{printed}");
}

#[test]
fn no_trace_hides_a_panics_message() {
    let own = OwnCrate::new("trace", &solution(r#"panic!("out of luck");"#), &[("", "")]);
    let mut command = own.cargo_sample_command();
    let outcome = feed(command.arg("a").env("RUST_BACKTRACE", "full"), "");
    let printed = outcome.shows(1, &["\n  out of luck\n"]);
    assert!(!printed.contains("..."), "{printed}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_report_that_cannot_be_written_is_a_failure() {
    use crate::common::programs::Outcome;
    let own = OwnCrate::new("full-disk", "fn main() {}", &[("", "")]);
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = own.cargo_sample_command().arg("a").stdout(full).output().unwrap();
    Outcome::from(output).shows(1, &["cannot write the report"]);
}

#[test]
fn the_second_run_names_a_helpers_line_from_any_folder() {
    let body = r#"println!("{}", contest_solutions::math::total(&v));"#;
    let samples = [("1 3", "0"), ("4000000000 4000000000", "0"), ("7 7", "0")];
    let own = OwnCrate::new("helper", &solution(body), &samples);
    own.write("src/lib.rs", "pub mod math;");
    let helper = "pub fn total(v: &[u32]) -> u32 {
        debug_assert!(v[0] != 7, \"no sevens\");
        let gap = v[0] - v[1];
        gap ^ v.iter().sum::<u32>()
    }";
    own.write("src/math.rs", helper);
    let mut command = own.cargo_sample_command();
    let outcome = feed(command.arg("a").current_dir(own.root.join("src/bin")), "");
    let panics = ["math.rs:2: no sevens", "math.rs:3: attempt to sub", "math.rs:4: attempt to add"];
    let printed = outcome.shows(1, &panics).replace('\\', "/");
    assert_eq!(printed.matches("\n  called from src/bin/a.rs:2\n").count(), 3, "{printed}");
}

#[test]
fn a_helper_is_built_as_atcoder_does() {
    let body = r#"println!("{:?}", contest_solutions::back(v[0]));"#;
    let own = OwnCrate::new("helper-wraps", &solution(body), &[("3", "(2, true)")]);
    own.write("src/lib.rs", "pub fn back(x: u32) -> (u32, bool) { (x + !0, cfg!(atcoder)) }");
    assert!(own.cargo_sample(&["a"]).success().ends_with("1 of 1 passed\n"));
}
