//! Works out what each name in the joined crates means.

pub mod built_in;
pub mod expansion;
mod imports;
pub mod parts;
pub mod resolve;
pub mod scopes;
pub mod table;
