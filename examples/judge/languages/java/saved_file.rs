//! What a saved Java file may have: a `package` line, a public class of any name, and imports
//! of its project's copies of LeetCode's classes.

use crate::spec::{Source, pattern};
use itertools::{Itertools, chain};
use std::ops::Range;

/// The packages and classes that LeetCode imports.
const READY: &str = "java.util.* java.util.function.* java.util.stream.* java.util.concurrent.* \
    java.util.concurrent.atomic.* java.util.concurrent.locks.* java.text.DecimalFormat \
    standin.Site.*";

/// The classes of `java.io` that LeetCode imports. The streams and `File` are not among them.
const READY_IO: &str = "IOException StreamTokenizer Reader Writer BufferedReader BufferedWriter \
    CharArrayReader CharArrayWriter FileReader FileWriter InputStreamReader OutputStreamWriter \
    LineNumberReader PrintWriter PushbackReader StringReader StringWriter";

/// Finds the class that starts a whole program: the one that has `main`, and the public one if
/// several do.
pub fn whole_program(source: &mut Source) -> Result<(), String> {
    let classes = free_classes(source);
    let around = |at: usize| classes.iter().rfind(|class| class.start < at);
    let mains = source.find(r"\bvoid\s+main\b");
    let with_main = mains.iter().filter_map(|name| around(name.start)).collect_vec();
    let class = with_main.iter().find(|class| class.is_public).or(with_main.first());
    source.entry = class.map_or("Main", |class| &class.name).to_owned();
    Ok(())
}

/// Supplies the site's imports. A class of the solution's own hides one that is imported with `*`.
pub fn for_leetcode(source: &mut Source) -> Result<(), String> {
    let own = free_classes(source);
    let body = find_class(source, &own, "Solution")?;
    if pattern(r"\bclass\s+TreeNode\b").is_match(&source.masked[body]) {
        source.driver_edits.insert(0, ("TreeNode", "Solution.TreeNode".to_owned()));
    }
    // The site has its own of what the file takes from its project: `import my.trees.TreeNode;`.
    for import in source.find(r"\bimport\s[^;]*\.\s*(?:TreeNode|ListNode|Pair|\*)\s*;") {
        if !pattern(r"^import\s+(static\s+)?javax?\.").is_match(&source.masked[import.clone()]) {
            source.forgive(import);
        }
    }
    // A class of its own would clash with one that is imported by name.
    let io = READY_IO.split(' ').filter(|&name| own.iter().all(|class| class.name != name));
    let ready = chain(READY.split(' ').map(String::from), io.map(|name| format!("java.io.{name}")));
    source.prelude = Some(ready.map(|name| format!("import {name}; ")).collect());
    Ok(())
}

pub fn for_topcoder(source: &mut Source) -> Result<(), String> {
    let classes = free_classes(source);
    find_class(source, &classes, "ShufflingCardsDiv2").map(drop)
}

/// Finds the class that the driver calls, and gives its place: the one of the site's name, or else
/// the public one.
fn find_class(
    source: &mut Source,
    classes: &[Class],
    sites_name: &'static str,
) -> Result<Range<usize>, String> {
    let has_sites_class = pattern(&format!(r"\bclass\s+{sites_name}\b")).is_match(&source.masked);
    let is_meant =
        |class: &Class| if has_sites_class { class.name == sites_name } else { class.is_public };
    let at = classes
        .iter()
        .position(is_meant)
        .ok_or(format!("class `{sites_name}` at its top level"))?;
    let end = classes.get(at + 1).map_or(source.masked.len(), |next| next.start);
    source.driver_edits.push((sites_name, classes[at].name.clone()));
    if !has_sites_class {
        source.add_chore(classes[at].start, format!("call the class `{sites_name}`"));
    }
    let leftovers = source.find(r"\b(?:class\s+TreeNode|void\s+main)\b");
    leftovers.iter().for_each(|leftover| source.must_go(leftover));
    Ok(classes[at].start..end)
}

struct Class {
    name: String,
    is_public: bool,
    start: usize,
}

/// The top-level classes. With `package` and their `public` erased, they build under any file name.
fn free_classes(source: &mut Source) -> Vec<Class> {
    let outline = source.outline();
    pattern(r"\bpackage\s[^;]*;").find_iter(&outline).for_each(|it| source.forgive(it.range()));
    pattern(r"\bpublic\b").find_iter(&outline).for_each(|it| source.erase(it.range()));
    let declaration =
        pattern(r"\b(public\s[\w\s]*?)?\b(?:class|interface|enum|record)\s+([^\s<(]+)");
    let classes = declaration.captures_iter(&outline).map(|found| Class {
        name: found[2].to_owned(),
        is_public: found.get(1).is_some(),
        start: found.get(0).map_or(0, |all| all.start()),
    });
    let classes = classes.collect_vec();
    for class in classes.iter().filter(|class| class.is_public).skip(1) {
        source.add_chore(class.start, "keep only one class public".to_owned());
    }
    classes
}
