//! Java.

use super::defaults::{CLASS, CRASH, LANGUAGE, LEETCODE_METHOD, PROGRAM, SHUFFLE, SOLUTION};
use crate::spec::{Crash, Form, Language, Source, Tool, pattern, spaces};
use itertools::Itertools;

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    compiler: Tool { version_flag: "-version", ..Tool::new("JAVAC", "javac") },
    plumbing: &[
        "-d",
        "{folder}",
        "-cp",
        "{folder}",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-g",
        "-proc:none",
        // The compiler is a Java program too, and starts sooner with these.
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-J-XX:-UsePerfData",
    ],
    runner: Some(Tool::new("JAVA", "java")),
    run_flags: &[
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-Xmx256M",
        "-Xss64M",
        "-DONLINE_JUDGE=true",
        // Else a machine that is stopped leaves a file behind.
        "-XX:-UsePerfData",
    ],
    crash: Crash {
        cause: r#"(?m)^Exception in thread ".*?" (.*)"#,
        heap_is_full: Some("java.lang.OutOfMemoryError"),
        ..CRASH
    },
    forms: &[
        Form {
            needs: &[("`main`", r"\bvoid\s+main\b")],
            adapt: java_program,
            run: &["-cp", "{folder}", "{class}"],
            ..PROGRAM
        },
        Form {
            needs: &[LEETCODE_METHOD],
            adapt: java_for_leetcode,
            driver: &[("LeetCode.java", include_str!("LeetCode.java"))],
            build: &["{source}", "{folder}/LeetCode.java"],
            run: &["-cp", "{folder}", "standin.LeetCode", "{class}", "{answers}"],
            ..SOLUTION
        },
        Form {
            needs: &[SHUFFLE],
            adapt: java_for_topcoder,
            driver: &[("TopCoder.java", include_str!("TopCoder.java"))],
            build: &["{source}", "{folder}/TopCoder.java"],
            run: &["-cp", "{folder}", "standin.TopCoder", "{class}", "{answers}"],
            ..CLASS
        },
    ],
    ..LANGUAGE
};

/// Fills `{class}` with the class that has `main`, which is the public one if several do.
fn java_program(source: &mut Source) {
    let classes = free_java_classes(source);
    let around = |at: usize| classes.iter().rfind(|class| class.start < at);
    let mains =
        pattern(r"\bvoid\s+main\b").find_iter(&source.code).map(|it| it.start()).collect_vec();
    let with_main = mains.into_iter().filter_map(around).collect_vec();
    let class = with_main.iter().find(|class| class.is_public).or(with_main.first());
    source.fills.push(("{class}", class.map_or("Main", |class| &class.name).to_owned()));
}

/// Supplies the site's imports. A class of the solution's own hides one that is imported with `*`.
fn java_for_leetcode(source: &mut Source) {
    java_class(source, "Solution");
    let packages = ["java.util", "java.util.function", "java.util.stream", "standin.LeetCode"];
    source.replace(0..0, &packages.map(|package| format!("import {package}.*; ")).concat());
}

fn java_for_topcoder(source: &mut Source) {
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
