//! Running one child process within limits, and leaving nothing of it behind.
//!
//! Everything that is particular to Unix is in this file.

use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::process::{Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, setrlimit, waitid};

use crate::error::Error;
use crate::judge::cause::Cause;
use crate::judge::runner::Observation;

/// The heap and the threads' stacks. Address space is left free, as virtual machines reserve much.
pub(super) const MEMORY: u64 = 2 << 30;
const STACK: u64 = 64 << 20;
const FILE_SIZE: u64 = 64 << 20;
/// How much of each output is kept, at each end.
const KEPT: usize = Observation::MAX_OUTPUT;

pub(super) struct Limits {
    /// A backstop for the case that this process is killed outright.
    pub(super) cpu: Duration,
    /// False under the sanitizers, which map terabytes and so must keep to [`MEMORY`] themselves.
    pub(super) memory: bool,
}

/// How a process ended.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Success,
    /// It chose to fail, with this status.
    Failure(String),
    /// The system ended it.
    Fault {
        description: String,
        cause: Option<Cause>,
    },
    OutOfTime,
}

pub(super) struct Finished {
    pub(super) ending: Ending,
    /// Empty unless the command had it piped.
    pub(super) stdout: String,
    pub(super) stderr: String,
}

/// Runs `command` in a process group of its own until it ends, or `is_late` says to stop waiting.
pub(super) fn run(
    mut command: Command,
    limits: &Limits,
    mut is_late: impl FnMut() -> Result<bool, Error>,
) -> Result<Finished, Error> {
    limit(&mut command, limits);
    command.stderr(Stdio::piped());
    let mut group = Group(CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn()?);
    let stdout = group.0.stdout().take().map(Drain::start).transpose()?;
    let stderr = group.0.stderr().take().map(Drain::start).transpose()?;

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
    Ok(Finished {
        ending: if in_time { ending(status) } else { Ending::OutOfTime },
        stdout: stdout.map(Drain::text).unwrap_or_default(),
        stderr: stderr.map(Drain::text).unwrap_or_default(),
    })
}

fn ending(status: ExitStatus) -> Ending {
    let (description, cause) = match status.signal().map(Signal::from_named_raw) {
        None if status.success() => return Ending::Success,
        None => return Ending::Failure(status.to_string()),
        Some(Some(Signal::SEGV | Signal::BUS)) => ("segmentation fault".to_owned(), Some(Cause::BadAccess)),
        Some(Some(Signal::ABORT)) => ("aborted".to_owned(), None),
        Some(Some(Signal::FPE)) => ("arithmetic fault".to_owned(), Some(Cause::DivisionByZero)),
        Some(Some(Signal::XFSZ)) => (format!("it wrote more than the limit of {} MiB", FILE_SIZE >> 20), None),
        Some(_) => (status.to_string(), None),
    };
    Ending::Fault { description, cause }
}

/// A thread that empties a pipe, and keeps both ends of what came through it.
struct Drain {
    thread: JoinHandle<()>,
    kept: Arc<Mutex<Vec<u8>>>,
}

impl Drain {
    fn start(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let thread = thread::Builder::new().spawn(move || {
            let mut block = [0; 1 << 16];
            while let Ok(len @ 1..) = pipe.read(&mut block) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend_from_slice(&block[..len]);
                if kept.len() > 3 * KEPT {
                    let tail = kept.len() - KEPT;
                    kept.drain(KEPT..tail);
                }
            }
        })?;
        Ok(Self { thread, kept })
    }

    /// What was kept, with `\n` ending each line.
    fn text(self) -> String {
        // A process that left the group may hold the pipe open for ever.
        let patience = Instant::now() + Duration::from_secs(1);
        while !self.thread.is_finished() && Instant::now() < patience {
            thread::sleep(Duration::from_micros(100));
        }
        String::from_utf8_lossy(&self.kept.lock().unwrap_or_else(PoisonError::into_inner)).replace("\r\n", "\n")
    }
}

#[allow(unsafe_code)]
fn limit(command: &mut Command, limits: &Limits) {
    let wanted = [
        (Resource::Data, if limits.memory { MEMORY } else { u64::MAX }),
        (Resource::Stack, STACK),
        (Resource::Fsize, FILE_SIZE),
        (Resource::Core, 0),
        (Resource::Cpu, limits.cpu.as_secs().saturating_add(1)),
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
