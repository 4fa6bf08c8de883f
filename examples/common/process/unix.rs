//! A program and all that it starts, as a process group.

use super::usage::children;
use rustix::process::{self as system, Pid, Resource, Rlimit, Signal, WaitOptions};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

/// The ids of the child processes that this program has started for a run, or had from its own
/// start, such as the `tee` in `judge > >(tee log)`. Any other child is an orphan that a run left.
static OWN_CHILDREN: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// Whether `adopt_orphans` has been called. Until then, a child that leads no run is left alone.
static ADOPTS: AtomicBool = AtomicBool::new(false);

/// Makes this program, on Linux, the parent of each process that loses its own, even if that has
/// left its group.
pub fn adopt_orphans() {
    *OWN_CHILDREN.lock().unwrap() = children(process::id());
    ADOPTS.store(true, Ordering::Relaxed);
    #[cfg(target_os = "linux")]
    let _ = system::set_child_subreaper(Some(system::getpid()));
}

/// A program and all the processes that it starts. Dropping it ends them.
pub struct Family {
    leader: u32,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let mut own_children = OWN_CHILDREN.lock().unwrap();
        let child = command.process_group(0).spawn()?;
        let leader = child.id();
        own_children.push(leader);
        Ok((child, Self { leader }))
    }

    pub fn orphans(&self) -> Vec<u32> {
        if !ADOPTS.load(Ordering::Relaxed) {
            return Vec::new();
        }
        let own_children = OWN_CHILDREN.lock().unwrap();
        children(process::id()).into_iter().filter(|it| !own_children.contains(it)).collect()
    }

    /// Kills the family, whose leader must still live. Its processes may have ended already, so
    /// errors mean nothing.
    pub fn kill(&self) {
        let _ = system::kill_process_group(pid(self.leader), Signal::KILL);
        let _ = system::kill_process(pid(self.leader), Signal::KILL);
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = system::kill_process_group(pid(self.leader), Signal::KILL);
        OWN_CHILDREN.lock().unwrap().retain(|&child| child != self.leader);
        // The children of an orphan that dies are the next orphans.
        while let Some(&orphan) = self.orphans().first() {
            if system::kill_process(pid(orphan), Signal::KILL).is_err() {
                break;
            }
            let _ = system::waitpid(Some(pid(orphan)), WaitOptions::empty());
        }
    }
}

fn pid(id: u32) -> Pid {
    Pid::from_raw(id as i32).expect("a process id is positive")
}

/// Gives later runs this much stack, or as much as the system allows. Returns what they get.
pub fn set_stack(wanted: u64) -> Option<u64> {
    let Rlimit { maximum, .. } = system::getrlimit(Resource::Stack);
    let size = maximum.map_or(wanted, |most| most.min(wanted));
    system::setrlimit(Resource::Stack, Rlimit { current: Some(size), maximum }).ok()?;
    Some(size)
}
