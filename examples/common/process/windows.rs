//! A program and all that it starts, as a job object.

use std::cell::Cell;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};
use win32job::{ExtendedLimitInfo, Job};

/// Does nothing, since a job keeps its orphans.
pub fn adopt_orphans() {}

/// A program and all the processes that it starts. Dropping it ends them.
pub struct Family {
    job: Cell<Option<Job>>,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            // That is no fault if it has ended already.
            if child.try_wait()?.is_none() {
                child.kill()?;
                return Err(error.into());
            }
        }
        Ok((child, Self { job: Cell::new(Some(job)) }))
    }

    pub fn orphans(&self) -> Vec<u32> {
        Vec::new()
    }

    pub fn kill(&self) {
        drop(self.job.take());
    }
}

/// Does nothing, since on Windows the linker sets a program's stack.
pub fn set_stack(_wanted: u64) -> Option<u64> {
    None
}
