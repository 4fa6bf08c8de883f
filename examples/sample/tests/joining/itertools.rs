//! What is kept of itertools is whole enough for the compiler.

use super::crate_of;
use crate::common::cargo::{Build, cargo};
use crate::common::compile::RUSTC;
use crate::joiner::crates::{Extent, Outside};
use crate::joiner::join;
use crate::joiner::syntax::items::Kind;
use crate::published::{Published, RECIPES};

#[test]
fn each_method_alone_gives_a_file_that_type_checks() {
    let build =
        Build::run(cargo().args(["build", "--profile=test", "--example=sample"]), &[]).unwrap();
    let mut crates = vec![crate_of("", "", Extent::Whole)];
    for recipe in RECIPES.iter().filter(|it| matches!(it.package, "itertools" | "either")) {
        let library = build.libraries().find(|it| it.package == recipe.package).unwrap();
        crates.push(Published::new(recipe, &library).read().unwrap());
    }
    let mut items = crates[1].source.root.children.iter();
    let the_trait =
        items.find(|item| item.kind == Kind::Trait { name: "Itertools".into() }).unwrap();
    let methods =
        Vec::from_iter(the_trait.children.iter().flat_map(|it| it.name().map(String::from)));
    assert_eq!(methods.len(), 130);

    for method in methods {
        // The joiner follows this call, and the compiler skips it, so that it needs no arguments.
        let call = format!("#[cfg(skipped)] x.{method}();");
        let binary = format!("use itertools::Itertools; fn main() {{ {call} }}");
        crates[0] = crate_of("", &binary, Extent::Whole);
        let file = join(&crates, &Outside::default()).unwrap().text;
        assert!(file.contains(&format!("fn {method}")), "{file}");
        let flags = ["--edition=2024", "--emit=metadata"];
        let checked = RUSTC.try_to_build("one-method", &[("main.rs", &file)], &flags);
        assert_eq!(checked.err(), None, "{method}");
    }
}
