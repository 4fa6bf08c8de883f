//! Joins a crate to a program. The program stays at the root of the file and the crate becomes a
//! module, so that attributes, macros, globs and visibility mean what they did.

pub mod imports;
mod mentions;
pub mod modules;
mod needs;
mod paths;
pub mod syntax;

use itertools::{Itertools, chain};
use paths::{Origin, respelt};
use syntax::items::{Attribute, Binds, Import, Item, Kind};
use syntax::source::{Edit, Source};

/// The line that allows in a joined macro what Rust allows only in another crate's.
const ALLOWANCE: &str = "#![allow(semicolon_in_expressions_from_macros, static_mut_refs)]\n";

/// How much of the library a file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Needed,
    Whole,
}

/// A crate to be joined.
pub struct Crate<'a> {
    pub name: &'a str,
    pub source: Source,
    /// The crates whose paths cannot lead into this one.
    pub others: Vec<&'a str>,
}

/// The program with the crate as a module in it.
pub fn join(program: &Source, joined: &Crate, extent: Extent) -> Result<Source, String> {
    let whole = with_exported_macros_first(&joined.source)?;
    let library = match extent {
        Extent::Needed => needs::needed(&whole, program, &joined.others)?,
        Extent::Whole => whole,
    };
    let exported = library.root.children.iter().filter(|item| item.is_an_exported_macro());
    let macros = exported.filter_map(Item::name).collect_vec();
    let module = links(program, &library) + &module(joined.name, &library, &macros);
    let insertion = place_of_module(program, &library);
    let insertion = Edit { bytes: insertion..insertion, text: format!("\n{module}") };
    let file = program.edited(chain([insertion], edits_of_program(program, joined.name, &macros)));
    let head = if macros.is_empty() || file.starts_with(ALLOWANCE) { "" } else { ALLOWANCE };
    Source::read(format!("{head}{file}"))
}

/// The crate with its exported macros at its top, each under the `cfg`s of the modules it was in.
fn with_exported_macros_first(source: &Source) -> Result<Source, String> {
    let (mut top, mut removals) = (String::new(), Vec::new());
    let mut waiting = vec![(&source.root, String::new())];
    while let Some((item, cfgs)) = waiting.pop() {
        if item.is_an_exported_macro() {
            let removal = source.remove(item);
            top.extend([&cfgs, &source.text()[removal.bytes.clone()]]);
            removals.push(removal);
        } else if item.is_a_module() {
            let cfgs = cfgs + &cfgs_of(source, item);
            waiting.extend(item.children.iter().rev().map(|child| (child, cfgs.clone())));
        }
    }
    Source::read(top + &source.edited(removals))
}

fn cfgs_of(source: &Source, item: &Item) -> String {
    let predicates = item.cfgs().map(|cfg| source.tokens.text_of(cfg.arguments.clone()));
    predicates.map(|predicate| format!("#[cfg({predicate})]\n")).collect()
}

/// The edits that lead the program's paths into the module `name`, which exports `macros`.
fn edits_of_program(program: &Source, name: &str, macros: &[&str]) -> Vec<Edit> {
    let items = &program.root.children;
    let takes_macros = |item: &Item| linked(item) == Some(name) && item.has_attribute("macro_use");
    let mut taken = if items.iter().any(takes_macros) { macros.to_vec() } else { Vec::new() };
    for item in program.root.with_descendants() {
        taken.retain(|name| !matches!(&item.kind, Kind::Macro { name: own } if own == name));
    }
    // At the root, the module itself has that name.
    let is_new = |import: &Import| {
        imports::path_of(program, import) != [name] || import.binds != Binds::Name(name.into())
    };
    let edits = items.iter().flat_map(|item| match &item.kind {
        Kind::ExternCrate { name: own, alias } if own == name && alias != name => {
            let text = format!("use crate::{name} as {alias};\n");
            vec![Edit { text, ..program.remove(item) }]
        }
        Kind::ExternCrate { name: own, .. } if own == name => vec![program.remove(item)],
        Kind::Use => imports::pruned(program, item, &is_new),
        _ => Vec::new(),
    });
    chain(edits, respelt(program, &program.root, Origin::Program, name, &taken)).collect()
}

/// The byte of the program at which the module goes: its end, or else the first macro that would
/// reach the module, since a macro reaches all the text below it.
fn place_of_module(program: &Source, library: &Source) -> usize {
    let would_reach = |item: &&Item| match &item.kind {
        Kind::Macro { name } => library.tokens.words(library.tokens.all()).contains(&name.as_str()),
        _ => item.is_a_module() && item.has_attribute("macro_use"),
    };
    let first = program.root.children.iter().find(would_reach);
    first.map_or(program.text().len(), |item| program.remove(item).bytes.start)
}

/// The library's `extern crate`s that the program lacks. They reach all modules only from the root.
fn links(program: &Source, library: &Source) -> String {
    let is_new = |link: &&Item| program.root.children.iter().all(|own| own.kind != link.kind);
    let links = library.root.children.iter().filter(|item| linked(item).is_some()).filter(is_new);
    links.map(|link| &library.text()[library.remove(link).bytes]).collect()
}

/// The other crate that an `extern crate` names.
fn linked(item: &Item) -> Option<&str> {
    let Kind::ExternCrate { name, .. } = &item.kind else { return None };
    (name != "self").then_some(name)
}

/// The text of the module that stands for the crate `name`, which exports `macros`.
fn module(name: &str, library: &Source, macros: &[&str]) -> String {
    let [mut head, mut exported, mut rest] = [""; 3].map(String::from);
    for item in library.root.children.iter().filter(|item| linked(item).is_none()) {
        let text = text_in_module(name, library, item, macros);
        match &item.kind {
            Kind::Macro { name } if item.is_an_exported_macro() => {
                exported += &format!("{text}{}pub(crate) use {name};\n", cfgs_of(library, item));
            }
            Kind::Header if item.has_attribute("allow") => head += &text,
            Kind::Header => {}
            _ => rest += &text,
        }
    }
    if !macros.is_empty() {
        head += &format!("#[macro_use]\nmod exported {{\n{exported}}}\n");
        head += "pub(crate) use exported::*;\n";
    }
    format!("#[allow(warnings, unused)]\nmod {name} {{\n{head}{}\n}}\n", rest.trim())
}

/// The text of one of the library's items, as the module `name` holds it.
fn text_in_module(name: &str, library: &Source, item: &Item, macros: &[&str]) -> String {
    let export = item.attribute("macro_export");
    let origin = if export.is_some() { Origin::ExportedMacro } else { Origin::Library };
    let has_local_calls = export.is_some_and(|export| !export.arguments.is_empty());
    let called = if has_local_calls { macros } else { &[] };
    let own = library.remove(item).bytes;
    let others = [0..own.start, own.end..library.text().len()];
    // The comments above the attribute go with it.
    let removal = |export: &Attribute| {
        let is_first = item.attributes[0].span == export.span;
        let start = if is_first { item.span.start } else { export.span.start };
        Edit { bytes: library.tokens.bytes_with_comments(start..export.span.end), text: "".into() }
    };
    library.edited(chain!(
        others.map(|bytes| Edit { bytes, text: String::new() }),
        export.map(removal),
        respelt(library, item, origin, name, called),
    ))
}
