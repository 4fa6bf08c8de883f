//! The user's crates, sorted by what the site has.

use super::published::{Published, RECIPES};
use crate::build::alone::Dependencies;
use crate::build::{Builder, Program};
use crate::common::cargo::Library;
use crate::joiner::crates::Outside;
use crate::runner::Site;
use itertools::Itertools;
use serde_json::{Value, json};
use std::collections::HashMap;

#[derive(Default)]
pub struct Crates {
    /// The crates that the site has, at its versions and with its features.
    pub dependencies: Dependencies,
    /// The crates that go into the file, as far as it needs them.
    pub to_join: Vec<Published>,
    /// The names by which code knows the crates that the site has.
    on_the_site: Vec<String>,
    /// What to tell the user of each lacking crate, by its name.
    pub why_lacking: HashMap<String, String>,
}

impl Crates {
    /// Sorts the ordinary dependencies of the crate whose `binary` has been built.
    pub fn of(builder: &Builder, binary: &Program) -> Self {
        let (mut crates, site) = (Self::default(), builder.site);
        let wishes = builder.package["dependencies"].as_array().into_iter().flatten();
        let wishes = wishes.filter(|wish| wish["kind"].is_null()).collect_vec();
        let libraries = binary.build.libraries().collect_vec();
        for recipe in RECIPES.iter().filter(|recipe| site.version_of(recipe.package).is_none()) {
            let copy = library_of(recipe.package, &libraries, &wishes);
            crates.to_join.extend(copy.map(|library| Published::new(recipe, library)));
        }
        for wish in &wishes {
            let library = library_of(text(&wish["name"]), &libraries, &wishes);
            crates.add(site, wish, library.map(|library| &*library.name));
        }
        for Library { package, version, .. } in libraries {
            if let Some(of_site) = site.version_of(&package)
                && series(of_site) == series(&version)
            {
                crates.dependencies.held.insert(package, format!("={of_site}").into());
            }
        }
        crates
    }

    /// The crates that do not go into the file.
    pub fn outside(&self) -> Outside {
        let lacking = self.why_lacking.keys().cloned().collect();
        Outside { on_the_site: self.on_the_site.clone(), lacking }
    }

    /// Adds the crate that the manifest asks for in `wish`. `own_name` is that of its library.
    fn add(&mut self, site: Site, wish: &Value, own_name: Option<&str>) {
        let (package, rename) = (text(&wish["name"]), wish["rename"].as_str());
        let name = rename.or(own_name).unwrap_or(package).replace('-', "_");
        let is_as_published = text(&wish["source"]).starts_with("registry+") && rename.is_none();
        let is_joined = self.to_join.iter().any(|published| published.recipe.package == package);
        match site.version_of(package).filter(|_| is_as_published) {
            Some(version) if series(version) == series(text(&wish["req"])) => {
                let features = site.features_of(package);
                let entry = json!({ "version": format!("={version}"), "features": features });
                self.dependencies.in_reach.insert(package.to_owned(), entry);
                self.on_the_site.push(name);
            }
            Some(version) => {
                let command = format!("cargo add {package}@={version}");
                self.add_lacking(name, format!("{} has another version: {command}", site.name));
            }
            None if is_joined && is_as_published => {}
            None => self.add_lacking(name.clone(), format!("{} lacks the crate {name}", site.name)),
        }
    }

    fn add_lacking(&mut self, name: String, why: String) {
        self.to_join.retain(|published| published.recipe.name != name);
        self.why_lacking.insert(name, why);
    }
}

/// The library that was built of a package. If another crate has brought a second version, it is
/// the one that the manifest's `wishes` ask for.
fn library_of<'a>(
    package: &str,
    libraries: &'a [Library],
    wishes: &[&Value],
) -> Option<&'a Library> {
    let wanted = wishes.iter().find(|wish| wish["name"] == package);
    let wanted = wanted.map(|wish| series(text(&wish["req"])));
    let versions = libraries.iter().filter(|library| library.package == package);
    versions.max_by_key(|library| Some(series(&library.version)) == wanted)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// What compatible versions have in common: all up to the first number that is not 0.
fn series(version: &str) -> Vec<&str> {
    let numbers = version.trim_start_matches(['^', '~', '=']).split('.');
    numbers.take_while_inclusive(|number| *number == "0").collect()
}
