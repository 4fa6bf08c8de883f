//! Worked solutions to three contest problems.
//!
//! Each problem's page has the rules, an example and hints, and only then the solution and its
//! proof. A witness is a winning move, or the deck between the two shuffles.
//!
//! | Problem | Verdict | Witness |
//! |---|---|---|
//! | [Codeforces 1704F](row_game) | [`alice_wins`] | [`winning_pair`] |
//! | [LeetCode 1145](tree_game) | [`second_player_wins`] | [`winning_reply`] |
//! | [TopCoder ShufflingCardsDiv2](two_shuffles) | [`is_reachable`] | [`middle_deck`] |
//!
//! Each function takes linear time, has no size limit, and returns an [`Error`] for a malformed
//! case.

pub mod row_game;
pub mod tree_game;
pub mod two_shuffles;

// The error type, and the check that nodes and cards share.
mod error;
mod numbering;

// All that only this crate's programs need. It is no part of the API, and may change.
#[doc(hidden)]
pub mod cli;

pub use error::Error;
pub use row_game::{alice_wins, winning_pair};
pub use tree_game::{second_player_wins, winning_reply};
pub use two_shuffles::{is_reachable, middle_deck};
