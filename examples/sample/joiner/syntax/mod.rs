//! Reads Rust text into tokens and items, and edits it. Nothing here knows what a name means.

pub mod compact;
pub mod items;
pub mod read;
pub mod source;
pub mod tokens;
