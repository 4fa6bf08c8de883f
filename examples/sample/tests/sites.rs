//! A problem is built and run as its own site would.

use crate::common::programs::feed;
use crate::own_crate::{OwnCrate, solution};
use crate::site::{ATCODER, CODEFORCES, Site};

const ONLY_LINE_ENDS: &str = "\nIt fails only because the site's lines end in \\r\\n.\n";

/// A solution that prints both sites' cfgs, whether it is built and run with `ATCODER`, and its
/// input.
const TELLS_ITS_SITE: &str = r#"fn main() {
    let cfgs = (cfg!(atcoder), cfg!(ONLINE_JUDGE));
    let variables = (option_env!("ATCODER"), std::env::var("ATCODER").ok());
    println!("{cfgs:?} {variables:?} {:?}", std::io::read_to_string(std::io::stdin()).unwrap());
}"#;
const ON_ATCODER: &str = r#"(true, false) (Some("1"), Some("1")) "1\n2\n""#;
const ON_CODEFORCES: &str = r#"(false, true) (None, None) "1\r\n2\r\n""#;

#[test]
fn the_name_or_the_option_chooses_the_site() {
    let own = OwnCrate::new("which-site", "", &[]);
    for (name, option, site, seen) in [
        ("cf1a", None, "Codeforces", ON_CODEFORCES),
        ("cf1a", Some("--site=atcoder"), "AtCoder", ON_ATCODER),
        ("CF1703A", None, "Codeforces", ON_CODEFORCES),
        ("cf_1703a", None, "Codeforces", ON_CODEFORCES),
        ("cf-1703a", None, "Codeforces", ON_CODEFORCES),
        ("cf_a1", None, "AtCoder", ON_ATCODER),
        ("cfa1", None, "AtCoder", ON_ATCODER),
        ("cf", Some("--site=codeforces"), "Codeforces", ON_CODEFORCES),
    ] {
        own.write(&format!("src/bin/{name}.rs"), TELLS_ITS_SITE);
        own.write(&format!("samples/{name}/1.in"), "1\r\n2");
        own.write(&format!("samples/{name}/1.out"), seen);
        let run = |more: &[&str]| {
            let mut command = own.cargo_sample_command();
            feed(command.env("ATCODER", "mine").arg(name).args(option).args(more), "1\r\n2")
                .success()
        };
        assert!(run(&[]).starts_with(&format!("site: {site}\n")));
        assert!(run(&["--input=-"]).contains(seen));
    }
    own.cargo_sample(&["cf", "--site=kattis"]).shows(2, &["atcoder, codeforces"]);
}

#[test]
fn the_command_to_run_again_keeps_the_site() {
    let own = OwnCrate::new("site-again", "fn main() {}", &[("", "1")]);
    let again = "\nagain: cargo sample a --site codeforces --input ";
    own.cargo_sample(&["a", "--site", "codeforces"]).shows(1, &[again]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_recursion_of_200_mb_fits_both_sites_and_one_of_400_mb_only_atcoder() {
    let source = r#"fn depth(calls: u32) -> u32 {
            let frame = std::hint::black_box([1_u8; 1000]);
            if calls == 0 { 0 } else { depth(calls - 1) + u32::from(std::hint::black_box(&frame)[0]) }
        }
        fn main() { println!("{}", depth(400_000)) }"#;
    let own = OwnCrate::new("recursion", source, &[("", "400000")]);
    own.rename_to("cf1a");
    own.cargo_sample(&["cf1a", "--submission"]).shows(1, &["overflowed its stack"]);
    own.cargo_sample(&["cf1a", "--site=atcoder"]).shows(0, &[]);
    own.write("src/bin/cf1a.rs", &source.replace("400_000", "200_000"));
    own.write("samples/cf1a/1.out", "200000");
    own.cargo_sample(&["cf1a"]).shows(0, &[]);
}

#[test]
fn only_codeforces_takes_yes_and_no_in_any_letter_case() {
    let source = r#"fn main() { print!("Yes\nno 1 Alice") }"#;
    let own = OwnCrate::new("yes-no", source, &[("", "YES\nNO 1 Alice")]);
    let on_codeforces = || own.cargo_sample(&["a", "--site=codeforces"]);
    on_codeforces().shows(0, &["ok, but not identical: a yes or no has another letter case"]);
    own.cargo_sample(&["a"]).shows(1, &["Only the letter case differs."]);
    own.write("samples/a/1.out", "YES\nNO 1 ALICE");
    on_codeforces().shows(1, &["at line 2, column 7", "Only the letter case differs."]);
    own.write("samples/a/1.out", "NO\nNO 1 Alice");
    on_codeforces().shows(1, &["at line 1, column 1"]);
}

#[test]
fn the_usual_memory_of_codeforces_is_less() {
    let source = solution("std::hint::black_box(vec![1_u8; 300 << 20]);");
    let own = OwnCrate::new("usual-memory", &source, &[("", "")]);
    own.rename_to("cf1a");
    own.cargo_sample(&["cf1a"]).shows(0, &["over Codeforces's usual limit of ", "256 MB."]);
}

#[test]
fn a_failure_says_if_only_the_line_ends_cause_it() {
    let source = r#"fn main() {
        let line = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{}", line.trim_end_matches('\n').parse::<u8>().unwrap());
    }"#;
    let own = OwnCrate::new("line-ends", source, &[("7", "7"), ("7", "8")]);
    own.rename_to("cf1a");
    let printed = own.cargo_sample(&["cf1a"]).shows(1, &["0 of 2 passed"]);
    let (first, second) = printed.split_once("\n2 ").unwrap();
    assert!(format!("{first}\n").ends_with(ONLY_LINE_ENDS) && !second.contains(ONLY_LINE_ENDS));
    feed(own.cargo_sample_command().args(["cf1a", "--input=-"]), "7").shows(1, &[ONLY_LINE_ENDS]);
}

#[test]
fn the_sites_flags_replace_the_users_wherever_those_are_set() {
    let source = r#"fn main() { println!("{:?}", (cfg!(local), contest_solutions::CFGS)) }"#;
    let own = OwnCrate::new("rustflags", source, &[("", "(false, [false, true])")]);
    own.write("src/lib.rs", "pub const CFGS: [bool; 2] = [cfg!(local), cfg!(atcoder)];");
    for variable in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "CARGO_BUILD_RUSTFLAGS"] {
        let mut command = own.cargo_sample_command();
        feed(command.env(variable, "--cfg=local").args(["a", "--submission"]), "").shows(0, &[]);
    }
    for table in ["build", "target.'cfg(all())'"] {
        own.write(".cargo/config.toml", &format!("[{table}]\nrustflags = ['--cfg=local']"));
        own.cargo_sample(&["a"]).shows(0, &[]);
    }
}

#[test]
fn the_help_has_each_sites_figures() {
    let help = OwnCrate::new("site-help", "", &[]).cargo_sample(&["--help"]).success();
    let check_row = |label: &str, cell: fn(Site) -> String| {
        let row = help.lines().find_map(|line| line.trim().strip_prefix(label)).unwrap();
        let cells = row.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        assert_eq!(Vec::from_iter(cells), [ATCODER, CODEFORCES].map(cell), "{label}");
    };
    assert!(help.contains(&format!("  {:20}{}\n", ATCODER.name, CODEFORCES.name)), "{help}");
    check_row("Set with --cfg", |site| site.cfg.into());
    check_row("Environment", |site| match site.environment {
        [] => "none".into(),
        all => all.iter().map(|(name, value)| format!("{name}={value}")).collect(),
    });
    check_row("Case of yes and no", |it| {
        if it.takes_any_yes_or_no { "any" } else { "exact" }.into()
    });
    check_row("Lines of input end in", |site| site.line_end.escape_default().to_string());
    check_row("Stack", |site| match site.stack >> 20 {
        megabytes @ ..1024 => format!("{megabytes} MB"),
        megabytes => format!("{} GiB", megabytes >> 10),
    });
    check_row("Usual limits", |it| format!("{}, {}", it.usual_time.words, it.usual_memory.words));
    check_row("Largest file", |site| site.file_limit.words.into());
    for site in [ATCODER, CODEFORCES] {
        assert!(help.contains(&format!("Rust 1.{}", site.rust)), "{help}");
    }
}
