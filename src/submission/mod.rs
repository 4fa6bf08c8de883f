//! The files that judges take, joined from the very source that the library compiles.

// Nothing calls the entries. They are modules so that rustc, clippy and rustfmt see them.
#[allow(dead_code)]
mod cf1704f;
#[allow(dead_code)]
mod lc1145;
#[allow(dead_code)]
mod leetcode_driver;
#[allow(dead_code)]
mod srm641;

use itertools::{Itertools, chain};

const END_MARKER: &str = "// Submissions end here.";

/// One judge's file.
pub struct Submission {
    pub(crate) language: &'static str,
    algorithm: &'static str,
    entry: &'static str,
}

/// A whole program for Codeforces.
pub const CF1704F: Submission = Submission {
    language: "rust",
    algorithm: include_str!("../row_game.rs"),
    entry: include_str!("cf1704f.rs"),
};

/// The text for LeetCode's editor.
pub const LC1145: Submission = Submission {
    language: "rust",
    algorithm: include_str!("../tree_game.rs"),
    entry: include_str!("lc1145.rs"),
};

/// A whole program that reads decks in braces.
pub const SRM641: Submission = Submission {
    language: "rust",
    algorithm: include_str!("../two_shuffles.rs"),
    entry: include_str!("srm641.rs"),
};

/// The class for TopCoder, which takes no Rust.
pub const SRM641_CPP: Submission =
    Submission { language: "cpp", entry: include_str!("srm641.cpp"), ..SRM641 };

impl Submission {
    /// The algorithm's module comment down to its first heading, then the code.
    pub(crate) fn text(&self) -> String {
        let comment = self.algorithm.lines().map_while(|line| line.strip_prefix("//!"));
        let mut header = comment.take_while(|line| !line.starts_with(" #")).collect_vec();
        header.pop_if(|line| line.is_empty());
        let header = header.iter().map(|line| format!("//{line}")).join("\n");
        let code =
            if self.language == "rust" { self.rust() } else { self.entry.lines().join("\n") };
        format!("{header}\n\n{code}\n")
    }

    /// The algorithm down to its end marker and the entry, as one flat module.
    fn rust(&self) -> String {
        let algorithm = self.algorithm.lines().take_while(|&line| line != END_MARKER);
        let (imports, items): (Vec<_>, Vec<_>) = chain(algorithm, self.entry.lines())
            .filter(|line| !line.starts_with("//!") && !line.starts_with("use crate::"))
            .partition(|line| line.starts_with("use "));
        chain(imports, items)
            .dedup_by(|above, below| above.is_empty() && below.is_empty())
            .map(|line| line.replace("pub(crate) ", ""))
            .join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crlf_checkout_gives_the_same_files() {
        let crlf = |source: &str| source.lines().map(|line| format!("{line}\r\n")).join("").leak();
        for plain in [CF1704F, LC1145, SRM641, SRM641_CPP] {
            let (algorithm, entry) = (crlf(plain.algorithm), crlf(plain.entry));
            assert_eq!(Submission { algorithm, entry, ..plain }.text(), plain.text());
        }
    }
}
