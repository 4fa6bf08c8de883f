//! Runs a program that may never end, or never stop printing.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

pub const MOST_OUTPUT: usize = 64 << 20;
const STDERR_KEPT: usize = 1 << 16;

pub enum End {
    Exited(ExitStatus),
    TooSlow,
    TooMuchOutput,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: Vec<u8>,
    /// Only the end of a long one.
    pub stderr: Vec<u8>,
}

/// The caller sets the command's stdin.
pub fn supervise(command: &mut Command, limit: Duration) -> io::Result<Run> {
    let start = Instant::now();
    let time_left = || limit.saturating_sub(start.elapsed());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let stdout = collect(child.stdout.take().unwrap().take(MOST_OUTPUT as u64), MOST_OUTPUT);
    let stderr = collect(child.stderr.take().unwrap(), STDERR_KEPT);
    let stdout = stdout.recv_timeout(time_left()).ok();
    let end = loop {
        match (&stdout, child.try_wait()?) {
            (Some(bytes), _) if bytes.len() == MOST_OUTPUT => break End::TooMuchOutput,
            (Some(_), Some(status)) => break End::Exited(status),
            _ if time_left().is_zero() => break End::TooSlow,
            _ => thread::sleep(Duration::from_micros(50)),
        }
    };
    let time = start.elapsed();
    stop(&mut child)?;
    let stderr = stderr.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
    Ok(Run { end, time, stdout: stdout.unwrap_or_default(), stderr })
}

/// Sends at least the last `kept` bytes once the stream ends. Nobody joins the thread, since a
/// process that the program left behind may hold the stream open.
fn collect(mut stream: impl Read + Send + 'static, kept: usize) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        while stream.by_ref().take(kept as u64).read_to_end(&mut bytes).is_ok_and(|new| new > 0) {
            bytes.drain(..bytes.len().saturating_sub(kept));
        }
        sender.send(bytes)
    });
    receiver
}

fn stop(child: &mut Child) -> io::Result<()> {
    if child.try_wait()?.is_none() {
        stop_descendants(&child.id().to_string());
        child.kill()?;
    }
    child.wait().map(drop)
}

/// A script's real work often runs in a child of its own. A process group would catch those too,
/// but would keep Ctrl-C from reaching the program. Without `pgrep` this does nothing.
fn stop_descendants(parent: &str) {
    let Ok(listing) = Command::new("pgrep").args(["-P", parent]).output() else { return };
    for id in String::from_utf8_lossy(&listing.stdout).split_whitespace() {
        stop_descendants(id);
        // It may have ended already.
        let _ = Command::new("kill").args(["-KILL", id]).output();
    }
}
