//! Holds the single file to the site's release of Rust, as far as a newer one can tell.

use crate::build::alone::Package;
use crate::common::screen::Screen;
use crate::runner::Site;
use std::env;
use std::process::Command;

/// Refuses a file that uses a newer `std` than the site's. Returns the report's lines on the
/// language to choose, and on what stays unchecked.
pub fn check(site: Site, package: &Package) -> Result<Vec<String>, String> {
    let (name, release) = (site.name, format!("1.{}", site.rust));
    let choice =
        format!("The language to choose is Rust {}. {name} has Rust {release}.", site.edition);
    if own_release().is_some_and(|own| own <= site.rust) {
        return Ok(vec![choice]);
    }
    let unchecked = match package.too_new_items() {
        None => "Without Clippy, nothing is checked.",
        Some(items) if items.is_empty() => "Clippy misses new syntax, macros and impls.",
        Some(items) => {
            Screen::Stderr.write(&items);
            return Err(format!(
                "the single file uses items of `std` that {name}'s Rust {release} lacks"
            ));
        }
    };
    let command = format!("rustup override set {release}");
    Ok(vec![
        choice,
        format!("A newer Rust can pass what {release} refuses; `{command}` settles it."),
        unchecked.into(),
    ])
}

/// The release of the user's Rust, as the number after `1.`.
fn own_release() -> Option<u32> {
    let about = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into())).arg("-V").output();
    String::from_utf8(about.ok()?.stdout).ok()?.split('.').nth(1)?.parse().ok()
}
