//! Process groups, resource limits and signals. macOS does not enforce the limit on memory.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};

use lowwater_tutor::judge::Cause;
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, setrlimit, waitid,
};

use super::limits::{Ending, FILE_SIZE, Limits, MEMORY};

pub(crate) const PROGRAM: &str = "./program";
pub(crate) const LINK_FLAGS: &[&str] = &["-lm"];
const STACK: u64 = 64 << 20;

pub(crate) fn tool(name: &str) -> &str {
    name
}

/// A child that leads a process group.
pub(crate) struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub(crate) fn spawn(mut command: Command, limits: &Limits) -> io::Result<Self> {
        limit(&mut command, limits);
        // Under the sanitizers, the allocator of macOS would write a warning among the solution's prints.
        command.env("MallocNanoZone", "0");
        CommandWrap::from(command)
            .wrap(ProcessGroup::leader())
            .spawn()
            .map(Self)
    }

    pub(crate) fn id(&self) -> u32 {
        self.0.id()
    }

    pub(crate) fn take_pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.0.stdout().take(), self.0.stderr().take())
    }

    /// Leaves the child unreaped, so that its number cannot pass to another process before `kill`.
    pub(crate) fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let pid = Pid::from_raw(self.0.id().cast_signed()).expect("a child has a positive number");
        Ok(waitid(WaitId::Pid(pid), options)?.is_some())
    }

    pub(crate) fn kill(&mut self) -> io::Result<ExitStatus> {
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

pub(crate) fn ending(status: ExitStatus) -> io::Result<Ending> {
    let (description, cause) = match status.signal().map(Signal::from_named_raw) {
        None if status.success() => return Ok(Ending::Success),
        None => return Ok(Ending::Failure(status.to_string())),
        // macOS raises the second for some bad accesses, such as one just past the stack.
        Some(Some(Signal::SEGV | Signal::BUS)) => {
            ("segmentation fault".to_owned(), Some(Cause::BadAccess))
        }
        Some(Some(Signal::ABORT)) => ("aborted".to_owned(), None),
        Some(Some(Signal::FPE)) => ("arithmetic fault".to_owned(), Some(Cause::DivisionByZero)),
        Some(Some(Signal::XFSZ)) => return Ok(Ending::too_much_output()),
        Some(_) => (status.to_string(), None),
    };
    Ok(Ending::Fault { description, cause })
}

#[allow(unsafe_code)]
fn limit(command: &mut Command, limits: &Limits) {
    let wanted = [
        (
            Resource::Data,
            if limits.memory { MEMORY } else { u64::MAX },
        ),
        (Resource::Stack, STACK),
        (Resource::Fsize, FILE_SIZE),
        (Resource::Core, 0),
        (Resource::Cpu, limits.cpu.as_secs().saturating_add(1)),
    ];
    let limits = wanted.map(|(resource, wanted)| {
        let maximum = getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        // Contest programs often raise their own stack's limit. Its memory is watched all the same.
        let is_hard = limits.are_hard && resource != Resource::Stack;
        (
            resource,
            Rlimit {
                current,
                maximum: if is_hard { current } else { maximum },
            },
        )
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
