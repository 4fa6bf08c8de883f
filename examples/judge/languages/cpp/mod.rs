//! C++.

use super::defaults::{
    CLASS, CRASH, LANGUAGE, LEETCODE_METHOD, PROGRAM, SHUFFLE, SOLUTION, TOPCODER_CLASS,
};
use crate::spec::{Crash, Form, Language, Source, Tool, pattern};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    compiler: Tool::new("CXX", "c++"),
    flags: &["-O2", "-DONLINE_JUDGE"],
    plumbing: &[
        "-o",
        "{program}",
        "-iquote{home}",
        "-idirafter{folder}/include",
        "-Wreturn-type",
        "-Wuninitialized",
        "-Warray-bounds",
        "-Wparentheses",
        "-Wsequence-point",
        "-Wformat",
        "-Wno-unused-result",
    ],
    files: &[("include/bits/stdc++.h", include_str!("stdc++.h"))],
    telling_warnings: Some(concat!(
        r"warning: .*(around (comparison|assignment)|\[-W(\S*uninitialized|return-|format",
        r"|array-bounds|\S*overflow|sequence-point|unsequenced|aggressive-loop|div\S*zero))",
    )),
    sanitizers: &[
        &[SANITIZE, NO_RECOVERY, "-O1", "-g1", ASSERTIONS, "-ftrivial-auto-var-init=pattern"],
        // GCC before 12 cannot fill the variables that were never set.
        &[SANITIZE, NO_RECOVERY, "-O1", "-g1", ASSERTIONS],
    ],
    crash: Crash {
        cause: concat!(
            r"runtime error: (.*)|(Assertion .* failed)|(AddressSanitizer: [\w-]+)",
            r"|(terminat(?:e called|ing) .*(?:\n +what\(\).*)?)",
        ),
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
            needs: &[("`main`", r"\bmain\b")],
            dialects: &["-std=gnu++17", "-std=gnu++20", "-std=gnu++23"],
            build: if cfg!(windows) {
                &["{source}", "-Wl,--stack=268435456"]
            } else {
                &["{source}"]
            },
            ..PROGRAM
        },
        Form {
            needs: &[("class `Solution`", r"\b(class|struct)\s+Solution\b"), LEETCODE_METHOD],
            adapt: cpp_for_leetcode,
            driver: &[("stand_in.cpp", include_str!("leetcode.cpp"))],
            dialects: &["-std=gnu++23", "-std=gnu++20"],
            build: &[
                "{folder}/stand_in.cpp",
                "-isystem{folder}/include",
                "-DHAS_OWN_TREE_NODE={own_tree_node}",
                "-DSTAND_IN_IS_BRIEF={is_brief}",
            ],
            ..SOLUTION
        },
        Form {
            needs: &[(TOPCODER_CLASS, r"\b(class|struct)\s+ShufflingCardsDiv2\b"), SHUFFLE],
            driver: &[
                ("stand_in.cpp", include_str!("topcoder.cpp")),
                ("stand_in_main.cpp", include_str!("topcoder_main.cpp")),
            ],
            dialects: &["-std=gnu++17", "-std=gnu++11", "-std=gnu++20"],
            build: &["{folder}/stand_in.cpp", "{folder}/stand_in_main.cpp"],
            takes_one_case: cfg!(windows),
            ..CLASS
        },
    ],
    ..LANGUAGE
};

const SANITIZE: &str = "-fsanitize=address,undefined";
const NO_RECOVERY: &str = "-fno-sanitize-recover=all";
const ASSERTIONS: &str = "-D_GLIBCXX_ASSERTIONS";

/// Fills `{own_tree_node}` and `{is_brief}` with 1 or 0. A brief prelude lacks the slowest headers.
fn cpp_for_leetcode(source: &mut Source) {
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
