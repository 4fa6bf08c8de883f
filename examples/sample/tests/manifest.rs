//! What this crate's manifest does for a user who adds one of AtCoder's crates.

use crate::common::cargo::cargo;
use crate::common::programs::feed;
use crate::own_crate::OwnCrate;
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
        assert!(!built.contains(&format!("\n{name} ")), "{built}");
        in_it(&["add", name]).shows(0, &[]);
        let manifest = fs::read_to_string(own.root.join("Cargo.toml")).unwrap();
        let table = manifest.split("\n[").find(|it| it.starts_with("dependencies]")).unwrap();
        assert!(table.contains(&format!("\n{name} = \"={version}\"")), "{table}");
    }
}
