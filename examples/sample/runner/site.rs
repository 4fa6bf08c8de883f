//! All that differs between the two sites, by public notes on them.
//!
//! AtCoder lists its crates at <https://img.atcoder.jp/file/language-update/2025-10/language-list.html>.

use std::process::Command;

/// A limit of a site.
#[derive(Clone, Copy)]
pub struct Limit<T> {
    pub value: T,
    /// The limit as the site words it.
    pub words: &'static str,
}

#[derive(Clone, Copy)]
pub struct Site {
    pub name: &'static str,
    /// The name that the site's builds set with `--cfg`.
    pub cfg: &'static str,
    /// The variables with which the site builds and runs a solution.
    pub environment: &'static [(&'static str, &'static str)],
    /// The stack of a run, in bytes.
    pub stack: u64,
    /// The end of each line of an input.
    pub line_end: &'static str,
    /// Whether the site's usual checker takes `yes` and `no` in any letter case.
    pub takes_any_yes_or_no: bool,
    /// The time that most problems allow, in milliseconds.
    pub usual_time: Limit<u128>,
    /// The memory that most problems allow, in bytes.
    pub usual_memory: Limit<u64>,
    /// The largest file that the site takes, in bytes. Of two readings of "64 KB", it is the less.
    pub file_limit: Limit<usize>,
    /// The site's release of Rust, as the number after `1.`.
    pub rust: u32,
    /// The edition of Rust to choose on the site.
    pub edition: &'static str,
    pub is_unix: bool,
    /// The site's crates, each as `name@version`.
    pub crates: &'static str,
    /// The features that the site turns on beside a crate's default ones, by the crate's name.
    pub features: &'static [(&'static str, &'static [&'static str])],
}

pub const ATCODER: Site = Site {
    name: "AtCoder",
    cfg: "atcoder",
    environment: &[("ATCODER", "1")],
    stack: 1 << 30,
    line_end: "\n",
    takes_any_yes_or_no: false,
    usual_time: Limit { value: 2000, words: "2 s" },
    usual_memory: Limit { value: 1024 << 20, words: "1,024 MB" },
    file_limit: Limit { value: 512 << 10, words: "512 KiB" },
    rust: 89,
    edition: "2024",
    is_unix: true,
    crates: "
        ac-library-rs@0.2.0 alga@0.9.3 amplify@4.9.0 amplify_derive@4.0.1 amplify_num@0.5.3
        argio@0.2.0 ascii@1.1.0 az@1.2.1 bitset-fixed@0.1.0 bitvec@1.0.1 bstr@1.12.0
        btreemultimap@0.1.1 counter@0.7.0 easy-ext@1.0.2 either@1.15.0 fixedbitset@0.5.7
        getrandom@0.3.3 glidesort@0.1.2 hashbag@0.1.12 im-rc@15.1.0 indexing@0.4.1 indexmap@2.11.0
        itertools@0.14.0 itertools-num@0.1.3 lazy_static@1.5.0 libm@0.2.15 maplit@1.0.2
        memoise@0.3.2 multimap@0.10.1 multiversion@0.8.0 nalgebra@0.34.0 ndarray@0.16.1 num@0.4.3
        num-bigint@0.4.6 num-complex@0.4.6 num-derive@0.4.2 num-integer@0.1.46 num-iter@0.1.45
        num-rational@0.4.2 num-traits@0.2.19 omniswap@0.1.0 once_cell@1.21.3 ordered-float@5.0.0
        pathfinding@4.14.0 permutohedron@0.2.4 petgraph@0.8.2 primal@0.3.3 proconio@0.5.0
        rand@0.9.2 rand_chacha@0.9.0 rand_core@0.9.3 rand_distr@0.5.1 rand_hc@0.4.0 rand_pcg@0.9.0
        rand_xorshift@0.4.0 rand_xoshiro@0.7.0 recur-fn@2.2.0 regex@1.11.2 rpds@1.1.1
        rustc-hash@2.1.1 smallvec@1.15.1 static_assertions@1.1.0 statrs@0.18.0 superslice@1.0.0
        tap@1.0.1 text_io@0.1.13 thiserror@2.0.16 varisat@0.2.2",
    features: &[
        ("amplify", &["c_raw", "rand", "stringly_conversions"]),
        ("amplify_num", &["std"]),
        ("indexing", &["experimental_pointer_ranges"]),
        ("proconio", &["derive"]),
        ("smallvec", &["const_generics", "const_new", "write", "union", "serde", "arbitrary"]),
    ],
};

pub const CODEFORCES: Site = Site {
    name: "Codeforces",
    cfg: "ONLINE_JUDGE",
    environment: &[],
    stack: 256 << 20,
    line_end: "\r\n",
    takes_any_yes_or_no: true,
    usual_time: Limit { value: 2000, words: "2 s" },
    usual_memory: Limit { value: 256 << 20, words: "256 MB" },
    file_limit: Limit { value: 65_535, words: "64 KB" },
    rust: 89,
    edition: "2024",
    is_unix: false,
    crates: "",
    features: &[],
};

impl Site {
    /// The site that `--site` has named, or else the one that a problem's name suggests:
    /// Codeforces for `cf1703a`, `CF1703A` or `cf_1703a`, and else AtCoder.
    pub fn of(problem: &str, chosen: Option<&str>) -> Self {
        let name = problem.to_lowercase();
        let number = name.strip_prefix("cf").unwrap_or_default().trim_start_matches(['_', '-']);
        let is_on_codeforces = number.starts_with(|first: char| first.is_ascii_digit());
        if chosen.map_or(is_on_codeforces, |site| site == "codeforces") {
            CODEFORCES
        } else {
            ATCODER
        }
    }

    /// The site's version of a crate, if it has one.
    pub fn version_of(&self, package: &str) -> Option<&'static str> {
        self.crates.split_whitespace().find_map(|it| it.strip_prefix(package)?.strip_prefix('@'))
    }

    /// The features of a crate that the site turns on beside the default ones.
    pub fn features_of(&self, package: &str) -> &'static [&'static str] {
        self.features
            .iter()
            .find(|(name, _)| *name == package)
            .map_or(&[], |(_, features)| features)
    }

    /// Gives a command this site's environment variables, and none of the other's.
    pub fn set_environment(&self, command: &mut Command) {
        command.env_remove("ATCODER").envs(self.environment.iter().copied());
    }
}
