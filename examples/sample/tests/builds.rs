//! The program that `cargo sample` runs is that of the sources as they are.

use crate::common::cargo::cargo;
use crate::common::programs::{Outcome, feed, wait_until};
use crate::own_crate::{OwnCrate, solution};
use std::fs::{self, File};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

fn write_old(own: &OwnCrate, path: &str, text: &str) {
    own.write(path, text);
    let last_week = SystemTime::now() - Duration::from_secs(7 * 86_400);
    File::options().write(true).open(own.root.join(path)).unwrap().set_modified(last_week).unwrap();
}

#[test]
fn an_older_file_that_is_moved_into_place_is_built() {
    let source = |number| {
        let sum = format!("{number} + near::N + far::N + contest_solutions::N");
        let main = format!(r#"fn main() {{ println!("{{}}", {sum}); }}"#);
        format!(
            "#[path = \"../../far away/far.rs\"] mod far; #[path = \"a/near.rs\"] mod near; {main}"
        )
    };
    let constant = |number| format!("pub const N: u32 = {number};");
    let own = OwnCrate::new("older", &source(0), &[("", "0")]);
    let modules = ["src/bin/a/near.rs", "far away/far.rs", "src/lib.rs"];
    modules.iter().for_each(|module| own.write(module, &constant(0)));
    own.cargo_sample(&["a"]).shows(0, &[]);

    write_old(&own, "src/bin/a.rs", &source(1));
    own.cargo_sample(&["a"]).shows(1, &["got:\n>    1 | 1\n"]);
    for (module, sum) in modules.into_iter().zip(2..) {
        write_old(&own, module, &constant(1));
        own.cargo_sample(&["a"]).shows(1, &[&format!("got:\n>    1 | {sum}\n")]);
    }
}

#[test]
fn so_it_is_with_a_target_in_cargos_configuration() {
    let own = OwnCrate::new("older-target", &solution("print!(\"1\");"), &[("", "1")]);
    let about = feed(cargo().arg("-vV"), "").success();
    let host = about.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    own.write(".cargo/config.toml", &format!("build.target = '{host}'"));
    own.cargo_sample(&["a"]).shows(0, &[]);
    write_old(&own, "src/bin/a.rs", &solution("print!(\"2\");"));
    own.cargo_sample(&["a"]).shows(1, &["got:\n>    1 | 2\n"]);
}

#[test]
fn an_ordinary_edit_of_the_binary_builds_nothing_else_and_keeps_its_time() {
    let own = OwnCrate::new("edit", "fn main() {}", &[("", "")]);
    own.write("src/lib.rs", "");
    // It runs again whenever the crate's builds have been cleaned away.
    let script =
        r#"std::fs::write("built", "").unwrap(); println!("cargo::rerun-if-changed=build.rs");"#;
    own.write("build.rs", &format!("fn main() {{ {script} }}"));
    let times = || {
        let files = ["built", "src/lib.rs", "src/bin/a.rs"].map(|file| own.root.join(file));
        files.map(|file| file.metadata().unwrap().modified().unwrap())
    };
    own.cargo_sample(&["a"]).shows(0, &[]);
    own.write("src/bin/a.rs", "fn main() {} // edited");
    let before = times();
    own.cargo_sample(&["a"]).shows(0, &[]);
    assert_eq!(times(), before);
}

#[test]
fn so_it_is_after_a_build_that_has_failed() {
    let own = OwnCrate::new("older-mends", "use contest_solutions::main;", &[("", "")]);
    own.write("src/lib.rs", "");
    own.cargo_sample(&["a"]).shows(1, &["a does not compile"]);
    write_old(&own, "src/lib.rs", "pub fn main() {}");
    own.cargo_sample(&["a"]).shows(0, &[]);
}

#[test]
fn a_second_run_leaves_the_program_of_the_first_alone() {
    // The first run to come here waits for the test.
    let body = r#"if std::fs::create_dir("waiting").is_ok() {
            while !std::fs::exists("go").unwrap() { std::thread::sleep(std::time::Duration::from_millis(10)); }
        }
        println!("{}", v[0] + !0);"#;
    let own = OwnCrate::new("two-runs", &solution(body), &[("3", "2"), ("3", "2"), ("3", "7")]);
    let mut command = own.cargo_sample_command();
    let mut first = command.arg("a").stdout(Stdio::piped()).spawn().unwrap();
    wait_until(&mut first, || own.root.join("waiting").exists());
    own.cargo_sample(&["a"]).shows(1, &["checks on", "2 of 3 passed"]);
    fs::write(own.root.join("go"), "").unwrap();
    Outcome::from(first.wait_with_output().unwrap()).shows(1, &["2 of 3 passed"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_leaves_no_copy_of_the_program_and_no_report() {
    use rustix::process::{Pid, Signal, kill_process};

    let body =
        r#"std::os::unix::fs::symlink(std::env::current_exe().unwrap(), "me").ok(); loop {}"#;
    let own = OwnCrate::new("signal", &solution(body), &[("", ""); 3]);
    let mut run = own.cargo_sample_command().arg("a").stdout(Stdio::piped()).spawn().unwrap();
    wait_until(&mut run, || own.root.join("me").exists());
    kill_process(Pid::from_child(&run), Signal::TERM).unwrap();
    let Outcome { status, stdout, .. } = run.wait_with_output().unwrap().into();
    assert_eq!((status, &*stdout), (None, "site: AtCoder\n"));
    assert!(!own.root.join("me").exists());
}

#[test]
fn only_the_binarys_warnings_are_shown_since_cargo_shows_a_helpers() {
    let own = OwnCrate::new("warnings", "fn main() { let spare_here = 1; }", &[("", "7")]);
    own.write("src/lib.rs", "fn spare_there() {}");
    let printed = own.cargo_sample(&["a"]).shows(1, &[]);
    assert_eq!(printed.matches("variable: `spare_here`").count(), 1, "{printed}");
    assert!(!printed.contains("spare_there"), "{printed}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_build_waits_for_its_turn_says_so_and_can_be_interrupted() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::io::{BufRead, BufReader};

    let own = OwnCrate::new("turns", "fn main() {}", &[("", "")]);
    let lock = "CARGO_TARGET_DIR/cargo-sample/lock";
    own.write(lock, "");
    let other_run = File::open(own.root.join(lock)).unwrap();
    other_run.lock().unwrap();
    let waiting_run = || {
        let mut command = own.cargo_sample_command();
        let mut run =
            command.arg("a").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(run.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
        assert_eq!(line, "sample: waiting for another run to finish its build");
        run
    };
    let (mut interrupted, patient) = (waiting_run(), waiting_run());
    kill_process(Pid::from_child(&interrupted), Signal::TERM).unwrap();
    assert_eq!(interrupted.wait().unwrap().code(), None);
    assert!(!own.root.join("CARGO_TARGET_DIR/sample").exists());
    other_run.unlock().unwrap();
    Outcome::from(patient.wait_with_output().unwrap()).shows(0, &["1 of 1 passed"]);
}
