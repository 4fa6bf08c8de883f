//! The names that tie a solution to Unix, for the sites that run on Windows.
//!
//! Such a name may be in a branch that the site skips, or be the file's own. So a file is tried
//! with those names spoilt, and needs Unix only if it gets further without that.

/// A pattern for the files that Windows lacks, whatever the language.
pub const UNIX_FILES: &str = "/dev/(stdin|stdout|fd/)|/proc/self/";

/// A pattern for the common modules and functions that Rust lacks on Windows.
pub const RUST_ONLY_ON_UNIX: &str =
    r"\bunix\b(::)?|\b\w+_unlocked\b|\bos::(\{[^;]*?\b)?(fd|linux)\b";

/// A pattern for the ways in which Rust code asks which system it is on. No answer can be faked.
pub const RUST_ASKS_THE_SYSTEM: &str =
    r"\bconsts::(OS|FAMILY)\b|\bcfg\w*!?\([^\]{;]*\b(windows|unix|target_os)\b";

/// A name of the same length that no system has.
pub fn spoilt(name: &str) -> String {
    name.replacen(char::is_alphabetic, "Q", 1)
}
