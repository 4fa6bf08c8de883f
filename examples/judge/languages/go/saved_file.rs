//! What a saved Go file may have: any `package` line or none, a `main` beside the function, its
//! own or its project's `TreeNode`, and standard packages that it does not import.

use super::super::defaults::rename_main;
use crate::spec::{Complaint, Source, pattern};

/// The packages that LeetCode imports when they are used.
const READY: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt io \
    log maps math math/big math/bits math/cmplx math/rand os reflect regexp runtime runtime/debug \
    slices sort strconv strings sync sync/atomic time unicode unicode/utf8";

pub fn whole_program(source: &mut Source) -> Result<(), String> {
    if source.find(r"\bpackage\s+main\b").is_empty() {
        let other = source.find(r"\bpackage\b").first().map_or(0, |line| line.start);
        source.add_chore(other, "write `package main`".to_owned());
    }
    move_into_main(source)
}

fn move_into_main(source: &mut Source) -> Result<(), String> {
    for line in source.find(r"\bpackage\s+[^\s;]+(?:[ \t]*;)?") {
        if source.text[line.clone()].contains("package main") {
            source.erase(line)
        } else {
            source.forgive(line)
        }
    }
    // This is an error anywhere below the `package` line.
    source.text = source.text.replace("//go:build", "//        ");
    source.prelude = Some("package main".to_owned());
    Ok(())
}

pub fn for_leetcode(source: &mut Source) -> Result<(), String> {
    rename_main(source, "func");
    move_into_main(source)
}

pub fn mend(source: &mut Source, Complaint { message, lines }: &Complaint) {
    let prelude = source.prelude.get_or_insert_default();
    for path in READY.split(' ') {
        let (name, import) =
            (path.rsplit('/').next().unwrap_or(path), format!("; import \"{path}\""));
        if message.contains(&format!("undefined: {name}\n")) && !prelude.contains(&import) {
            *prelude += &import;
        }
    }
    if message.contains("TreeNode redeclared") {
        source.driver_edits = vec![("type TreeNode", "type standInUnused".to_owned())];
    }
    if pattern("is not in (std|GOROOT)|no required module|cannot find|relative import")
        .is_match(message)
    {
        use_the_sites_tree_node(source, lines);
    }
}

/// Drops the import behind `trees.TreeNode`, and the alias that the file may have for that.
fn use_the_sites_tree_node(source: &mut Source, lines: &[usize]) {
    let packages = source.find(r"([^\s*(\[\]&,=]+\.)TreeNode\b");
    let name = packages.first().map_or(".", |at| &source.text[at.start..at.end - 1]);
    let name = regex_lite::escape(name);
    let import = format!(r#"(import\s+)?((\.|{name})[ \t]*"\S*"|"(\S*/)?{name}")"#);
    for import in source.find_on(lines, &import) {
        source.forgive(import);
        packages.iter().for_each(|package| source.forgive(package.clone()));
    }
    for alias in source.find(r"(?:type\s+)?\bTreeNode[ \t=]+TreeNode\b") {
        source.erase(alias);
    }
}
