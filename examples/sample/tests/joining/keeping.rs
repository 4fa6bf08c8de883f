//! What is kept of a binary and its library. In each test, all that must be kept has `kept` in its
//! name, and all that must be left out has `spare`.

use super::crate_of;
use crate::joiner::crates::{Extent, Outside};
use crate::joiner::join;

/// The file for a binary and the library `lib`. The site has the crate `near`, and lacks `far`.
fn joined(binary: &str, library: &str) -> String {
    let crates = [crate_of("", binary, Extent::Whole), crate_of("lib", library, Extent::Needed)];
    let outside = Outside { on_the_site: vec!["near".into()], lacking: vec!["far".into()] };
    join(&crates, &outside).unwrap().text
}

#[track_caller]
fn check(binary: &str, library: &str) {
    let count = |text: &str, word| text.to_lowercase().matches(word).count();
    let file = joined(binary, library);
    assert_eq!(count(&file, "kept"), count(binary, "kept") + count(library, "kept"), "{file}");
    assert_eq!(count(&file, "spare"), 0, "{file}");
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
         mod other { impl Drop for crate::A { fn drop(&mut self) { kept } } }",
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

#[test]
fn items_are_cut_at_every_depth() {
    check(
        "fn main() { lib::a::b::A.kept().kept_too() }",
        "pub mod a { pub fn spare() {} pub mod b {
            pub struct A; pub struct Spare;
            impl A { pub fn kept(&self) {} pub fn spare(&self) {} const SPARE: u8 = 0; }
            impl<T: super::T> A { fn spare_too() {} }
        } }
        impl a::b::A { fn kept_too() {} }",
    );
}

#[test]
fn a_method_keeps_the_trait_in_scope_that_has_it() {
    check(
        "use lib::prelude::*; fn main() { 1.twice() }",
        "pub mod prelude { pub use crate::a::{Kept as _, Spare}; }
         mod a {
             pub trait Kept { fn twice(self) {} fn kept(); fn spare() {} }
             pub trait Spare { fn other(self); }
             pub trait SpareOutOfScope { fn twice(self); }
         }",
    );
}

#[test]
fn a_name_means_what_it_does_in_its_own_module() {
    check(
        "use lib::a::*; fn main() { f(); g() } fn g() {}",
        "pub mod a { pub fn f() { kept } pub fn g() { spare } } pub mod b { pub fn f() { spare } }",
    );
}

#[test]
fn a_glob_brings_only_what_is_public() {
    check(
        "use lib::a::*; fn main() { f(); h() }",
        "pub mod a { use crate::b::*; pub fn f() {} } mod b { pub fn h() { spare } }",
    );
}

#[test]
fn each_meaning_that_a_cfg_allows_is_kept() {
    check(
        "fn main() { lib::f() }",
        "#[cfg(unix)] pub fn f() { kept } pub use a::*; mod a { pub fn f() { kept } }",
    );
}

#[test]
fn imports_in_a_circle_come_to_an_end() {
    check(
        "fn main() { lib::a::kept() }",
        "pub mod a { pub use crate::b::*; pub use self::spare as spare; }
         pub mod b { pub use crate::a::*; pub fn kept() {} }",
    );
}

#[test]
fn an_import_alone_keeps_nothing() {
    check(
        "use lib::{Spare as _, spare::*}; use far::SpareToo; use near::Kept;
         fn main() { use lib::spare; let _ = 1; }",
        "pub struct Spare; pub mod spare { pub fn f() {} }",
    );
}

#[test]
fn an_import_from_the_site_stays_if_it_may_be_of_a_trait() {
    check(
        "use lib::*; fn main() {}",
        "pub use near::{Kept, kept::*, kept_too as _, spare}; use near::Spare;",
    );
}

#[test]
fn a_format_string_names_what_it_captures() {
    check(
        r#"use lib::*; fn main() { print!("{KEPT:>0KEPT_TOO$} OTHER") }"#,
        "pub const KEPT: u8 = 1; pub const KEPT_TOO: usize = 1; pub const OTHER: u8 = spare;",
    );
}

#[test]
fn an_impl_needs_all_of_its_heading_and_none_of_its_bounds() {
    check(
        "fn main() { lib::A; }",
        "pub struct A; pub struct Spare; trait Kept {} trait KeptToo {}
         impl From<Spare> for A {}
         impl<T: Kept> From<T> for A where T: KeptToo {}",
    );
}

#[test]
fn a_call_counts_as_the_impls_that_it_makes() {
    check(
        "fn main() { lib::A::from(1) }",
        "pub struct A; pub struct Spare;
         mod a {
             use crate::*;
             macro_rules! from { ($t:ty) => { impl From<$t> for A {} } }
             from!(kept);
             macro_rules! drop { ($t:ty, $n:expr) => { impl Drop for $t {} } }
             drop!(A, kept); drop!(Spare, 1);
         }",
    );
}

#[test]
fn a_call_that_defines_nothing_goes_with_its_module() {
    check(
        "fn main() { lib::a::f() }",
        "pub mod a { pub fn f() {} near::kept!(); } pub mod b { near::spare!(); }",
    );
}

#[test]
fn a_macro_is_followed_only_if_it_is_called() {
    check(
        "macro_rules! unused { () => { lib::g() } } fn main() { let m = 1; m != 0; lib::n!() }",
        "pub fn g() { spare } pub fn kept() {}
         #[macro_export] macro_rules! m { () => { spare } }
         #[macro_export] macro_rules! n { () => { $crate::kept() } }",
    );
}

#[test]
fn a_macros_variable_keeps_only_what_it_can_name() {
    check(
        "use lib::*; macro_rules! call { ($m:ident) => { $m::f() } } fn main() { call!(a) }",
        "pub mod a { pub fn f() { kept } pub fn spare() {} } pub mod b { pub fn f() { spare } }",
    );
}

#[test]
fn a_private_glob_reaches_the_modules_inside_its_own() {
    check(
        "fn main() { lib::a::b::f() }",
        "use kept::*; mod kept { pub fn g() {} pub trait KeptToo { fn h(self); } pub fn spare() {} }
         pub mod a { pub use super::*; pub mod b { use super::*; pub fn f() { g().h() } } }",
    );
}

#[test]
fn an_import_has_each_meaning_of_its_path() {
    check(
        "use lib::sys; fn main() { sys::f() }",
        "#[cfg(unix)] pub mod sys { pub fn f() { kept } }
         #[cfg(windows)] pub mod sys { pub fn f() { kept } }",
    );
}

#[test]
fn what_a_macro_defines_may_hide_a_glob() {
    check(
        "fn main() { lib::a::f() }",
        "pub struct A; macro_rules! unit { ($name:ident, $n:expr) => { struct $name; } }
         pub mod a { use crate::*; unit!(A, kept); pub fn f() { A; } }",
    );
}

#[test]
fn each_exported_macro_of_one_name_is_kept() {
    check(
        "fn main() { lib::m!() }",
        "#[cfg(unix)] mod a { #[macro_export] macro_rules! m { () => { kept } } }
         #[cfg(windows)] #[macro_export] macro_rules! m { () => { kept } }",
    );
}

#[test]
fn a_lacking_import_stays_only_if_its_name_would_mean_something_else() {
    let stays = |glob: &str, name: &str, usage: &str| {
        let binary = format!("use far::{name}; {glob} #[cfg(local)] fn f() {{ {name}{usage}; }}");
        joined(&binary, "pub struct Set; pub fn max() {}").contains("far")
    };
    assert!(!stays("", "Set", "::new()") && !stays("", "max", "()") && !stays("", "debug", "!()"));
    assert!(stays("use lib::*;", "Set", "::new()") && stays("use lib::*;", "max", ""));
    assert!(stays("use std::collections::*;", "HashSet", "::new()"));
    assert!(stays("", "Vec", "::new()") && stays("", "println", "!()"));
}

#[test]
fn an_impl_for_what_the_site_lacks_is_left_out() {
    check(
        "fn main() { lib::A; }",
        "use far::Spare; pub struct A;
         impl Spare for A {} impl From<far::SpareToo> for A {} impl near::Kept for A {}",
    );
}

#[test]
fn an_impl_for_a_type_that_is_not_written_out_is_kept() {
    check(
        "fn main() { lib::A; }",
        "pub struct A; macro_rules! ty { () => { crate::A } } struct B; trait C {} trait Spare {}
         mod a { impl Drop for ty!() { fn kept() {} } impl crate::Spare for ty!() {} }
         struct SpareToo; impl From<Vec<<B as C>::D>> for SpareToo {}
         mod b { impl Drop for <crate::B as crate::C>::D { fn kept() {} } }",
    );
}
