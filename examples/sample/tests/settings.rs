//! The site's build takes none of the user's settings, and the second run of `--input` none of the
//! site's.

use crate::common::programs::feed;
use crate::own_crate::OwnCrate;
use crate::submission::assert_refused;

const LOCAL_BY_DEFAULT: &str = "[features]\ndefault = ['local']\nlocal = []";

#[test]
fn the_users_features_are_off_for_the_site() {
    let source = r#"fn main() { print!("{}", cfg!(feature = "local") || contest_solutions::ON) }"#;
    let own = OwnCrate::new("features-off", source, &[("", "false")]);
    own.write("src/lib.rs", r#"pub const ON: bool = cfg!(feature = "local");"#);
    own.edit("Cargo.toml", |text| format!("{text}\n{LOCAL_BY_DEFAULT}"));
    own.cargo_sample(&["a"]).shows(0, &[]);
    own.cargo_sample(&["a", "--submission"]).shows(0, &[]);
}

#[test]
fn the_users_profile_does_not_count_for_the_site() {
    let source = r#"fn main() {
        let sum = std::panic::catch_unwind(|| std::hint::black_box(255_u8) + 1);
        let auto = std::any::type_name::<proconio::source::auto::AutoSource<&[u8]>>();
        print!("{:?} {} {}", sum.ok(), cfg!(debug_assertions), auto.contains("OnceSource"));
        std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(()))).ok();
    }"#;
    let own = OwnCrate::new("profile", source, &[("", "Some(0) false true")]);
    own.depend_on("proconio = '=0.5.0'");
    let checks = "debug-assertions = true\noverflow-checks = true";
    own.edit("Cargo.toml", |text| {
        let tables = ["contest-solutions", "proconio", "'*'"]
            .map(|package| format!("\n[profile.release.package.{package}]\n{checks}"));
        let release = format!("[profile.release]\n{checks}\npanic = 'abort'");
        text.replace("[profile.release]", &release) + &tables.concat()
    });
    for arguments in [&["a"][..], &["a", "--submission"]] {
        let mut command = own.cargo_sample_command();
        command.env("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true").args(arguments);
        feed(&mut command, "").shows(0, &[]);
    }
    own.write("src/bin/a.rs", "#[cfg(debug_assertions)] fn main() {}");
    assert_refused(own.cargo_sample(&["a", "--submission"]), 1, "a does not compile");
}

#[test]
fn the_second_run_of_an_input_is_as_at_home_and_that_of_a_sample_as_on_the_site() {
    let source = r#"fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        #[cfg(not(any(ONLINE_JUDGE, atcoder)))] {
            let own = (cfg!(debug_assertions), cfg!(feature = "local"), cfg!(mine));
            eprintln!("{own:?} {:?} {:?}", option_env!("ATCODER"), std::env::var("ATCODER").ok());
            println!("{input:?}");
        }
        debug_assert!(cfg!(not(any(ONLINE_JUDGE, atcoder))), "on the site");
    }"#;
    let own = OwnCrate::new("at-home", source, &[("", "wrong")]);
    own.edit("Cargo.toml", |text| format!("{text}\n{LOCAL_BY_DEFAULT}"));
    let prints = "\nRun again as at home, with your default features and no cfg of a site.\n\
                  stdout with Rust's checks on:\n  \"1\\n\"\n\
                  stderr with Rust's checks on:\n  (true, true, true) None None\n";
    for site in ["--site=atcoder", "--site=codeforces"] {
        let mut command = own.cargo_sample_command();
        command.env("RUSTFLAGS", "--cfg=mine").args(["a", site, "--input=-"]);
        let outcome = feed(&mut command, "1");
        assert!(outcome.stdout.ends_with(prints), "{}", outcome.shows(0, &[]));
        own.cargo_sample(&["a", site]).shows(1, &["a.rs:8: on the site"]);
    }
}
