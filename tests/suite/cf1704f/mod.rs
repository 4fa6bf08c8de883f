//! Codeforces 1704F.

mod explain;
mod input;
mod oracle;
mod submission;
