//! What is kept of a library. In each, all that must be kept has `kept` in its name, and all that
//! must be left out has `spare`.

use crate::joiner::syntax::source::Source;
use crate::joiner::{Crate, Extent, join};

/// The file for a binary and the library `lib`.
fn joined(binary: &str, library: &str) -> String {
    let source = Source::read(library).unwrap();
    let library = Crate { name: "lib", source, others: vec!["std"] };
    join(&Source::read(binary).unwrap(), &library, Extent::Needed).unwrap().text().to_owned()
}

#[track_caller]
fn check(binary: &str, library: &str) {
    let count = |text: &str, word| text.to_lowercase().matches(word).count();
    let file = joined(binary, library);
    assert_eq!(count(&file, "kept"), count(binary, "kept") + count(library, "kept"), "{file}");
    assert_eq!(count(&file, "spare"), count(binary, "spare"), "{file}");
}

#[test]
fn what_kept_code_names_is_kept() {
    check(
        "fn main() { lib::kept() }",
        "pub fn kept() { a::kept_too() } mod a { pub fn kept_too() {} } pub fn spare() {}",
    );
}

#[test]
fn a_path_into_std_keeps_no_module() {
    check("use std::io; fn main() { io::stdin(); lib::f() }", "fn f() {} mod io { fn spare() {} }");
}

#[test]
fn an_impl_is_kept_with_its_type() {
    check(
        "fn main() { lib::A; }",
        "pub struct A; pub struct Spare; impl Drop for Spare {}
         mod far { impl Drop for crate::A { fn drop(&mut self) { kept } } }",
    );
}

#[test]
fn what_acts_without_being_named_is_kept() {
    for item in [
        "const _: () = kept;",
        "mod a { #[global_allocator] static KEPT: A = A; }",
        "mod a { #[unsafe(no_mangle)] fn kept() {} }",
        "mod a { #[unsafe(export_name = \"x\")] fn kept() {} }",
        "mod a { #[unsafe(link_section = \".init_array\")] static KEPT: u8 = 0; }",
    ] {
        check("fn main() { lib::f() }", &format!("pub fn f() {{}} fn spare() {{}} {item}"));
    }
}
