//! LeetCode 1145.

mod explain;
mod input;
mod judge;
mod oracle;
mod submission;
