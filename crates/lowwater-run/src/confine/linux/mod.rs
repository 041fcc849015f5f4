//! Confinement on Linux, which needs no root. Landlock decides which files a process may open, and
//! seccomp which system calls it may make. Both pass to every process that it starts.
//!
//! Only Landlock's first version is used, which Linux has had since 5.13, so every kernel enforces the
//! same rules. What later versions add (truncation, the network and signals) is refused in `calls.rs`.

mod calls;
mod usage;

use std::os::fd::IntoRawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{fs, io, thread};

use calls::Filters;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, RulesetStatus, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};
use rustix::process::{
    Resource, Rlimit, Signal, getrlimit, set_parent_process_death_signal, setrlimit,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
pub(crate) use usage::UsageWatch;

use super::{Grants, Role};

const VERSION: ABI = ABI::V1;
const MAX_OPEN_FILES: u64 = 1024;
/// How many more threads and processes the user may have than the machine has now. The kernel counts
/// by the user, so this cannot be tight. It holds between two looks of the [`UsageWatch`].
const SPARE_THREADS: u64 = 2048;

pub(super) fn why_not_confined() -> Option<&'static str> {
    // Both mechanisms bind only the thread that asks for them.
    let trial = thread::spawn(|| {
        let rules = file_rules(&Grants::default()).map_err(io::Error::other)?;
        enforce(rules)?;
        Filters::new(Role::Compiler).enforce()
    });
    match trial.join() {
        Ok(Ok(())) => None,
        _ => Some(
            "this kernel cannot confine solutions, but Linux 5.13 or later with Landlock turned on can",
        ),
    }
}

/// Has the command confine itself before its program starts. If any step fails, so does the start.
#[allow(unsafe_code, reason = "only the child can confine itself")]
pub(crate) fn apply(command: &mut Command, role: Role, grants: &Grants) -> io::Result<()> {
    let mut rules = Some(file_rules(grants).map_err(io::Error::other)?);
    let mut filters = Filters::new(role);
    let max_threads = threads_on_machine()? + SPARE_THREADS;
    let confine = move || {
        close_inherited_files()?;
        lower_limit(Resource::Nofile, MAX_OPEN_FILES)?;
        lower_limit(Resource::Nproc, max_threads)?;
        drop_capabilities()?;
        set_parent_process_death_signal(Some(Signal::KILL))?;
        let rules = rules.take().ok_or(io::ErrorKind::InvalidInput)?;
        enforce(with_own_proc_folder(rules)?)?;
        filters.enforce()
    };
    // SAFETY: between fork and exec the closure only makes system calls, on rules that were prepared
    // above. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(confine) };
    Ok(())
}

fn file_rules(grants: &Grants) -> Result<RulesetCreated, RulesetError> {
    let everything = AccessFs::from_all(VERSION);
    // By default the crate would drop, in silence, whatever the kernel lacks.
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(everything)?
        .create()?
        .add_rules(path_beneath_rules(
            &grants.readable,
            AccessFs::from_read(VERSION),
        ))?
        .add_rules(path_beneath_rules(&grants.listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(&grants.writable, everything))?
        .add_rules(path_beneath_rules(["/dev/null"], everything))
}

/// The sanitizers and the Java machine read `/proc/self`. Other processes' folders stay closed,
/// because their command lines may hold secrets.
fn with_own_proc_folder(rules: RulesetCreated) -> io::Result<RulesetCreated> {
    let folder = rustix::fs::open(c"/proc/self", OFlags::PATH, Mode::empty())?;
    let rules = rules.add_rule(PathBeneath::new(&folder, AccessFs::from_read(VERSION)));
    // Unless it stays open, the kernel may drop this folder and make another, which has no rule.
    let _kept_open = folder.into_raw_fd();
    rules.map_err(|_| io::Error::last_os_error())
}

fn enforce(rules: RulesetCreated) -> io::Result<()> {
    match rules.restrict_self() {
        Ok(status) if status.ruleset == RulesetStatus::FullyEnforced => Ok(()),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}

/// A file that the user's shell left open would be a way past the rules.
#[allow(unsafe_code, reason = "rustix has no `close_range`")]
fn close_inherited_files() -> io::Result<()> {
    // SAFETY: with this flag nothing is closed before exec, so every owned descriptor stays valid.
    let result = unsafe {
        libc::syscall(
            libc::SYS_close_range,
            3_u32,
            u32::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        )
    };
    if result == 0 {
        Ok(())
    } else {
        Err(io::Error::last_os_error())
    }
}

fn lower_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let limit = Some(
        getrlimit(resource)
            .maximum
            .map_or(wanted, |maximum| maximum.min(wanted)),
    );
    Ok(setrlimit(
        resource,
        Rlimit {
            current: limit,
            maximum: limit,
        },
    )?)
}

/// Root could raise its own limits. It keeps only the right to read a toolchain in another user's home.
fn drop_capabilities() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    let kept = CapabilitySet::DAC_OVERRIDE | CapabilitySet::DAC_READ_SEARCH;
    sets.effective &= kept;
    sets.permitted &= kept;
    sets.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, sets)?)
}

/// The `480` of `0.10 0.20 0.30 2/480 12345`.
fn threads_on_machine() -> io::Result<u64> {
    let text = fs::read_to_string("/proc/loadavg")?;
    let count = text
        .split(['/', ' '])
        .nth(4)
        .and_then(|count| count.parse().ok());
    count.ok_or_else(|| io::Error::other("/proc/loadavg has no count of threads"))
}
