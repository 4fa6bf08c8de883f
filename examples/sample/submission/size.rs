//! A file's size as a site counts it, and where its bytes are.

use crate::joiner::WRAPPER_PREFIX;
use crate::joiner::syntax::items::{Item, Kind};
use crate::joiner::syntax::source::Source;
use crate::runner::Site;
use itertools::{Itertools, chain};

/// How many modules are named of a file that is too large.
const MODULES_NAMED: usize = 3;

/// The bytes of a text as a browser sends it, with two for each line end.
fn size_as_sent(text: &str) -> usize {
    text.len() + text.matches('\n').count() - text.matches("\r\n").count()
}

pub fn fits(text: &str, site: Site) -> bool {
    size_as_sent(text) <= site.file_limit.value
}

/// The report's sentences on a file's size.
pub fn in_words(file: &Source, site: Site) -> Vec<String> {
    let text = file.text();
    if fits(text, site) {
        return vec![format!("The file has {} bytes.", text.len())];
    }
    let (size, limit) = (size_as_sent(text), site.file_limit.words);
    let modules = modules(file, &file.root, &[]).into_iter();
    let largest = modules.k_largest_by_key(MODULES_NAMED, |module| module.size);
    vec![
        format!("The file has {size} bytes, but {} takes only {limit}.", site.name),
        "A line end counts as two, as a browser sends it. The largest modules:".into(),
        largest.map(|Module { name, size }| format!("{name} ({size})")).join(", "),
    ]
}

struct Module {
    name: String,
    /// The module's bytes, without those of the modules in it.
    size: usize,
}

/// A module, whose path is `path`, and all the modules in it.
fn modules(file: &Source, module: &Item, path: &[&str]) -> Vec<Module> {
    let inner = module.children.iter().flat_map(|child| match &child.kind {
        Kind::Module { name } if !name.starts_with(WRAPPER_PREFIX) => {
            modules(file, child, &[path, &[name]].concat())
        }
        _ => Vec::new(),
    });
    let inner = inner.collect_vec();
    let (name, text) = match path {
        [] => ("the binary".into(), file.text()),
        _ => (path.join("::"), file.tokens.text_of(module.span.clone())),
    };
    let size = size_as_sent(text) - inner.iter().map(|module| module.size).sum::<usize>();
    chain([Module { name, size }], inner).collect()
}
