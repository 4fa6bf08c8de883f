//! How a text is read into tokens and items, and how it is edited.

use crate::joiner::syntax::cfg::{Truth, truth_of};
use crate::joiner::syntax::items::{Binds, Item, Kind, Visibility};
use crate::joiner::syntax::source::Source;
use itertools::Itertools;

fn read(text: &str) -> Source {
    Source::read(text).unwrap()
}

fn texts<'a>(source: &'a Source, items: &[Item]) -> Vec<&'a str> {
    items.iter().map(|item| source.tokens.text_of(item.span.clone())).collect()
}

#[test]
fn long_signs_variables_and_lifetimes_are_one_token_each() {
    let source = read("a::b != $x..$crate -> 'c => /* d */ \"e // f\" / / g >>= // h");
    let words = source.tokens.words(source.tokens.all()).join(" ");
    assert_eq!(words, "a :: b != $x .. $crate -> 'c => \"e // f\" / / g > > =");
}

#[test]
fn each_item_ends_where_rust_ends_it() {
    let items = [
        "//! Docs.",
        "#![allow(unused)]",
        "/// Docs.\n#[inline] pub const fn f() -> [u8; 1] { [1] }",
        "const A: B = if true { B {} } else { B {} };",
        "struct Unit;",
        "struct Tuple<T>(T) where T: Copy;",
        "impl Grid<{ N + 1 }> { fn g() {} }",
        "fn h<F: Fn() -> u8>(f: F) -> Grid<{ 2 }> {}",
        "m! { a }",
        "::m::n!(a);",
        "use a::{b, c};",
        "unsafe extern \"C\" { fn i(); }",
    ];
    let source = read(&items.join("\n"));
    assert_eq!(texts(&source, &source.root.children), items);
}

#[test]
fn each_item_has_its_kind_and_its_name() {
    let name = || "x".to_owned();
    for (text, kind) in [
        ("pub(crate) mod r#x;", Kind::ModuleInFile { name: name() }),
        ("mod x {}", Kind::Module { name: name() }),
        ("extern crate x as y;", Kind::ExternCrate { name: name(), alias: "y".into() }),
        ("macro_rules! x { () => {} }", Kind::Macro { name: name() }),
        ("union!(x);", Kind::Call),
        ("union x { a: u8 }", Kind::Type { name: name(), variants: vec![] }),
        (
            "enum x { #[default] A = 1, B(u8, u8) }",
            Kind::Type { name: name(), variants: vec!["A".into(), "B".into()] },
        ),
        ("type x = u8;", Kind::Alias { name: name() }),
        ("static mut x: u8 = 0;", Kind::Value { name: name() }),
        ("pub const unsafe extern \"C\" fn x() {}", Kind::Value { name: name() }),
        ("unsafe impl<T> Send for X<T> {}", Kind::Impl { is_inherent: false }),
        ("impl<F: for<'a> Fn()> X<F> where for<'a> F: Y {}", Kind::Impl { is_inherent: true }),
    ] {
        assert_eq!(read(text).root.children[0].kind, kind, "{text}");
    }
}

#[test]
fn attributes_and_visibility_are_read() {
    let source =
        read("#[a::b(c)] #[unsafe(no_mangle)] pub(in x) mod m { #![cfg(d)] pub fn f() {} }");
    let module = &source.root.children[0];
    assert_eq!(module.attributes.iter().map(|it| &it.name).join(" "), "b no_mangle cfg");
    assert_eq!(source.tokens.text_of(module.attributes[2].arguments.clone()), "d");
    assert_eq!(module.visibility, Visibility::Restricted);
    assert_eq!(module.children[1].visibility, Visibility::Public);
}

#[test]
fn each_import_of_a_use_has_its_whole_path() {
    let source = read("use ::a::{self, b::{c as d, *}, e::{self as _}};");
    let imports = source.root.with_descendants().into_iter().filter_map(|item| {
        let Kind::Import(import) = &item.kind else { return None };
        let path = import.path.iter().map(|&at| source.tokens.word(at)).join("::");
        Some(match &import.binds {
            Binds::Name(name) => format!("{path} as {name}"),
            Binds::Glob => format!("{path}::*"),
        })
    });
    assert_eq!(imports.collect_vec(), ["a as a", "a::b::c as d", "a::b::*", "a::e as _"]);
}

#[test]
fn the_uses_and_macros_in_blocks_are_children() {
    let source = read("fn f() -> impl X + use<> { { #[a] use b; } use $c::d; macro_rules! e {} }");
    let children = &source.root.children[0].children;
    assert_eq!(texts(&source, children), ["#[a] use b;", "macro_rules! e {}"]);
}

#[test]
fn a_removed_item_takes_its_own_comments_and_any_edit_inside_it() {
    let source =
        read("fn a() {} // Of a.\n// Above b.\nfn b() {} // Of b.\n// Above c.\nfn c() {}");
    let [b, c] = [1, 2].map(|at| &source.root.children[at]);
    let rename = |item: &Item| source.replace(item.span.start + 1..item.span.start + 2, "x");
    let text = source.edited([rename(c), rename(b), source.remove(b)]);
    assert_eq!(text, "fn a() {} // Of a.\n// Above c.\nfn x() {}");
}

#[test]
fn a_comment_above_an_empty_line_belongs_to_no_item() {
    let source = read("// Copyright.\n\n// Of a.\nuse a;\n/* Of\n\nb. */\nuse b;\n");
    let removals = source.root.children.iter().map(|item| source.remove(item));
    assert_eq!(source.edited(removals), "// Copyright.\n");
}

#[test]
fn a_condition_is_decided_only_by_tests_and_features() {
    for (condition, truth) in [
        ("test", Truth::False),
        ("feature = \"on\"", Truth::True),
        ("not(feature = \"off\")", Truth::True),
        ("all(unix, feature = \"off\",)", Truth::False),
        ("any(test, feature = \"on\")", Truth::True),
        ("any(test, not(unix))", Truth::Unknown),
        ("not(ONLINE_JUDGE)", Truth::Unknown),
        ("all($($part),*)", Truth::Unknown),
    ] {
        let source = read(&format!("#[cfg({condition})] fn f() {{}}"));
        let cfg = &source.root.children[0].attributes[0];
        assert_eq!(truth_of(&source.tokens, cfg, &["on"]), Some(truth), "{condition}");
    }
}
