//! Worked solutions to three contest problems.
//!
//! | Problem and proof | Verdict | Witness |
//! |---|---|---|
//! | [Codeforces 1704F](row_game) | [`alice_wins`] | [`winning_pair`] |
//! | [LeetCode 1145](tree_game) | [`second_player_wins`] | [`winning_reply`] |
//! | [TopCoder ShufflingCardsDiv2](two_shuffles) | [`is_reachable`] | [`middle_deck`] |
//!
//! Each function takes linear time, has no size limit, and returns an [`Error`] for a malformed
//! case.

mod error;
mod numbering;
mod released;
pub mod row_game;
pub mod tree_game;
pub mod two_shuffles;

// Plumbing for this crate's binaries. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod submission;

pub use error::Error;
pub use row_game::{alice_wins, winning_pair};
pub use tree_game::{second_player_wins, winning_reply};
pub use two_shuffles::{is_reachable, middle_deck};
