//! The published crates that go into the file for a site that lacks them. Their code comes from
//! Cargo's copy on the user's machine.

use crate::common::cargo::Library;
use crate::joiner::crates::{Crate, Extent};
use crate::joiner::modules::{Settings, crate_text};
use crate::joiner::syntax::source::Source;
use std::path::PathBuf;

/// What must be known of a published crate to join it.
pub struct Recipe {
    pub package: &'static str,
    /// The name by which code knows the crate.
    pub name: &'static str,
    /// The features that are on.
    features: &'static [&'static str],
    /// The crate's procedural macros, which no file can hold.
    procedural_macros: &'static [&'static str],
    /// Each text that could be an error in the file, with what to write in its place.
    mends: &'static [(&'static str, &'static str)],
    licence: Licence,
}

enum Licence {
    Mit { copyright: &'static str },
    Cc0,
}

pub const PROCONIO: &str = "proconio";

/// The crates that can be joined. Each may use those after it.
pub static RECIPES: [Recipe; 4] = [
    Recipe {
        package: "itertools",
        name: "itertools",
        features: &["use_alloc", "use_std"],
        procedural_macros: &[],
        mends: &[
            // Edition 2024 refuses this pattern.
            (
                "PermutationState::Buffered { ref k, min_n }",
                "&mut PermutationState::Buffered { ref k, ref mut min_n }",
            ),
            // At the file's root, that name would clash with a binary's `use std::alloc`.
            ("extern crate alloc;", ""),
            ("alloc::", "std::"),
        ],
        licence: Licence::Mit { copyright: "Copyright (c) 2015" },
    },
    Recipe {
        package: "either",
        name: "either",
        features: &["std", "use_std"],
        procedural_macros: &[],
        mends: &[],
        licence: Licence::Mit { copyright: "Copyright (c) 2015" },
    },
    Recipe {
        package: "ac-library-rs",
        name: "ac_library",
        features: &[],
        procedural_macros: &[],
        mends: &[],
        licence: Licence::Cc0,
    },
    Recipe {
        package: PROCONIO,
        name: PROCONIO,
        features: &[],
        procedural_macros: &["derive_readable", "fastout"],
        mends: &[],
        licence: Licence::Mit { copyright: "Copyright 2019 statiolake <statiolake@gmail.com>" },
    },
];

/// The notice that the MIT licence asks for in each copy of the code.
pub const MIT_NOTICE: &str = r#"
// For the crates above that are under the MIT licence:
// Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
// associated documentation files (the "Software"), to deal in the Software without restriction,
// including without limitation the rights to use, copy, modify, merge, publish, distribute,
// sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is
// furnished to do so, subject to the following conditions:
// The above copyright notice and this permission notice shall be included in all copies or
// substantial portions of the Software.
// THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
// NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
// NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
// DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
// OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
"#;

/// Cargo's copy of a crate that can be joined.
pub struct Published {
    pub recipe: &'static Recipe,
    version: String,
    /// The crate's `lib.rs`.
    root: PathBuf,
}

impl Published {
    pub fn new(recipe: &'static Recipe, library: &Library) -> Self {
        Self { recipe, version: library.version.clone(), root: library.root.clone() }
    }

    pub fn read(&self) -> Result<Crate, String> {
        let Recipe { name, features, procedural_macros, mends, .. } = *self.recipe;
        let text = crate_text(&self.root, Settings { features, left_out: None })?;
        let text = mends.iter().fold(text, |text, (wrong, right)| text.replace(wrong, right));
        let source = Source::read(text)?;
        Ok(Crate { name: name.into(), source, extent: Extent::Needed, lacks: procedural_macros })
    }

    /// A comment with the crate's name, version, copyright and licence.
    pub fn credit(&self) -> String {
        let terms = match self.recipe.licence {
            Licence::Mit { copyright } => format!("// {copyright}\n// Licence: MIT"),
            Licence::Cc0 => "// Licence: CC0-1.0".into(),
        };
        format!("// {} {}\n{terms}\n", self.recipe.package, self.version)
    }

    pub fn needs_the_mit_notice(&self) -> bool {
        matches!(self.recipe.licence, Licence::Mit { .. })
    }
}
