//! `--submission` exits with 0 only if the site would build the file.

use crate::common::programs::Outcome;
use crate::own_crate::OwnCrate;
use crate::submission::assert_refused;

/// Saves the source of `problem`, whose one sample has the input 3 and the answer 3, and submits it.
fn submit(own: &OwnCrate, problem: &str, source: &str) -> Outcome {
    own.write(&format!("src/bin/{problem}.rs"), source);
    for half in ["in", "out"] {
        own.write(&format!("samples/{problem}/1.{half}"), "3");
    }
    own.cargo_sample(&[problem, "--submission"])
}

#[test]
fn atcoder_has_only_the_crates_of_its_list_at_their_versions() {
    let own = OwnCrate::new("listed", "", &[]);
    for line in [
        "strsim = '0.11'",
        "rustc-hash = '1'",
        "maplit = '=1.0.1'",
        "other = { package = 'tap', version = '1' }",
    ] {
        own.depend_on(line);
    }
    let with = |item: &str| {
        let imports = "use {strsim::hamming, rustc_hash::FxHashSet, maplit::hashset, other::Tap};";
        submit(&own, "a", &format!("{imports} fn main() {{ let _ = {item}; print!(\"3\") }}"))
    };
    with("hashset! { 1 }").shows(0, &[]);
    assert_refused(with("hamming"), 1, "AtCoder lacks the crate strsim\n");
    assert_refused(with("FxHashSet::<u8>::default()"), 1, " cargo add rustc-hash@=2.1.1\n");
    assert_refused(with("1.tap(|_| ())"), 1, "AtCoder lacks the crate other\n");
}
