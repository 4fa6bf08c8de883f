//! Ctrl-C and its like only leave a mark, so that this program can clean up before it dies of them.

use super::usage::Status;
use signal_hook::consts::TERM_SIGNALS;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, RwLock};

/// The signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// The lock that each run holds to read, since its processes would outlive a program that died
/// under it.
pub static RUNS: RwLock<()> = RwLock::new(());

pub fn catch() -> io::Result<()> {
    #[cfg(unix)]
    let closed_terminal = Some(&signal_hook::consts::SIGHUP);
    #[cfg(windows)]
    let closed_terminal = None;
    let status = Status::of(std::process::id());
    for &signal in
        TERM_SIGNALS.iter().chain(closed_terminal).filter(|&&it| !is_ignored(it, &status))
    {
        signal_hook::flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    Ok(())
}

/// Whether a signal is ignored, as the hang-up is under `nohup`. Only Linux tells that without
/// unsafe code.
fn is_ignored(signal: i32, status: &Status) -> bool {
    let mask = status.word_after("SigIgn:").and_then(|mask| u64::from_str_radix(mask, 16).ok());
    mask.is_some_and(|mask| (mask >> (signal - 1)) & 1 == 1)
}

pub fn is_interrupted() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

pub fn check() -> io::Result<()> {
    if is_interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// Dies of the signal that has come, if any. Unlike an exit, that also stops a shell's loop around
/// this program.
pub fn die_if_interrupted() {
    if let signal @ 1.. = CAUGHT.load(Ordering::Relaxed) {
        let _all_have_ended = RUNS.write();
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
}
