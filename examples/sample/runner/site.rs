//! All that differs between the two sites, by public notes on them.

use std::process::Command;

#[derive(Clone, Copy)]
pub struct Site {
    pub name: &'static str,
    /// The name that its builds set with `--cfg`.
    pub cfg: &'static str,
    /// The variables with which it builds and runs a solution.
    pub environment: &'static [(&'static str, &'static str)],
    /// The stack of a run, in bytes.
    pub stack: u64,
    /// The end of each line of an input.
    pub line_end: &'static str,
    /// The time that most problems allow, in milliseconds and in words.
    pub usual_time: (u128, &'static str),
    /// The memory that most problems allow, in bytes and in words.
    pub usual_memory: (u64, &'static str),
}

pub const ATCODER: Site = Site {
    name: "AtCoder",
    cfg: "atcoder",
    environment: &[("ATCODER", "1")],
    stack: 1 << 30,
    line_end: "\n",
    usual_time: (2000, "2 s"),
    usual_memory: (1024 << 20, "1,024 MB"),
};

pub const CODEFORCES: Site = Site {
    name: "Codeforces",
    cfg: "ONLINE_JUDGE",
    environment: &[],
    stack: 256 << 20,
    line_end: "\r\n",
    usual_time: (2000, "2 s"),
    usual_memory: (256 << 20, "256 MB"),
};

impl Site {
    /// The site that `--site` has named, or else the one that a problem's name suggests.
    pub fn of(problem: &str, chosen: Option<&str>) -> Self {
        let number = problem.strip_prefix("cf").unwrap_or_default();
        let is_on_codeforces = number.starts_with(|first: char| first.is_ascii_digit());
        if chosen.map_or(is_on_codeforces, |site| site == "codeforces") {
            CODEFORCES
        } else {
            ATCODER
        }
    }

    /// Gives a command this site's environment variables, and none of the other's.
    pub fn set_environment(&self, command: &mut Command) {
        command.env_remove("ATCODER").envs(self.environment.iter().copied());
    }
}
