//! Processes and the screen. Nothing here knows a problem or a language.

mod own_program;
pub mod process;
pub mod screen;
mod stop;

pub use own_program::{judge_command, target_folder};
pub use stop::Stop;
