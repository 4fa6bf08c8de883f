//! A package for one file. It has the user's crates, as a site does, and nothing of ours.

use itertools::{Itertools, chain};
use serde_json::Value;
use std::path::Path;
use std::{fs, io};

pub const NAME: &str = "submission";

/// `package` is Cargo's metadata on the crate at `root`. With the same versions, features and
/// profile, no dependency is built again.
pub fn lay_out(folder: &Path, file: &str, root: &Path, package: &Value) -> io::Result<()> {
    let head = format!("[workspace]\n[package]\nname = '{NAME}'\nedition = {}", package["edition"]);
    let is_on_a_site = |it: &&Value| {
        let is_published = it["source"].as_str().is_some_and(|it| it.starts_with("registry+"));
        is_published
            && it["kind"].is_null()
            && it["rename"].is_null()
            && it["name"] != "encoding_rs"
    };
    let dependencies =
        package["dependencies"].as_array().into_iter().flatten().filter(is_on_a_site);
    // These values are spelt alike in JSON and TOML.
    let dependencies = dependencies.map(|it| {
        let (name, version, features) = (&it["name"], &it["req"], &it["features"]);
        format!("dependencies.{name}]\nversion = {version}\nfeatures = {features}")
    });
    let manifest = fs::read_to_string(root.join("Cargo.toml"))?;
    let profiles = manifest.split("\n[").filter(|it| it.starts_with("profile.")).map(String::from);

    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), chain!([head], dependencies, profiles).join("\n["))?;
    fs::write(folder.join("Cargo.lock"), fs::read(root.join("Cargo.lock"))?)?;
    fs::write(folder.join("src/main.rs"), file)
}
