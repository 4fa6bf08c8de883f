//! What a user's manifest does to `cargo add`, and to the build of the single file.

use crate::common::cargo::cargo;
use crate::common::programs::feed;
use crate::own_crate::OwnCrate;
use crate::site::ATCODER;
use std::fs;

const ON_ATCODER: [(&str, &str); 8] = [
    ("ac-library-rs", "0.2.0"),
    ("num", "0.4.3"),
    ("num-bigint", "0.4.6"),
    ("petgraph", "0.8.2"),
    ("rand", "0.9.2"),
    ("rand_distr", "0.5.1"),
    ("rand_pcg", "0.9.0"),
    ("superslice", "1.0.0"),
];

#[test]
fn cargo_add_gives_atcoders_version_and_nothing_is_built_before_that() {
    let own = OwnCrate::with_our_library("cargo-add", "fn main() {}", &[]);
    let in_it = |arguments: &[&str]| feed(cargo().current_dir(&own.root).args(arguments), "");
    let built = in_it(&["tree", "--prefix=none"]).shows(0, &["\nproconio v0.5.0"]);
    for (name, version) in ON_ATCODER {
        assert_eq!(ATCODER.version_of(name), Some(version));
        assert!(!built.contains(&format!("\n{name} ")), "{built}");
        in_it(&["add", name]).shows(0, &[]);
        let manifest = fs::read_to_string(own.root.join("Cargo.toml")).unwrap();
        let table = manifest.split("\n[").find(|it| it.starts_with("dependencies]")).unwrap();
        assert!(table.contains(&format!("\n{name} = \"={version}\"")), "{table}");
    }
}

#[test]
fn the_single_file_is_built_with_atcoders_features_and_not_the_users() {
    let own = OwnCrate::new("sites-features", "fn main() {}", &[("", "")]);
    own.depend_on(
        "either = { version = '=1.15.0', default-features = false, features = ['serde'] }",
    );
    own.depend_on("proconio = '=0.5.0'");
    own.cargo_sample(&["a", "--submission"]).shows(0, &[]);
    let package = own.root.join("CARGO_TARGET_DIR/cargo-sample/submission");
    let features = feed(cargo().current_dir(package).args(["tree", "--format={p} [{f}]"]), "");
    features
        .shows(0, &["either v1.15.0 [default,std]", "proconio v0.5.0 [derive,proconio-derive]"]);

    own.write("src/bin/a.rs", "use either::serde_untagged; fn main() {}");
    own.cargo_sample(&["a", "--submission"]).shows(1, &["does not build alone"]);
}

#[test]
fn a_dev_dependency_is_not_in_reach_of_the_single_file() {
    let own = OwnCrate::new("dev-dependency", "fn main() {}", &[("", "")]);
    own.depend_on("tap = '1'");
    own.edit("Cargo.toml", |text| format!("{text}\n[dev-dependencies]\nmaplit = '1'"));
    own.cargo_sample(&["a", "--submission"]).shows(0, &[]);
    let package = own.root.join("CARGO_TARGET_DIR/cargo-sample/submission");
    let crates = feed(cargo().current_dir(package).arg("tree"), "").shows(0, &["tap v1"]);
    assert!(!crates.contains("maplit"), "{crates}");
}

#[test]
fn a_member_of_a_workspace_gets_its_single_file() {
    let own = OwnCrate::new("workspace/member", "fn main() {}", &[("", "")]);
    own.edit("Cargo.toml", |text| {
        let (package, profiles) = text.split_once("\n[profile.").unwrap();
        let workspace = "[workspace]\nmembers = ['member']\nresolver = '3'";
        own.write("../Cargo.toml", &format!("{workspace}\n[profile.{profiles}"));
        package.replace("[workspace]", "")
    });
    own.cargo_sample(&["a", "--submission"]).shows(0, &["1 of 1 passed"]);
}
