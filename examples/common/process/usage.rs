//! What running processes use, from Linux's `/proc`. Elsewhere this finds nothing.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

/// The unit of `/proc`'s CPU times.
const TICK: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Usage {
    /// The CPU time of all the processes.
    pub time: Duration,
    /// The resident bytes of all the processes. Pages that they share count once for each.
    pub total_memory: u64,
    /// The peak of the largest process so far.
    pub most_memory: u64,
    /// Whether any thread runs, or waits for a CPU or a disk.
    pub is_awake: bool,
}

/// The usage of these processes and all their descendants.
pub fn of(ancestors: impl Iterator<Item = u32>) -> Usage {
    let mut usage = Usage::default();
    let mut waiting = Vec::from_iter(ancestors);
    while let Some(process) = waiting.pop() {
        let status = Status::of(process);
        usage.time += cpu_time(process).unwrap_or_default();
        usage.total_memory += status.bytes("VmRSS:");
        usage.most_memory = usage.most_memory.max(status.bytes("VmHWM:"));
        usage.is_awake |= threads(process).any(is_awake);
        waiting.extend(children(process));
    }
    usage
}

pub fn children(process: u32) -> Vec<u32> {
    let lists = threads(process).flat_map(|thread| fs::read_to_string(thread.join("children")));
    lists.collect::<String>().split_whitespace().flat_map(str::parse).collect()
}

fn threads(process: u32) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path())
}

/// The fields of a `stat` file from the third on, since the second is a name that may hold spaces.
fn stat(folder: PathBuf) -> Option<String> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&bytes).rsplit_once(") ")?.1.to_owned())
}

fn is_awake(thread: PathBuf) -> bool {
    stat(thread).is_some_and(|fields| fields.starts_with(['R', 'D']))
}

/// A process's CPU time. Fields 14 to 17 are its user and system time, and those of the children
/// that it has waited for.
fn cpu_time(process: u32) -> Option<Duration> {
    let fields = stat(format!("/proc/{process}").into())?;
    Some(TICK * fields.split(' ').skip(14 - 3).take(4).flat_map(str::parse::<u32>).sum())
}

/// The most resident bytes that this program itself has had.
pub fn own_peak() -> u64 {
    Status::of(std::process::id()).bytes("VmHWM:")
}

/// Lowers this program's recorded peak of memory to what it has now.
pub fn forget_own_peak() {
    if cfg!(target_os = "linux") {
        let _ = fs::write("/proc/self/clear_refs", "5");
    }
}

/// A process's `status` file. It is empty if there is none.
pub struct Status(String);

impl Status {
    pub fn of(process: u32) -> Self {
        let bytes = fs::read(format!("/proc/{process}/status")).unwrap_or_default();
        Self(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn word_after(&self, label: &str) -> Option<&str> {
        self.0.split_once(label)?.1.split_whitespace().next()
    }

    fn bytes(&self, label: &str) -> u64 {
        let kibibytes = self.word_after(label).and_then(|it| it.parse::<u64>().ok());
        kibibytes.unwrap_or(0) << 10
    }
}
