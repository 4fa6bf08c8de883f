//! TopCoder ShufflingCardsDiv2.

mod explain;
mod input;
mod oracle;
mod submission;
