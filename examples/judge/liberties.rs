//! What a saved file may have that its site would not take: a `main` or a `TreeNode` of its own, a
//! `package` line, a public class of any name. Drivers see to the rest.

use crate::spec::{Source, pattern, spaces};
use itertools::Itertools;

/// The driver has the only `main`. The new name is as long, so columns stay right.
pub fn rename_rust_main(source: &mut Source) {
    let names = pattern(r"\bfn\s+main\b").find_iter(&source.code).map(|it| it.end()).collect_vec();
    for end in names {
        source.replace(end - "main".len()..end, "_own");
    }
}

/// Fills `{own_tree_node}` and `{is_brief}` with 1 or 0. A brief prelude lacks the slowest headers.
pub fn cpp_for_leetcode(source: &mut Source) {
    let slow_names = pattern(
        "atomic|chrono|complex|condition_var|fstream|mutex|lock|random|mt19937|minstd|\
         _distribution|regex|thread|valarray|format",
    );
    source.fills.push(("{is_brief}", u8::from(!slow_names.is_match(&source.code)).to_string()));
    // What stands under `#ifdef LOCAL` is as good as a comment.
    let switched_off =
        pattern(r"(?s)#\s*(ifdef\s|if\s+(0|defined)|ifndef\s+ONLINE_JUDGE).*?#\s*(else|endif)");
    let code = switched_off.replace_all(&source.code, "");
    let has_own = pattern(r"\b(struct|class)\s+TreeNode\s*(final\s*)?[{:]").is_match(&code);
    source.fills.push(("{own_tree_node}", u8::from(has_own).to_string()));
}

/// Fills `{class}` with the class that has `main`, which is the public one if several do.
pub fn java_program(source: &mut Source) {
    let classes = free_java_classes(source);
    let around = |at: usize| classes.iter().rfind(|class| class.start < at);
    let mains =
        pattern(r"\bvoid\s+main\b").find_iter(&source.code).map(|it| it.start()).collect_vec();
    let with_main = mains.into_iter().filter_map(around).collect_vec();
    let class = with_main.iter().find(|class| class.is_public).or(with_main.first());
    source.fills.push(("{class}", class.map_or("Main", |class| &class.name).to_owned()));
}

/// Supplies the site's imports. A class of the solution's own hides one that is imported with `*`.
pub fn java_for_leetcode(source: &mut Source) {
    java_class(source, "Solution");
    let packages = ["java.util", "java.util.function", "java.util.stream", "standin.LeetCode"];
    source.replace(0..0, &packages.map(|package| format!("import {package}.*; ")).concat());
}

pub fn java_for_topcoder(source: &mut Source) {
    java_class(source, "ShufflingCardsDiv2");
}

/// Fills `{class}` with the class of the site's name, or if there is none with the public one.
fn java_class(source: &mut Source, sites_name: &str) {
    let classes = free_java_classes(source);
    let has_sites_class = pattern(&format!(r"\bclass\s+{sites_name}\b")).is_match(&source.code);
    let is_meant = |class: &&JavaClass| {
        if has_sites_class { class.name == sites_name } else { class.is_public }
    };
    match classes.iter().find(is_meant) {
        Some(class) => source.fills.push(("{class}", class.name.clone())),
        None => source.missing = Some(format!("class `{sites_name}` at its top level")),
    }
}

struct JavaClass {
    name: String,
    is_public: bool,
    start: usize,
}

/// The top-level classes. With `package` and their `public` erased, they build under any file name.
fn free_java_classes(source: &mut Source) -> Vec<JavaClass> {
    let outline = outside_braces(&source.code);
    for tie in pattern(r"\bpackage\s[^;]*;|\bpublic\b").find_iter(&outline) {
        source.erase(tie.range());
    }
    let declaration =
        pattern(r"\b(public\s[\w\s]*?)?\b(?:class|interface|enum|record)\s+([^\s<(]+)");
    let classes = declaration.captures_iter(&outline).map(|found| JavaClass {
        name: found[2].to_owned(),
        is_public: found.get(1).is_some(),
        start: found.get(0).map_or(0, |all| all.start()),
    });
    classes.collect()
}

/// The same bytes, with spaces for the braces and all between them.
fn outside_braces(code: &str) -> String {
    let (mut outline, mut depth) = (String::new(), 0_usize);
    for piece in code.split_inclusive(['{', '}']) {
        let kept = if depth == 0 { piece.trim_end_matches(['{', '}']) } else { "" };
        outline += kept;
        outline += &spaces(&piece[kept.len()..]);
        depth = if piece.ends_with('{') { depth + 1 } else { depth.saturating_sub(1) };
    }
    outline
}
