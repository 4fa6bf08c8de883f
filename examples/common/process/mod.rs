//! Runs a program that may never end, and leaves nothing of it behind.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
mod signals;
mod stream;
mod usage;

pub use family::set_stack;
pub use signals::{check as check_signals, die_if_interrupted, is_interrupted};
pub use stream::Output;

use family::Family;
use std::io;
use std::mem::replace;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};
use stream::{KEPT, Stream};
use wait4::{ResUse, Wait4};

pub const MOST_OUTPUT: usize = 64 << 20;

/// How often a run is looked at. Memory grows by tens of MB in this time, at most.
const LOOK_INTERVAL: Duration = Duration::from_millis(10);

/// The most time that counts between two looks. If more has passed, this program was paused, as by
/// Ctrl-Z.
const LONGEST_INTERVAL: Duration = Duration::from_millis(100);

/// How long a helper, such as `tee`, may go on writing after the program has ended.
const GRACE: Duration = Duration::from_millis(100);

/// Whether a run's CPU time and memory can be seen before it ends.
pub const CAN_WATCH: bool = cfg!(target_os = "linux");

/// The bounds at which a run is stopped.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// The bound for a run's CPU time, and apart from that for the time that it sleeps.
    pub time: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    Asleep,
    OutOfMemory,
    EndlessOutput,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub bounds: Bounds,
    /// The run's CPU time.
    pub time: Duration,
    pub wall_time: Duration,
    /// The run's peak memory, in bytes.
    pub memory: u64,
    pub stdout: Output,
    pub stderr: Output,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }

    /// Whether the program ended by itself, well or badly.
    pub fn has_exited(&self) -> bool {
        matches!(self.end, End::Exited(_))
    }

    pub fn has_crashed(&self) -> bool {
        self.has_exited() && !self.succeeded()
    }

    pub fn took_too_long(&self) -> bool {
        matches!(self.end, End::OutOfTime | End::Asleep)
    }
}

/// Prepares this program for runs, and must come before the first. From then on, Ctrl-C ends a run
/// with an error.
pub fn prepare() -> io::Result<()> {
    family::adopt_orphans();
    signals::catch()
}

/// Runs a command within bounds. The caller sets its stdin. If `needs_all_stdout`, too much of that
/// ends the run.
pub fn run(command: &mut Command, bounds: Bounds, needs_all_stdout: bool) -> io::Result<Run> {
    run_started_by(Family::start, command, bounds, needs_all_stdout)
}

/// As [`run`] with all of stdout, and with a stack of this many bytes whatever other threads run.
pub fn run_with_stack(command: &mut Command, bounds: Bounds, stack: u64) -> io::Result<Run> {
    /// The lock on this program's limit for the stack, which a child inherits as it starts.
    static LIMIT: Mutex<()> = Mutex::new(());
    let start = |command: &mut Command| {
        let _is_ours = LIMIT.lock();
        set_stack(stack);
        Family::start(command)
    };
    run_started_by(start, command, bounds, true)
}

fn run_started_by(
    start_family: impl FnOnce(&mut Command) -> io::Result<(Child, Family)>,
    command: &mut Command,
    bounds: Bounds,
    needs_all_stdout: bool,
) -> io::Result<Run> {
    let _is_running = signals::RUNS.read();
    signals::check()?;
    usage::forget_own_peak();
    let start = Instant::now();
    let (mut child, family) = start_family(command.stdout(Stdio::piped()).stderr(Stdio::piped()))?;
    let inherited_peak = usage::own_peak();
    let kept = if needs_all_stdout { MOST_OUTPUT } else { KEPT };
    let stdout = Stream::collect(child.stdout.take().expect("it is piped"), kept);
    let stderr = Stream::collect(child.stderr.take().expect("it is piped"), KEPT);
    let mut watch = Watch::new(child.id(), bounds);
    let (sender, exit) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait4()));

    let (stopped_for, ResUse { status, rusage }) = watch.until_exit(&exit, &family, &stdout)?;
    let wall_time = start.elapsed();
    stdout.wait_for_end(GRACE);
    drop(family);
    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    let is_endless = needs_all_stdout && stdout.text.len() >= MOST_OUTPUT;
    // On Linux the system's figure starts near this program's own. Up to there, only looks tell.
    let is_the_runs_own = rusage.maxrss > inherited_peak * 9 / 8;
    let final_peak = if is_the_runs_own { rusage.maxrss } else { 0 };
    Ok(Run {
        end: if is_endless {
            End::EndlessOutput
        } else {
            stopped_for.unwrap_or(End::Exited(status))
        },
        bounds,
        // The system's own figures leave out a child that nobody waited for.
        time: watch.time.max(rusage.utime + rusage.stime),
        wall_time,
        memory: watch.memory.max(final_peak),
        stdout,
        stderr,
    })
}

/// What has been seen of a run so far.
struct Watch {
    leader: u32,
    bounds: Bounds,
    last_look: Instant,
    time: Duration,
    asleep: Duration,
    memory: u64,
}

impl Watch {
    fn new(leader: u32, bounds: Bounds) -> Self {
        let (time, asleep) = (Duration::ZERO, Duration::ZERO);
        Self { leader, bounds, last_look: Instant::now(), time, asleep, memory: 0 }
    }

    /// Watches the program until it exits. Returns the reason if it had to be stopped, and what it
    /// has used.
    fn until_exit(
        &mut self,
        exit: &Receiver<io::Result<ResUse>>,
        family: &Family,
        stdout: &Stream,
    ) -> io::Result<(Option<End>, ResUse)> {
        let mut stopped_for = self.look(family);
        loop {
            if let Ok(outcome) = exit.recv_timeout(LOOK_INTERVAL) {
                return signals::check().and(outcome).map(|outcome| (stopped_for, outcome));
            }
            stopped_for = stopped_for.or_else(|| self.look(family));
            if stopped_for.is_some() || stdout.has(MOST_OUTPUT) || signals::check().is_err() {
                family.kill();
            }
        }
    }

    /// Looks at the run once, and returns the bound that it has exceeded, if any.
    fn look(&mut self, family: &Family) -> Option<End> {
        let interval = replace(&mut self.last_look, Instant::now()).elapsed().min(LONGEST_INTERVAL);
        if !CAN_WATCH {
            self.asleep += interval;
            return (self.asleep > self.bounds.time).then_some(End::OutOfTime);
        }
        let usage = usage::of([self.leader].into_iter().chain(family.orphans()));
        self.time = self.time.max(usage.time);
        self.memory = self.memory.max(usage.most_memory);
        // Waiting for a busy CPU is not sleep.
        if !usage.is_awake {
            self.asleep += interval;
        }
        if usage.total_memory > self.bounds.memory {
            Some(End::OutOfMemory)
        } else if self.time > self.bounds.time {
            Some(End::OutOfTime)
        } else {
            (self.asleep > self.bounds.time).then_some(End::Asleep)
        }
    }
}
