//! Nothing outlives a run or the judge, or takes all the memory, and the judge's own lot is never
//! charged to a solution.

use crate::common::paths::{binary, empty_folder, in_crate};
use crate::common::programs::{Outcome, feed, wait_until};
use crate::harness::{PYTHON, Test, judge, judge_with};
use itertools::Itertools;
use rustix::process::{Pid, Signal, kill_process};
use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

/// A script that starts two helpers that hold stdout, one of them outside its process group, and
/// notes them.
const WITH_HELPERS: &str = r#"sleep 100 & echo $! >>"$0"; setsid sleep 100 & echo $! >>"$0";"#;

pub fn tests() -> Vec<Test> {
    tests![
        a_report_that_is_lost_is_named,
        helpers_end_with_a_right_run,
        helpers_end_with_a_stopped_run,
        growth_is_stopped needs PYTHON,
        a_pause_does_not_count,
        an_ignored_signal_stays_ignored,
        the_judges_memory_is_not_charged,
        a_huge_input_gets_no_false_verdict,
        ctrl_c_leaves_nothing,
        sigterm_leaves_nothing,
    ]
}

/// The judge with its scratch in `folder`, on a script that starts helpers and then does `work`.
fn judge_in(folder: &Path, work: &str) -> Command {
    judge_under("--default-signal", folder, work)
}

/// As `judge_in`, under `env` with the option `signals`. Whatever has started the tests may have
/// ignored some signals.
fn judge_under(signals: &str, folder: &Path, work: &str) -> Command {
    let mut command = Command::new("env");
    command.arg(signals).arg(judge().get_program()).env("TMPDIR", folder);
    command
        .args(["srm641", "--input"])
        .arg(in_crate("samples/srm641/odd-half.in"))
        .args(["sh", "-c"]);
    command.arg(format!("{WITH_HELPERS} {work}")).arg(folder.join("ids")).arg(binary("srm641"));
    command
}

fn helpers(folder: &Path) -> Vec<String> {
    fs::read_to_string(folder.join("ids")).unwrap_or_default().lines().map(String::from).collect()
}

#[track_caller]
fn assert_nothing_is_left(folder: &Path) {
    assert!(helpers(folder).len() >= 2);
    assert_eq!(helpers(folder).iter().find(|id| Path::new("/proc").join(id).exists()), None);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect_vec();
    assert_eq!(files, ["ids"]);
}

fn helpers_end_with_a_right_run() {
    let folder = empty_folder("helpers-right");
    feed(&mut judge_in(&folder, r#"exec "$1""#), "").says(0, &["passed; the slowest"]);
    assert_nothing_is_left(&folder);
}

fn helpers_end_with_a_stopped_run() {
    let folder = empty_folder("helpers-stopped");
    let outcome = feed(&mut judge_in(&folder, "wait"), "");
    let saved = Path::new(outcome.says(1, &["too slow"]).line_after("input: "));
    assert_eq!(saved.parent(), Some(&*folder));
    fs::remove_file(saved).unwrap();
    assert_nothing_is_left(&folder);
}

/// Tests the bound on memory. The long time limit leaves only that to stop the run, on any machine.
fn growth_is_stopped() {
    let file = "examples/judge/solutions/cf1704f/too-much-memory/grows-without-end.py";
    judge_with(&["cf1704f", "--time-limit=60", file]).says(1, &["stopped at 1024 MB"]);
}

fn ctrl_c_leaves_nothing() {
    a_signal_leaves_nothing("ctrl-c", Signal::INT);
}

fn sigterm_leaves_nothing() {
    a_signal_leaves_nothing("sigterm", Signal::TERM);
}

fn a_signal_leaves_nothing(name: &str, signal: Signal) {
    let folder = empty_folder(name);
    let mut judge = start(&mut judge_in(&folder, "wait"), &folder);
    kill_process(Pid::from_child(&judge), signal).unwrap();
    assert_eq!(judge.wait().unwrap().signal(), Some(signal.as_raw()));
    assert_nothing_is_left(&folder);
}

/// Starts the judge, and returns once the solution runs.
fn start(judge: &mut Command, folder: &Path) -> Child {
    let mut judge = judge.stdout(Stdio::piped()).spawn().unwrap();
    wait_until(&mut judge, || helpers(folder).len() >= 2);
    judge
}

/// A right solution that waits for `let_it_answer`.
const WAITS: &str = r#"until [ -e "$0.go" ]; do sleep 0.1; done; exec "$1""#;

fn let_it_answer(judge: Child, folder: &Path) -> Outcome {
    // Time for the judge to do the wrong thing.
    thread::sleep(Duration::from_millis(300));
    fs::write(folder.join("ids.go"), "").unwrap();
    judge.wait_with_output().unwrap().into()
}

fn a_pause_does_not_count() {
    let folder = empty_folder("paused");
    let judge = start(&mut judge_in(&folder, WAITS), &folder);
    kill_process(Pid::from_child(&judge), Signal::STOP).unwrap();
    thread::sleep(Duration::from_secs(6));
    kill_process(Pid::from_child(&judge), Signal::CONT).unwrap();
    let output = let_it_answer(judge, &folder);
    output.says(0, &["passed; the slowest"]);
    assert_eq!(helpers(&folder).len(), 2, "the run was stopped and tried again");
}

fn an_ignored_signal_stays_ignored() {
    let folder = empty_folder("nohup");
    let judge = start(&mut judge_under("--ignore-signal=HUP,INT", &folder, WAITS), &folder);
    for signal in [Signal::HUP, Signal::INT] {
        kill_process(Pid::from_child(&judge), signal).unwrap();
    }
    let_it_answer(judge, &folder).says(0, &["passed; the slowest"]);
}

/// Tests that a run is charged only its own memory. The judge holds all its inputs at once, and
/// these come to more than the limit.
fn the_judges_memory_is_not_charged() {
    let file = empty_folder("large-inputs").join("decks.in");
    fs::write(&file, "{1,2,3,4}\n".repeat(600_000)).unwrap();
    let inputs = vec![format!("--input={}", file.display()); 6];
    let script = ["sh", "-c", "sed s/.*/Possible/"];
    feed(judge().arg("srm641").args(inputs).args(script), "")
        .says(0, &["all 3600000 cases passed"]);
}

fn a_huge_input_gets_no_false_verdict() {
    let with = |problem: &str, case: &str, count, solution: &[&str]| {
        feed(judge().args([problem, "--input", "-"]).args(solution), case.repeat(count))
    };
    with("srm641", "{1,2,3,4}\n", 3_000_000, &["true"]).refuses("up to 1000000 cases");
    // It fails on more trees than a run of the judge's own has.
    let script = ["sh", "-c", "head -n 3000 | sed -n 's/^.1.$/false/p'"];
    with("lc1145", "[1] 1 1\n", 2500, &script).says(0, &["all 2500 cases passed"]);
}

fn a_report_that_is_lost_is_named() {
    let into = |stdout: Stdio| {
        Outcome::from(judge().args(["srm641", "true"]).stdout(stdout).output().unwrap())
    };
    for file in [File::create("/dev/full"), File::open("/dev/null")] {
        into(file.unwrap().into()).refuses("cannot write the report");
    }
    let (_, closed_pipe) = std::io::pipe().unwrap();
    let to_a_closed_pipe = into(closed_pipe.into());
    assert_eq!((to_a_closed_pipe.status, &*to_a_closed_pipe.stderr), (Some(1), ""));
}
