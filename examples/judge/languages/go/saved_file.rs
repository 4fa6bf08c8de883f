//! What a saved Go file may have: any `package` line or none, a `main` beside the function, and
//! standard packages that it does not import.

use super::super::defaults::rename_main;
use crate::spec::{Source, pattern};

/// The packages that LeetCode imports when they are used, each with one of its functions.
const READY: [(&str, &str); 23] = [
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("log", "Print"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("os", "Exit"),
    ("reflect", "DeepEqual"),
    ("regexp", "Compile"),
    ("slices", "Clone[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("time", "Now"),
    ("unicode", "IsDigit"),
];

pub fn whole_program(source: &mut Source) -> Result<(), String> {
    join_package_main(source, "");
    Ok(())
}

pub fn for_leetcode(source: &mut Source) -> Result<(), String> {
    rename_main(source, "func");
    let (mut imports, mut uses) = (String::new(), String::new());
    for (path, function) in READY {
        let name = path.rsplit('/').next().unwrap_or(path);
        if seems_to_need(source, name) {
            imports += &format!("; import {path:?}");
            // `list.Val` may be a local variable's field, and an unused import is an error.
            uses += &format!("\nvar _ = {name}.{function}");
        }
    }
    join_package_main(source, &imports);
    source.replace(source.text.len()..source.text.len(), &uses);
    Ok(())
}

/// Whether the code says something like `name.Abs`, and neither imports nor declares that name.
fn seems_to_need(source: &Source, name: &str) -> bool {
    if source.find(&format!(r"\b{name}\.[A-Z]")).is_empty() {
        return false;
    }
    let import = pattern(&format!(r#"(?m)(^|import|[(;])\s*("(\S*/)?{name}(/v\d)?"|{name}\s+")"#));
    let declaration = pattern(&format!(r"(?m)(^|\b(var|type|func|const)\s)\s*{name}[\s,(\[]"));
    let has_import = source
        .find(r"\bimport\b\s*\([^)]*\)|\bimport\b.*")
        .into_iter()
        .any(|at| import.is_match(&source.text[at]));
    !has_import && !declaration.is_match(&source.outline())
}

fn join_package_main(source: &mut Source, imports: &str) {
    for line in source.find(r"\bpackage\s+\w+[ \t]*;?") {
        source.erase(line);
    }
    // This is an error anywhere below the `package` line.
    source.text = source.text.replace("//go:build", "//        ");
    source.prelude = Some(format!("package main{imports}"));
}
