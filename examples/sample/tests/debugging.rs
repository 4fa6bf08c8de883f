//! What `cargo sample` does for one who hunts a bug.

use crate::own_crate::{OwnCrate, solution};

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
    let printed = own.cargo_sample(&["a"]).shows(1, &["1 has no panic in its first 2 s.\n"]);
    assert!(!printed.contains("not run"), "{printed}");
}
