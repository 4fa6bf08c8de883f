//! Processes and the screen. Nothing here knows a problem or a language.

pub mod process;
pub mod screen;
mod stop;

pub use stop::Stop;
