//! Joins a binary, its modules and what it needs of the library into one file. The library stands
//! at the root, so that none of its paths or macros has to be rewritten.

mod items;
mod needs;

use items::{Item, items, read_text, tokens};
use itertools::Itertools;
use regex_lite::Regex;
use std::path::Path;

const LIBRARY: &str = "contest_solutions";

/// The module that serves only this crate's programs.
const PLUMBING: &str = "cli";

/// `source` is the path of the binary's.
pub fn join(root: &Path, source: &str) -> Result<String, String> {
    let source = root.join(source);
    let text = read_text(&source)?;
    let binary = items(&text, source.parent().unwrap_or(root))?;
    let own = text_of(&binary);
    let own_code = code(&own)?;
    let has_several_files = has(&code(&text)?, r"\bmod \S+ ;");
    let file = if own_code.split(' ').contains(&LIBRARY) {
        let mut library = items(&read_text(&root.join("src/lib.rs"))?, &root.join("src"))?;
        library.retain(|item| item.tokens != ["mod", PLUMBING]);
        // Its inner attributes would bind the binary too.
        let needed = needs::needed(&library[1..], own_code.split(' ').collect());
        above_the_library(binary)? + needed.trim_end() + "\n"
    } else if has_several_files {
        own
    } else {
        text
    };
    refuse_other_files(&file).map(|()| file)
}

fn text_of(items: &[Item]) -> String {
    items.iter().flat_map(Item::and_all_inside).map(|item| &item.text).join("")
}

fn above_the_library(binary: Vec<Item>) -> Result<String, String> {
    let needs_the_root = |item: &Item| item.keyword() == "extern" && item.has("[macro_use]");
    let (at_the_root, others): (Vec<_>, _) = binary.into_iter().partition(needs_the_root);
    let mut own = text_of(&others);
    // From the end, so that the earlier places stay true.
    for (next, (token, end)) in tokens(&own)?.iter().rev().tuple_windows() {
        if token == "crate" && [":", "as"].contains(&&*next.0) {
            own.insert_str(*end, "::submitted");
        }
    }
    Ok(format!(
        "mod submitted {{\n{}\n\n\
         pub fn call_main() -> impl std::process::Termination {{ main() }}\n}}\n\n\
         fn main() -> impl std::process::Termination {{ submitted::call_main() }}\n\n\
         {}extern crate self as {LIBRARY};\n",
        own.trim_end(),
        text_of(&at_the_root)
    ))
}

/// Some of these might build here, and none would on the site.
fn refuse_other_files(file: &str) -> Result<(), String> {
    let code = code(file)?;
    for (form, cure) in [
        (r" include(_str|_bytes)? ! [^=]", "`include!` and its like: paste the text"),
        ("# path = ", "`#[path]`: put the module where Rust looks for it"),
        (&format!("extern crate {LIBRARY} "), "the library's `extern crate`: import with `use`"),
    ] {
        if has(&code, form) {
            return Err(format!("the single file cannot have {cure}"));
        }
    }
    Ok(())
}

/// Its size, and those of these crates with whose name a path in it starts.
pub fn summary(file: &str, crates: &[String]) -> Result<String, String> {
    let code = code(file)?.replace("std : : ", "std_");
    let is_used = |name: &&String| has(&code, &format!(r"\b((use|crate) {name} |{name} : : )"));
    let needs = match crates.iter().filter(is_used).sorted().dedup().join(", ") {
        used if used.is_empty() => "no crate".to_owned(),
        used => format!("{used}, and Codeforces has no crates"),
    };
    Ok(format!("The file has {} bytes. It needs {needs}.", file.len()))
}

/// The tokens, with a space between each two.
fn code(text: &str) -> Result<String, String> {
    Ok(tokens(text)?.iter().map(|(token, _)| token).join(" "))
}

fn has(code: &str, pattern: &str) -> bool {
    Regex::new(pattern).expect("the pattern is valid").is_match(code)
}
