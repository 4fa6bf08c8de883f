//! One row for each language. The flags are the sites' own, from public notes.

use crate::liberties;
use crate::problems::{CF1704F, LC1145, SRM641};
use crate::spec::{Crash, Form, Language, Tool};
use std::ffi::OsStr;
use std::path::Path;

pub static LANGUAGES: &[Language] = &[
    Language {
        name: "Rust",
        extensions: &["rs"],
        builds_in_place: true,
        compiler: Tool::new("JUDGE_RUSTC", "rustc"),
        flags: &["-O", "--cfg", "ONLINE_JUDGE"],
        plumbing: &[
            "-o",
            "{program}",
            "--crate-name=solution",
            "-Awarnings",
            "-Cdebuginfo=line-tables-only",
        ],
        crash: Crash {
            cause: r"panicked at .*\n(.*)|(has overflowed its stack)|(memory allocation .* failed)",
            variables: &[("RUST_BACKTRACE", "0")],
            tracing: &[("RUST_BACKTRACE", "1")],
            ..CRASH
        },
        forms: &[
            Form {
                build: if cfg!(target_env = "msvc") {
                    &["{source}", "-Clink-arg=/STACK:268435456"]
                } else {
                    &["{source}"]
                },
                ..RUST_PROGRAM
            },
            Form {
                needs: &[
                    ("`Solution`", r"\bSolution\b"),
                    ("method `btree_game_winning_move`", r"\bbtree_game_winning_move\b"),
                ],
                adapt: liberties::rename_rust_main,
                driver: &[
                    ("stand_in.rs", include_str!("drivers/leetcode.rs")),
                    ("leetcode_driver.rs", include_str!("../../src/submission/leetcode_driver.rs")),
                ],
                dialects: &["--edition=2024"],
                build: &["{folder}/stand_in.rs"],
                ..SOLUTION
            },
            Form { problem: &SRM641, ..RUST_PROGRAM },
        ],
        ..LANGUAGE
    },
    Language {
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
        files: &[("include/bits/stdc++.h", include_str!("drivers/stdc++.h"))],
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
                adapt: liberties::cpp_for_leetcode,
                driver: &[("stand_in.cpp", include_str!("drivers/leetcode.cpp"))],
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
                    ("stand_in.cpp", include_str!("drivers/topcoder.cpp")),
                    ("stand_in_main.cpp", include_str!("drivers/topcoder_main.cpp")),
                ],
                dialects: &["-std=gnu++17", "-std=gnu++11", "-std=gnu++20"],
                build: &["{folder}/stand_in.cpp", "{folder}/stand_in_main.cpp"],
                takes_one_case: cfg!(windows),
                ..CLASS
            },
        ],
        ..LANGUAGE
    },
    Language {
        name: "Python",
        extensions: &["py"],
        not_code: r#"#.*|(?s:""".*?"""|'''.*?''')|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
        compiler: PYTHON,
        plumbing: &["-I", "-m", "py_compile"],
        runner: Some(PYTHON),
        crash: Crash {
            cause: r"(?m)^Traceback .*\n(?: .*\n)+(.+)",
            is_innermost_last: true,
            ..CRASH
        },
        forms: &[
            Form { run: &["{source}"], ..PROGRAM },
            Form {
                needs: &[("class `Solution`", r"\bclass\s+Solution\b"), LEETCODE_METHOD],
                driver: &[("stand_in.py", include_str!("drivers/leetcode.py"))],
                run: &["{folder}/stand_in.py", "{source}", "{answers}"],
                ..SOLUTION
            },
            Form {
                needs: &[(TOPCODER_CLASS, r"\bclass\s+ShufflingCardsDiv2\b"), SHUFFLE],
                driver: &[("stand_in.py", include_str!("drivers/topcoder.py"))],
                run: &["{folder}/stand_in.py", "{source}", "{answers}"],
                ..CLASS
            },
        ],
        ..LANGUAGE
    },
    Language {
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
                adapt: liberties::java_program,
                run: &["-cp", "{folder}", "{class}"],
                ..PROGRAM
            },
            Form {
                needs: &[LEETCODE_METHOD],
                adapt: liberties::java_for_leetcode,
                driver: &[("LeetCode.java", include_str!("drivers/LeetCode.java"))],
                build: &["{source}", "{folder}/LeetCode.java"],
                run: &["-cp", "{folder}", "standin.LeetCode", "{class}", "{answers}"],
                ..SOLUTION
            },
            Form {
                needs: &[SHUFFLE],
                adapt: liberties::java_for_topcoder,
                driver: &[("TopCoder.java", include_str!("drivers/TopCoder.java"))],
                build: &["{source}", "{folder}/TopCoder.java"],
                run: &["-cp", "{folder}", "standin.TopCoder", "{class}", "{answers}"],
                ..CLASS
            },
        ],
        ..LANGUAGE
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        not_code: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
        compiler: NODE,
        plumbing: &["--check"],
        runner: Some(NODE),
        crash: Crash { cause: r"(?m)^(\w*Error\b.*)\n +at ", ..CRASH },
        forms: &[
            Form { run: &["{source}"], ..PROGRAM },
            Form {
                needs: &[("function `btreeGameWinningMove`", r"\bbtreeGameWinningMove\b")],
                driver: &[("stand_in.js", include_str!("drivers/leetcode.js"))],
                run: &["{folder}/stand_in.js", "{source}", "{answers}"],
                ..SOLUTION
            },
        ],
        ..LANGUAGE
    },
];

/// The language of a file, by its extension.
pub fn of(file: &OsStr) -> Option<&'static Language> {
    let extension = Path::new(file).extension()?.to_str()?.to_ascii_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
}

// What a row or a form has unless it says otherwise.

const LANGUAGE: Language = Language {
    name: "",
    extensions: &[],
    not_code: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#,
    builds_in_place: false,
    compiler: Tool::new("", ""),
    flags: &[],
    plumbing: &[],
    files: &[],
    runner: None,
    run_flags: &[],
    telling_warnings: None,
    sanitizers: &[],
    crash: CRASH,
    forms: &[],
};

const CRASH: Crash =
    Crash { cause: "", is_innermost_last: false, heap_is_full: None, variables: &[], tracing: &[] };

const PROGRAM: Form = Form {
    problem: &CF1704F,
    shape: "a whole program",
    needs: &[],
    adapt: |_| {},
    driver: &[],
    dialects: &[],
    build: &["{source}"],
    run: &["{program}"],
    takes_one_case: false,
};

const SOLUTION: Form = Form {
    problem: &LC1145,
    shape: "the Solution, or the function",
    run: &["{program}", "{answers}"],
    ..PROGRAM
};

const CLASS: Form = Form { problem: &SRM641, shape: "the class", ..SOLUTION };

// What several rows or forms share.

const RUST_PROGRAM: Form = Form {
    needs: &[("`main`", r"\bmain\b")],
    dialects: &["--edition=2021", "--edition=2024"],
    ..PROGRAM
};

const LEETCODE_METHOD: (&str, &str) =
    ("method `btreeGameWinningMove`", r"\bbtreeGameWinningMove\b");
const TOPCODER_CLASS: &str = "class `ShufflingCardsDiv2`";
const SHUFFLE: (&str, &str) = ("method `shuffle`", r"\bshuffle\b");

const SANITIZE: &str = "-fsanitize=address,undefined";
const NO_RECOVERY: &str = "-fno-sanitize-recover=all";
const ASSERTIONS: &str = "-D_GLIBCXX_ASSERTIONS";

const NODE: Tool = Tool::new("NODE", "node");
const PYTHON: Tool = Tool {
    // A version manager's wrapper would take a third of 1704F's time limit.
    locate: Some(&["-I", "-c", "import sys; print(sys.executable)"]),
    ..Tool::new("PYTHON", if cfg!(windows) { "python" } else { "python3" })
};
