//! LeetCode 1145.

mod explain;
mod input;
mod oracle;
mod submission;
