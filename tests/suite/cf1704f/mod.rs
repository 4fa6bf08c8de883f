//! Codeforces 1704F.

mod explain;
mod input;
mod judge;
mod oracle;
mod submission;
