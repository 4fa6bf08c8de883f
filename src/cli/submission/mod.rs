//! The files that judges take, joined from the very source that the library compiles.
//!
//! A file is a module's code above its end marker, then an entry, as one flat module. Lines that
//! start with `use crate::` are dropped, so those imports must each fit one line, and the code
//! above the marker may use only `std`, as it is in Rust 1.88.

// Nothing calls the entries. They are modules so that rustc, clippy and rustfmt see them.
#[allow(dead_code)]
mod cf1704f;
#[allow(dead_code)]
mod cf1704f_plain;
#[allow(dead_code)]
mod lc1145;
#[allow(dead_code)]
mod leetcode_types;
#[allow(dead_code)]
mod srm641;

use itertools::{Itertools, chain};

const END_MARKER: &str = "// Submissions end here.";

/// One judge's file.
pub struct Submission {
    pub(crate) kind: &'static str,
    /// The module whose comment names the problem.
    problem: &'static str,
    algorithm: &'static str,
    entry: &'static str,
}

/// A whole program for Codeforces.
pub const CF1704F: Submission = Submission {
    algorithm: include_str!("../../row_game/tally.rs"),
    ..Submission::rust_file(include_str!("../../row_game.rs"), include_str!("cf1704f.rs"))
};

/// A whole program for Codeforces, from the plain solution.
pub const CF1704F_PLAIN: Submission = Submission {
    kind: "plain",
    ..Submission::rust_file(CF1704F.problem, include_str!("cf1704f_plain.rs"))
};

/// The text for LeetCode's editor.
pub const LC1145: Submission =
    Submission::rust_file(include_str!("../../tree_game.rs"), include_str!("lc1145.rs"));

/// A whole program that reads decks in braces.
pub const SRM641: Submission =
    Submission::rust_file(include_str!("../../two_shuffles.rs"), include_str!("srm641.rs"));

/// The class for TopCoder, which takes no Rust.
pub const SRM641_CPP: Submission =
    Submission { kind: "cpp", entry: include_str!("srm641.cpp"), ..SRM641 };

impl Submission {
    const fn rust_file(problem: &'static str, entry: &'static str) -> Self {
        Self { kind: "rust", problem, algorithm: problem, entry }
    }

    /// The file's text: the summaries of the module comments, then the code.
    pub(crate) fn text(&self) -> String {
        let header = [self.problem, self.algorithm].into_iter().dedup().map(summary).join("\n//\n");
        let code = if self.kind == "cpp" { self.entry.lines().join("\n") } else { self.rust() };
        format!("{header}\n\n{code}\n")
    }

    /// The algorithm down to its end marker and the entry, as one flat module.
    fn rust(&self) -> String {
        let algorithm = self.algorithm.lines().take_while(|line| !line.starts_with(END_MARKER));
        let (imports, items): (Vec<_>, Vec<_>) = chain(algorithm, self.entry.lines())
            .filter(|line| !line.starts_with("//!") && !line.starts_with("use crate::"))
            .partition(|line| line.starts_with("use "));
        chain(imports.into_iter().sorted(), items)
            .dedup_by(|above, below| above.is_empty() && below.is_empty())
            .map(|line| line.replace("pub(crate) ", ""))
            .join("\n")
    }
}

/// The module comment down to its first heading, and its section on the solution.
fn summary(source: &str) -> String {
    let comment = source.lines().map_while(|line| line.strip_prefix("//!"));
    let is_text = |line: &&str| !line.starts_with(" #");
    let solution = comment.clone().skip_while(|&line| line != " # Solution").skip(2);
    let mut lines = chain(comment.take_while(is_text), solution.take_while(is_text)).collect_vec();
    lines.pop_if(|line| line.is_empty());
    lines.iter().map(|line| format!("//{line}")).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crlf_checkout_gives_the_same_files() {
        let crlf = |source: &str| source.lines().map(|line| format!("{line}\r\n")).join("").leak();
        for ours in [CF1704F, CF1704F_PLAIN, LC1145, SRM641, SRM641_CPP] {
            let [problem, algorithm, entry] = [ours.problem, ours.algorithm, ours.entry].map(crlf);
            assert_eq!(Submission { problem, algorithm, entry, ..ours }.text(), ours.text());
        }
    }
}
