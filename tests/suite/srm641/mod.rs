//! TopCoder ShufflingCardsDiv2.

mod explain;
mod input;
mod judge;
mod oracle;
mod submission;
