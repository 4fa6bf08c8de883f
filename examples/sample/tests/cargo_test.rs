//! The samples as `cargo test` runs them.

use crate::common::programs::feed;
use crate::own_crate::{OwnCrate, solution};

#[test]
fn an_overflow_is_told_that_the_site_would_wrap() {
    let source = solution(r#"println!("{}", (v[0] - v[1]) / v[1]);"#);
    let own = OwnCrate::new("overflow", &source, &[("1 3", "0"), ("1 0", "0")]);
    let printed = feed(&mut own.cargo_test(), "").shows(101, &["at src/bin/a.rs:2:", "2 failed"]);
    assert_eq!(printed.matches("\nThe site would wrap. ").count(), 1, "{printed}");
}

#[test]
fn the_tolerance_comes_from_the_source() {
    let source = solution("// tolerance: 1e-3\nprintln!(\"0.5004\");");
    let own = OwnCrate::new("tolerance", &source, &[("", "0.5"), ("", "0.502")]);
    feed(&mut own.cargo_test(), "").shows(101, &["1 passed; 1 failed"]);
}

/// A crate that has one solution as the problems `a` and `cf1a`, each with this sample many times.
fn on_both_sites(name: &'static str, source: &str, sample: (&str, &str), count: usize) -> OwnCrate {
    let own = OwnCrate::new(name, source, &vec![sample; count]);
    own.write("src/bin/cf1a.rs", source);
    for number in 1..=count {
        own.write(&format!("samples/cf1a/{number}.in"), sample.0);
        own.write(&format!("samples/cf1a/{number}.out"), sample.1);
    }
    own
}

#[test]
fn each_problem_gets_its_sites_line_ends() {
    let source =
        r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap().len()) }"#;
    let own = on_both_sites("test-line-ends", source, ("7", "2"), 1);
    let parts =
        ["a::1    ... ok", "cf1a::1 ... FAILED", r"only because the site's lines end in \r\n"];
    feed(&mut own.cargo_test(), "").shows(101, &parts);
}

#[test]
fn each_problem_gets_its_sites_comparison() {
    let own = on_both_sites("test-yes", r#"fn main() { print!("Yes") }"#, ("", "YES"), 1);
    feed(&mut own.cargo_test(), "").shows(101, &["a::1    ... FAILED", "cf1a::1 ... ok"]);
}

#[test]
#[cfg(target_os = "linux")]
fn each_problem_gets_its_sites_stack_while_the_others_run() {
    let source = r#"fn main() {
        let limits = std::fs::read_to_string("/proc/self/limits").unwrap();
        let stack = limits.split("Max stack size").nth(1).unwrap().split_whitespace().next();
        print!("{}", stack.unwrap().parse::<u64>().unwrap() >> 20);
    }"#;
    let own = on_both_sites("test-stack", source, ("", "1024"), 40);
    (1..=40).for_each(|number| own.write(&format!("samples/cf1a/{number}.out"), "256"));
    feed(own.cargo_test().arg("--test-threads=80"), "").shows(0, &["80 passed"]);
}

#[test]
fn libtests_ordinary_flags_are_taken() {
    let own = OwnCrate::new("flags", "fn main() {}", &[("", ""); 12]);
    for (arguments, passed) in [
        (&["--no-capture"][..], 12),
        (&["--nocapture", "--show-output", "--test-threads=1", "--color=never", "-q"], 12),
        (&["a::2", "a::3", "--no-capture", "a::4"], 3),
        (&["a::2", "a::1", "--skip", "11"], 4),
        (&["--exact", "samples::a::1", "samples::a::2", "a::3"], 2),
    ] {
        let sum =
            format!(" {passed} passed; 0 failed; 0 ignored; 0 measured; {} filt", 12 - passed);
        feed(own.cargo_test().args(arguments), "").shows(0, &[&sum]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_ends_the_run_with_no_failures_and_leaves_no_process() {
    use crate::common::programs::wait_until;
    use rustix::process::{Pid, Signal, kill_process};
    use std::fs;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    let body = r#"std::fs::write(format!("ids/{}", std::process::id()), "").unwrap(); loop {}"#;
    let own = OwnCrate::new("interrupted", &solution(body), &[("", ""); 300]);
    fs::create_dir(own.root.join("ids")).unwrap();
    let ids = || fs::read_dir(own.root.join("ids")).unwrap().map(|it| it.unwrap().file_name());
    let mut run = own.cargo_test().arg("--test-threads=4").stdout(Stdio::piped()).spawn().unwrap();
    wait_until(&mut run, || ids().count() >= 4);
    // It is treated as Ctrl-C is, which whatever has started the tests may have ignored.
    kill_process(Pid::from_child(&run), Signal::TERM).unwrap();
    let output = run.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), "running 300 tests");
    assert_eq!(ids().find(|id| std::path::Path::new("/proc").join(id).exists()), None);
}
