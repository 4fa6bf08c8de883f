//! The joiner alone, on texts. Nothing is built, so these take no time.

mod keeping;
mod reading;
