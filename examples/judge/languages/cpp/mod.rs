//! C++.

use super::defaults::{CRASH, FOR_CF1704F, FOR_LC1145, FOR_SRM641, LANGUAGE, rename_main};
use crate::spec::{
    Complaint, Crash, Form, Language, RENAMED_MAIN, Source, Tool, Unknown, Workspace, pattern,
};
use std::process::Command;

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    conditional: CONDITIONAL,
    asks_the_system: r"#\s*(el)?if.*(WIN32|WIN64|MINGW|linux|unix|GLIBC|_POSIX_)",
    only_on_unix: concat!(
        r"\b(sys/(mman|resource|wait|ioctl|syscall|times)|alloca)\.h",
        r"|\b(\w+_unlocked|uint|ulong|bzero|srandom)\b",
    ),
    compiler: Tool::new("CXX", "c++"),
    flags: &["-O2", "-DONLINE_JUDGE"],
    plumbing,
    empty_program: "int main() {}",
    files: &[
        ("stand_in_main.cpp", include_str!("weak_main.cpp")),
        ("include/bits/stdc++.h", include_str!("stdc++.h")),
        ("include/stand_in_assertions.h", include_str!("assertions.h")),
    ],
    disguises: &[(RENAMED_MAIN, "main")],
    telling_warnings: concat!(
        r"warning: .*(around (comparison|assignment)|\[-W(\S*uninitialized|return-|format",
        r"|array-bounds|\S*overflow|sequence-point|unsequenced|aggressive-loop|div\S*zero))",
    ),
    sanitizers: &[
        (
            "the sanitizers",
            &[SANITIZE, NO_RECOVERY, "-O1", "-g1", ASSERTIONS, "-ftrivial-auto-var-init=pattern"],
        ),
        // GCC before 12 cannot fill the variables that were never set.
        ("the sanitizers", &[SANITIZE, NO_RECOVERY, "-O1", "-g1", ASSERTIONS]),
        ("the library's assertions, as it has no sanitizers", &["-O1", ASSERTIONS]),
    ],
    unknown: Unknown {
        import: r"\.(h|hpp|cpp)(: No such file|. file not found)",
        name: concat!(
            r"(\w+). (?:was not|has not been|does not name|is not a name)",
            r"|(?:identifier|type name) .(\w+)"
        ),
        typo: "did you mean|bits/std",
    },
    crash: Crash {
        cause: concat!(
            r"runtime error: (.*)|(Assertion .* failed)|(AddressSanitizer: [\w-]+)",
            r"|rror: (attempt to .*(?:\n.+)?)",
            r"|(terminat(?:e called|ing) .*(?:\n +what\(\).*)?)",
        ),
        trace: concat!(
            r"(?m)^.*(runtime error: |Assertion .* failed|Sanitizer|rror: attempt to ",
            r"|terminat(e called|ing) )(?s:.*)"
        ),
        library_marks: &["/libsanitizer/"],
        // AddressSanitizer needs more stack and memory than the site's build.
        no_fault: "^AddressSanitizer: .*(stack-overflow|out-of-memory|allocator|requested|failed)",
        // Leaks are no fault, and a failed assertion needs a trace to reach the user's line.
        variables: &[
            ("ASAN_OPTIONS", "detect_leaks=0:symbolize=0"),
            ("UBSAN_OPTIONS", "print_stacktrace=0"),
        ],
        tracing: &[
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allow_addr2line=1"),
            ("UBSAN_OPTIONS", "print_stacktrace=1"),
        ],
        ..CRASH
    },
    forms: &[
        Form {
            adapt: name_headers_beside_it,
            dialects: &[&["-std=gnu++17"], &["-std=gnu++20"], &["-std=gnu++23"]],
            // On the site its text streams drop the `\r`.
            line_end: "\n",
            ..FOR_CF1704F
        },
        Form {
            leftovers: MAIN,
            adapt: for_leetcode,
            mend,
            driver: &[("stand_in.cpp", include_str!("leetcode.cpp"))],
            dialects: &[&["-std=gnu++23", "-std=gnu++20", "-std=gnu++17"]],
            build: |at| at.paths(&["stand_in.cpp", "stand_in_main.cpp"]),
            template: "`class Solution { public: \
                      bool btreeGameWinningMove(TreeNode* root, int n, int x) {...} };`",
            ..FOR_LC1145
        },
        Form {
            leftovers: MAIN,
            adapt: for_a_driver,
            driver: &[
                ("stand_in.cpp", include_str!("topcoder.cpp")),
                ("stand_in_loop.cpp", include_str!("topcoder_loop.cpp")),
            ],
            dialects: &[&["-std=gnu++17"], &["-std=gnu++11"], &["-std=gnu++20"]],
            build: |at| at.paths(&["stand_in.cpp", "stand_in_loop.cpp", "stand_in_main.cpp"]),
            takes_one_case: cfg!(windows),
            template: "`class ShufflingCardsDiv2 { public: \
                      string shuffle(vector<int> permutation) {...} };`",
            ..FOR_SRM641
        },
    ],
    ..LANGUAGE
};

/// A pattern for code under a condition of the preprocessor. A header's guard is none.
const CONDITIONAL: &str = r"(?s)#\s*(?:if\b|ifdef|ifndef\s+ONLINE_JUDGE).*?#\s*endif";
const TREE_NODE: &str = r"\b((?:struct|class)\s+TreeNode)\s*\{";
const MAIN: &str = r"\b((?:\w+[ \t]+)?main)\s*\(";
const SANITIZE: &str = "-fsanitize=address,undefined";
const NO_RECOVERY: &str = "-fno-sanitize-recover=all";
const ASSERTIONS: &str = "-includestand_in_assertions.h";

fn plumbing(compiler: &mut Command, at: &Workspace) {
    compiler.args(["-o", &at.program, "-idirafter", &at.path("include")]);
    compiler.arg("-iquote").arg(&at.source.home);
    compiler.args(["-Wreturn-type", "-Wuninitialized", "-Warray-bounds", "-Wparentheses"]);
    compiler.args(["-Wsequence-point", "-Wformat", "-Wno-unused-result"]);
    compiler.args(cfg!(windows).then_some("-Wl,--stack=268435456"));
}

fn name_headers_beside_it(source: &mut Source) -> Result<(), String> {
    for include in source.find_outermost(r"#\s*include.*", CONDITIONAL) {
        let header = source.text[include.clone()].split('"').nth(1);
        if header.is_some_and(|header| source.home.join(header).is_file()) {
            source.must_go(&include);
        }
    }
    Ok(())
}

fn for_a_driver(source: &mut Source) -> Result<(), String> {
    // Microsoft's compiler takes it.
    rename_main(source, "void");
    name_headers_beside_it(source)
}

/// Fits a source to LeetCode's driver. A build takes seconds, so a `TreeNode` that is plainly
/// defined is not left for it to find.
fn for_leetcode(source: &mut Source) -> Result<(), String> {
    let unconditional = pattern(r"(?s)#\s*if.*?#\s*endif").replace_all(&source.masked, "");
    if pattern(TREE_NODE).is_match(&unconditional) {
        use_its_own_tree_node(source);
    }
    for_a_driver(source)
}

fn mend(source: &mut Source, Complaint { message, lines }: &Complaint) {
    if pattern(r"redefinition of .(struct |class )?TreeNode\b").is_match(message) {
        use_its_own_tree_node(source);
    } else if pattern("No such file or directory|file not found").is_match(message) {
        // The header is the project's, and may have held nothing that is needed but `TreeNode`.
        for include in source.find_on(lines, r#"#\s*include\s*(".*"|<.*(?i:tree).*>)"#) {
            source.forgive(include);
        }
    }
}

fn use_its_own_tree_node(source: &mut Source) {
    source.find(TREE_NODE).iter().for_each(|definition| source.must_go(definition));
    source.driver_edits = vec![("#ifndef HAS_OWN_TREE_NODE", "#if 0".to_owned())];
}
