//! Running one child process within limits, and leaving nothing of it behind.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::process::{Pid, Resource, Rlimit, WaitId, WaitIdOptions, getrlimit, setrlimit, waitid};

use crate::error::Error;

/// The heap and the threads' stacks. Address space is left free, as virtual machines reserve much.
const MEMORY: u64 = 2 << 30;
const STACK: u64 = 64 << 20;
const FILE_SIZE: u64 = 64 << 20;
/// How much of standard error is kept, at each end.
const KEPT: usize = 8 << 10;

pub(super) struct Finished {
    /// `None` if it was out of time.
    pub(super) status: Option<ExitStatus>,
    pub(super) stderr: String,
}

/// Runs `command` in a process group of its own until it ends, or `is_late` says to stop waiting.
/// `cpu` is a backstop for the case that this process is killed outright.
pub(super) fn run(
    mut command: Command,
    cpu: Duration,
    mut is_late: impl FnMut() -> Result<bool, Error>,
) -> Result<Finished, Error> {
    limit(&mut command, cpu.as_secs().saturating_add(1));
    command.stderr(Stdio::piped());
    let mut group = Group(CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn()?);
    let mut pipe = group.0.stderr().take().expect("standard error is piped");
    let kept = Arc::new(Mutex::new(Vec::new()));
    let drain = thread::Builder::new().spawn({
        let kept = Arc::clone(&kept);
        move || {
            let mut block = [0; 1 << 16];
            while let Ok(len @ 1..) = pipe.read(&mut block) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend_from_slice(&block[..len]);
                let excess = kept.len().saturating_sub(2 * KEPT);
                if excess > 0 {
                    kept.drain(KEPT..KEPT + excess);
                }
            }
        }
    })?;

    let began = Instant::now();
    let in_time = loop {
        if group.has_ended()? {
            break true;
        }
        if is_late()? {
            break false;
        }
        thread::sleep((began.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(5)));
    };
    let status = group.kill()?;
    // A process that left the group may hold the pipe open for ever.
    let patience = Instant::now() + Duration::from_millis(200);
    while !drain.is_finished() && Instant::now() < patience {
        thread::sleep(Duration::from_micros(100));
    }
    let stderr = String::from_utf8_lossy(&kept.lock().unwrap_or_else(PoisonError::into_inner)).into_owned();
    Ok(Finished { status: in_time.then_some(status), stderr })
}

#[allow(unsafe_code)]
fn limit(command: &mut Command, cpu_seconds: u64) {
    let wanted = [
        (Resource::Data, MEMORY),
        (Resource::Stack, STACK),
        (Resource::Fsize, FILE_SIZE),
        (Resource::Core, 0),
        (Resource::Cpu, cpu_seconds),
    ];
    let limits = wanted.map(|(resource, wanted)| {
        let maximum = getrlimit(resource).maximum;
        (resource, Rlimit { current: Some(maximum.map_or(wanted, |maximum| maximum.min(wanted))), maximum })
    });
    // SAFETY: between fork and exec the closure only makes `setrlimit` system calls. It neither
    // allocates nor takes a lock. The stack's limit must be set before exec, so there is no safe way.
    unsafe {
        command.pre_exec(move || {
            for (resource, limit) in limits {
                // A system that lacks one of these limits still gets the others.
                setrlimit(resource, limit).ok();
            }
            Ok(())
        });
    }
}

/// A child that leads a process group. Dropping it kills them all.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// Leaves the child unreaped, so that its number cannot pass to another process before `kill`.
    fn has_ended(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let pid = Pid::from_raw(self.0.id().cast_signed()).expect("a child has a positive number");
        Ok(waitid(WaitId::Pid(pid), options)?.is_some())
    }

    fn kill(&mut self) -> io::Result<ExitStatus> {
        // An error means that the child is reaped, and its number may be another's by now.
        if self.has_ended().is_ok() {
            self.0.start_kill().ok();
            // The child itself may have left its group.
            self.0.inner_mut().start_kill().ok();
        }
        self.0.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill().ok();
    }
}
