//! For each problem, its site's limits and the cases to run.

mod cf1704f;
mod groups;
mod lc1145;
mod srm641;

pub use cf1704f::CF1704F;
pub use lc1145::LC1145;
pub use srm641::SRM641;

use crate::spec::Problem;

pub static PROBLEMS: [&Problem; 3] = [&CF1704F, &LC1145, &SRM641];
