//! The text of the single file: the binary, and what it needs of the library and of other crates.

use super::crates::Crates;
use super::published::{MIT_NOTICE, PROCONIO};
use super::size;
use crate::common::source_text::read_source;
use crate::joiner::crates::{Crate, Extent};
use crate::joiner::fastout::without_fastout;
use crate::joiner::join;
use crate::joiner::modules::{Settings, crate_text};
use crate::joiner::syntax::compact::compacted;
use crate::joiner::syntax::items::{Item, Kind};
use crate::joiner::syntax::source::{Edit, Source};
use crate::joiner::syntax::tokens::Tokens;
use crate::trial::Trial;
use itertools::{Itertools, chain};
use std::path::Path;

const LIBRARY: &str = "contest_solutions";

/// The library's module that serves only this crate's programs.
const PLUMBING: &str = "cli";

/// A problem as one file, which may not build.
pub struct SingleFile {
    pub text: String,
    /// A sentence on each thing that may keep the text from building.
    pub obstacles: Vec<String>,
}

/// Makes the single file. `extent` is that of the user's library.
pub fn single_file(trial: &Trial, crates: &Crates, extent: Extent) -> Result<SingleFile, String> {
    let path = trial.root.join(trial.source);
    let binary = crate_text(&path, Settings::default())?;
    let joined = join(&read_crates(trial, crates, &binary, extent)?, &crates.outside())?;
    let as_written = if joined.text == binary { whole_binary(&path)? } else { None };
    let file = Source::read(joined.text)?;
    let lacking = joined.lacking.iter().filter_map(|name| crates.why_lacking.get(name).cloned());
    let obstacles = chain(lacking, forms_that_no_file_has(&file.tokens, crates)).unique().collect();

    // These are the same program, each shorter than the one before.
    let site = trial.builder.site;
    let mut forms = chain(as_written, [finished(&file, &joined.modules, crates, None)]);
    let fitting = forms.find(|text| size::fits(text, site));
    let text = fitting.unwrap_or_else(|| finished(&file, &joined.modules, crates, Some(LIBRARY)));
    Ok(SingleFile { text, obstacles })
}

/// The binary, and then each crate that can be joined and whose name an earlier one has.
fn read_crates(
    trial: &Trial,
    crates: &Crates,
    binary: &str,
    extent: Extent,
) -> Result<Vec<Crate>, String> {
    let own_crate = |name: &str, text: &str, extent| -> Result<Crate, String> {
        let source = Source::read(text)?;
        let source = if joins_proconio(crates) { without_fastout(source)? } else { source };
        Ok(Crate { name: name.into(), source, extent, lacks: &[] })
    };
    let mut all = vec![own_crate("", binary, Extent::Whole)?];
    if is_named_in(&all, LIBRARY) {
        let settings = Settings { left_out: Some(PLUMBING), ..Settings::default() };
        let library = crate_text(&trial.root.join("src/lib.rs"), settings)?;
        all.push(own_crate(LIBRARY, &library, extent)?);
    }
    for published in &crates.to_join {
        if is_named_in(&all, published.recipe.name) {
            all.push(published.read()?);
        }
    }
    Ok(all)
}

fn joins_proconio(crates: &Crates) -> bool {
    crates.to_join.iter().any(|published| published.recipe.name == PROCONIO)
}

fn is_named_in(crates: &[Crate], name: &str) -> bool {
    let mut all_tokens = crates.iter().map(|it| &it.source.tokens);
    all_tokens.any(|tokens| tokens.words(tokens.all()).contains(name))
}

/// The binary as it is written, with its tests, if that is one file.
fn whole_binary(path: &Path) -> Result<Option<String>, String> {
    let source = Source::read(read_source(path)?)?;
    let is_in_a_file = |item: &&Item| matches!(item.kind, Kind::ModuleInFile { .. });
    let is_one_file = !source.root.with_descendants().iter().any(is_in_a_file);
    Ok(is_one_file.then(|| source.text().to_owned()))
}

/// The file's text with each published crate compact and credited. The module `also_compact` loses
/// its comments and indentation too. `modules` are the names of the crates in the file.
fn finished(
    file: &Source,
    modules: &[String],
    crates: &Crates,
    also_compact: Option<&str>,
) -> String {
    let compact = |name: &str, heading: String| {
        let mut items = file.root.children.iter();
        // Where no such crate is joined, the binary may have a module of that name.
        let is_joined = modules.iter().any(|module| module == name);
        let module =
            items.find(|item| is_joined && item.is_a_module() && item.name() == Some(name))?;
        let text = format!("{heading}{}", compacted(&file.tokens, module.span.clone()));
        Some(file.replace(module.span.clone(), text))
    };
    let credited = crates.to_join.iter().filter_map(|published| {
        Some((published, compact(published.recipe.name, published.credit())?))
    });
    let (joined, edits): (Vec<_>, Vec<Edit>) = credited.unzip();
    let notice = if joined.iter().any(|it| it.needs_the_mit_notice()) { MIT_NOTICE } else { "" };
    file.edited(chain(edits, also_compact.and_then(|name| compact(name, String::new())))) + notice
}

/// A sentence on each form in this code that needs more than one file.
fn forms_that_no_file_has(tokens: &Tokens, crates: &Crates) -> Vec<String> {
    let forms = tokens.words(tokens.all()).tuple_windows().filter_map(|three| match three {
        (_, "include" | "include_str" | "include_bytes", "!") => {
            Some("`include!` and its like: paste the text")
        }
        ("[", "path", "=") => Some("`#[path]`: put the module where Rust looks for it"),
        ("[" | "::", "derive_readable", "]") if joins_proconio(crates) => {
            Some("`#[derive_readable]`: write an `impl Readable`")
        }
        _ => None,
    });
    forms.map(|form| format!("the single file cannot have {form}")).collect()
}
