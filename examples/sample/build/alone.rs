//! A package for the single file, with some of the user's crates and nothing else of theirs.

use serde_json::{Map, Value, json};
use std::error::Error;
use std::fs;
use std::path::Path;

pub const NAME: &str = "submission";

/// Writes the package for `file` into `folder`. `package` is Cargo's metadata on the user's. With
/// the lock file and the profiles of their workspace, no dependency is built again.
pub fn lay_out(
    folder: &Path,
    file: &str,
    workspace: &Path,
    package: &Value,
) -> Result<(), Box<dyn Error>> {
    let is_on_a_site = |it: &&Value| {
        let is_published = it["source"].as_str().is_some_and(|it| it.starts_with("registry+"));
        is_published
            && it["kind"].is_null()
            && it["rename"].is_null()
            && it["name"] != "encoding_rs"
    };
    let dependencies =
        package["dependencies"].as_array().into_iter().flatten().filter(is_on_a_site);
    let dependencies: Map<_, _> = dependencies
        .map(|it| {
            let entry = json!({
                "version": it["req"],
                "features": it["features"],
                "default-features": it["uses_default_features"],
            });
            (it["name"].as_str().unwrap_or_default().to_owned(), entry)
        })
        .collect();
    let own: Value = toml::from_str(&fs::read_to_string(workspace.join("Cargo.toml"))?)?;
    let manifest = json!({
        "workspace": {},
        "package": { "name": NAME, "edition": package["edition"] },
        "dependencies": dependencies,
        "profile": own["profile"],
    });
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), toml::to_string(&manifest)?)?;
    fs::write(folder.join("Cargo.lock"), fs::read(workspace.join("Cargo.lock"))?)?;
    Ok(fs::write(folder.join("src/main.rs"), file)?)
}
