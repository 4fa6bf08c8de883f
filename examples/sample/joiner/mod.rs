//! Joins a crate to a program. The program stays at the root of the file and the crate becomes a
//! module, so that attributes, macros, globs and visibility mean what they did.

pub mod imports;
pub mod items;
mod needs;
mod rewrite;
pub mod tokens;

use imports::with_imports;
use items::{Item, body, is_a_header, is_marked, items, outline, with_body};
use itertools::{Itertools, chain};
use rewrite::rewritten;
use tokens::{Token, text_of, words};

/// The line that allows in a joined macro what Rust allows only in another crate's.
const ALLOWANCE: &str = "#![allow(semicolon_in_expressions_from_macros, static_mut_refs)]\n";

/// The text of `program` with the crate `name`: what it needs, or all if `others` is `None`.
/// `others` are the crates whose paths cannot lead into this one.
pub fn join(program: &[Token], name: &str, root: &[Token], others: Option<&[&str]>) -> String {
    let mut exported = Vec::new();
    let rest = take_exported_macros(root, &[], &mut exported);
    let whole = [exported, rest].concat();
    let root = others.map(|others| needs::needed(&whole, program, others)).unwrap_or(whole);
    let macros = items(&root).filter_map(exported_macro).collect_vec();
    let file = with_module(program, name, &root, &macros);
    if macros.is_empty() { file } else { ALLOWANCE.to_owned() + file.trim_start_matches(ALLOWANCE) }
}

/// Moves a module's exported macros to `macros`, each under the `cfg`s of the modules around it.
fn take_exported_macros(module: &[Token], cfgs: &[Token], macros: &mut Vec<Token>) -> Vec<Token> {
    let mut rest = Vec::new();
    for item in items(module) {
        if exported_macro(item).is_some() {
            macros.extend(chain(cfgs, item).cloned());
        } else {
            let cfgs = [cfgs, &cfgs_of(item)].concat();
            rest.extend(with_body(item, take_exported_macros(body(item), &cfgs, macros)));
        }
    }
    rest
}

/// The text of `program` with the crate's module in it, and with its paths leading there.
fn with_module(program: &[Token], name: &str, root: &[Token], macros: &[&str]) -> String {
    let takes_macros = |item| linked_crate(item) == Some(name) && is_marked(item, "macro_use");
    let is_own = |name: &str| words(program).windows(3).contains(&["macro_rules", "!", name][..]);
    let mut taken = if items(program).any(takes_macros) { macros.to_vec() } else { Vec::new() };
    taken.retain(|name| !is_own(name));
    let text = |item| match outline(item)[..] {
        ["extern", "crate", own, "as", alias, ..] if own == name => {
            format!("use crate::{name} as {alias};\n")
        }
        // At the root, the module itself has that name.
        ["use", ..] | ["extern", "crate", ..] => {
            rewritten(&with_imports(item, &|path| path != [name]), false, name, &[])
        }
        _ => rewritten(item, false, name, &taken),
    };
    // A macro reaches all the text below it, so the module stands above one whose name it has.
    let spares_the_module = |item: &&Item| match outline(item)[..] {
        ["macro_rules", "!", own, ..] => !words(root).contains(&own),
        _ => body(item).is_empty() || !is_marked(item, "macro_use"),
    };
    let mut own = items(program).peekable();
    let above = own.peeking_take_while(spares_the_module).map(text).join("");
    // An `extern crate` reaches all modules only from the file's root.
    let is_new = |link: &&Item| items(program).all(|own| outline(own) != outline(link));
    let links = items(root).filter(|item| linked_crate(item).is_some()).filter(is_new).map(text_of);
    let module = module(name, root, macros);
    format!("{above}\n{}{module}{}", links.format(""), own.map(text).format(""))
}

/// The text of the module that stands for the crate `name`, which exports `macros`.
fn module(name: &str, root: &[Token], macros: &[&str]) -> String {
    let [mut head, mut exported, mut rest] = [""; 3].map(String::from);
    for item in items(root).filter(|item| linked_crate(item).is_none()) {
        let local = if is_marked(item, "local_inner_macros") { macros } else { &[] };
        let text = rewritten(item, true, name, local);
        if let Some(own) = exported_macro(item) {
            exported += &format!("{text}{}pub(crate) use {own};\n", text_of(&cfgs_of(item)));
        } else if !is_a_header(&item[0]) {
            rest += &text;
        } else if is_marked(item, "allow") {
            head += &text;
        }
    }
    if !macros.is_empty() {
        head += &format!("#[macro_use]\nmod exported {{\n{exported}}}\n");
        head += "pub(crate) use exported::*;\n";
    }
    format!("#[allow(warnings, unused)]\nmod {name} {{\n{head}{}\n}}\n", rest.trim())
}

/// The name of the macro that an item exports.
fn exported_macro(item: &Item) -> Option<&str> {
    let ["macro_rules", "!", name, ..] = outline(item)[..] else { return None };
    is_marked(item, "macro_export").then_some(name)
}

/// The other crate that an `extern crate` names.
fn linked_crate(item: &Item) -> Option<&str> {
    let ["extern", "crate", name, ..] = outline(item)[..] else { return None };
    (name != "self").then_some(name)
}

fn cfgs_of(item: &Item) -> Vec<Token> {
    item.iter()
        .filter(|token| token.text == "#[" && token.inner[0].text == "cfg")
        .cloned()
        .collect()
}
