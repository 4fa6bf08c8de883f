//! Reads Rust text into tokens and items, and edits it. Nothing here knows what a name means.

pub mod cfg;
pub mod compact;
pub mod definitions;
pub mod items;
pub mod mentions;
pub mod read;
pub mod source;
pub mod tokens;
