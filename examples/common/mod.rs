//! What the commands in `examples` and the tests share. With no `main.rs`, it is no target itself.
//! Each program uses its own part, so each makes it public.

pub mod process;
pub mod screen;
