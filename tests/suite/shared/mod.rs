//! What is the same for all binaries.

mod cli;
mod input;
mod labels;
mod pages;
mod properties;
mod readme;
