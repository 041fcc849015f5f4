//! Job objects, exception codes, and the names that tools have on Windows.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus};
use std::{env, io, ptr};

use lowwater_tutor::judge::Cause;
use windows_sys::Win32::Foundation::{
    HANDLE, NTSTATUS, STATUS_ACCESS_VIOLATION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
    STATUS_SUCCESS,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
    JOB_OBJECT_LIMIT_PROCESS_TIME, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::limits::{Ending, Limits, MEMORY};

pub(crate) const PROGRAM: &str = "./program.exe";
/// The stack's size is part of the program here. With `-static` it needs none of the compiler's libraries.
pub(crate) const LINK_FLAGS: &[&str] = &["-static", "-Wl,--stack,67108864"];

/// With this, the `python` that Windows supplies says that none is installed.
const NOT_INSTALLED: i32 = 9009;

/// The first of the tool's names that is on the path, or else the most usual.
pub(crate) fn tool(name: &str) -> &str {
    let names: &[&str] = match name {
        "cc" => &["gcc", "clang"],
        "c++" => &["g++", "clang++"],
        "python3" => &["py", "python"],
        _ => return name,
    };
    let path = env::var_os("PATH").unwrap_or_default();
    let is_on_path = |name: &&str| {
        env::split_paths(&path).any(|folder| folder.join(format!("{name}.exe")).exists())
    };
    names.iter().copied().find(is_on_path).unwrap_or(names[0])
}

#[allow(
    unsafe_code,
    reason = "`ResumeThread` needs the child's thread, which the standard library does not give"
)]
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// A child in a job, which the processes that it starts join too.
pub(crate) struct Group {
    child: Child,
    job: OwnedHandle,
}

#[allow(unsafe_code, reason = "the standard library has no jobs")]
impl Group {
    /// The child is suspended until it has joined the job. A process that it started sooner would stay outside.
    pub(crate) fn spawn(mut command: Command, limits: &Limits) -> io::Result<Self> {
        let job = new_job(limits)?;
        // In a process group of its own the child does not get Ctrl-C, which would look like a crash.
        let group = Self {
            child: command
                .creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED)
                .spawn()?,
            job,
        };
        // SAFETY: both handles are open, since `group` owns them.
        succeeded(unsafe {
            AssignProcessToJobObject(group.job.as_raw_handle(), group.child.as_raw_handle())
        })?;
        // SAFETY: the handle is open, since `group` owns it.
        match unsafe { NtResumeProcess(group.child.as_raw_handle()) } {
            STATUS_SUCCESS => Ok(group),
            status => Err(io::Error::other(format!(
                "it could not be resumed (status {status:#x})"
            ))),
        }
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn take_pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.child.stdout.take(), self.child.stderr.take())
    }

    pub(crate) fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub(crate) fn kill(&mut self) -> io::Result<ExitStatus> {
        // SAFETY: the handle is open, since `self` owns it.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // It may have failed to join.
        self.child.kill().ok();
        self.child.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill().ok();
    }
}

pub(crate) fn ending(status: ExitStatus) -> io::Result<Ending> {
    let (description, cause) = match status.code() {
        Some(0) => return Ok(Ending::Success),
        Some(NOT_INSTALLED) => return Err(io::ErrorKind::NotFound.into()),
        Some(STATUS_ACCESS_VIOLATION) => ("access violation", Some(Cause::BadAccess)),
        Some(STATUS_STACK_OVERFLOW) => ("stack overflow", Some(Cause::StackOverflow)),
        Some(STATUS_INTEGER_DIVIDE_BY_ZERO) => ("arithmetic fault", Some(Cause::DivisionByZero)),
        Some(STATUS_ILLEGAL_INSTRUCTION) => ("illegal instruction", None),
        // Runtimes abort with this code, whatever the reason.
        Some(STATUS_STACK_BUFFER_OVERRUN) => ("aborted", None),
        _ => return Ok(Ending::Failure(status.to_string())),
    };
    Ok(Ending::Fault {
        description: description.to_owned(),
        cause,
    })
}

#[allow(unsafe_code, reason = "the standard library has no jobs")]
fn new_job(limits: &Limits) -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null, and the result is null or a new handle that nothing else owns.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;

    let mut all = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
        ProcessMemoryLimit: MEMORY as usize,
        ..Default::default()
    };
    let basic = &mut all.BasicLimitInformation;
    // Counted in tenths of a microsecond.
    basic.PerProcessUserTimeLimit = (limits.cpu.as_nanos() / 100).try_into().unwrap_or(i64::MAX);
    // The first keeps a crash from waiting on a dialogue box.
    basic.LimitFlags = JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_PROCESS_TIME
        | if limits.memory {
            JOB_OBJECT_LIMIT_PROCESS_MEMORY
        } else {
            0
        };
    let pointer = (&raw const all).cast();
    let size = size_of_val(&all) as u32;
    // SAFETY: the handle is open, and the call only reads `all`, which has the type of this class of information.
    succeeded(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            pointer,
            size,
        )
    })?;
    Ok(job)
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}
