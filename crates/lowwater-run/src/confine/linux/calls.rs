//! The system calls that a confined process may make.
//!
//! A call that is not listed fails as if the kernel lacked it, so a new kernel opens no new way out.
//! Among those are `setsid` and `setpgid`, by which a process would escape the killing of its group,
//! and the calls that change a file without opening it, which Landlock does not see.

// The lists would be unreadable with `libc::` before each name.
#![allow(clippy::wildcard_imports)]

use std::collections::BTreeMap;
use std::io;
use std::sync::LazyLock;

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::confine::Role;

/// Stands for the process's own number, which is not known until it has been forked.
const OWN_PID: u32 = 0x7fff_abcd;
const F_SETOWN_EX: u64 = 15;

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync, SYS_membarrier,
    // Files that are open already.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev, SYS_lseek,
    SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_fstat, SYS_fstatfs, SYS_fsync, SYS_fdatasync, SYS_ftruncate,
    SYS_flock, SYS_getdents64, SYS_copy_file_range, SYS_fchdir,
    // Paths. Landlock decides on those that change anything.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd, SYS_chdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_umask, SYS_execve,
    // Pipes, pairs of sockets, and waiting on them.
    SYS_pipe2, SYS_eventfd2, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_ppoll, SYS_pselect6,
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_getsockname, SYS_getsockopt, SYS_shutdown,
    // Threads.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_exit, SYS_exit_group,
    SYS_wait4, SYS_waitid, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    // Its own signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_rt_sigpending, SYS_sigaltstack, SYS_restart_syscall,
    // Time.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday, SYS_times,
    SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
    // Facts about itself and the machine.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getgroups,
    SYS_getresuid, SYS_getresgid, SYS_getpgid, SYS_getpriority, SYS_getrusage, SYS_getcpu, SYS_getrandom, SYS_capget,
    SYS_uname, SYS_sysinfo,
    // The sanitizers may restart without random addresses. A further filter can only refuse more.
    SYS_personality, SYS_seccomp,
];

/// The older forms of those calls, which aarch64 never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename,
    SYS_creat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_alarm, SYS_pause,
    SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit, SYS_arch_prctl,
];
#[cfg(target_arch = "aarch64")]
const OLDER: &[c_long] = &[];

/// A linker marks its output as a program, and Go dates the files in its cache.
const COMPILING: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    SYS_utimensat,
    SYS_fallocate,
    SYS_clone,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];

/// The ways to start a process, other than `clone`.
#[cfg(target_arch = "x86_64")]
const FORKING: &[c_long] = &[SYS_fork, SYS_vfork];
#[cfg(target_arch = "aarch64")]
const FORKING: &[c_long] = &[];

/// Each call that opens a file, and which of its arguments holds the flags.
const OPENING: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

/// For each call, the cases in which it matches. It always does if there are none.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

/// A role's filters, in the order in which they are enforced. If two refuse a call, the later one
/// gives the error, and by that error a report can tell what was denied.
#[derive(Clone)]
pub(super) struct Filters(Vec<BpfProgram>);

impl Filters {
    pub(super) fn new(role: Role) -> Self {
        static COMPILER: LazyLock<Filters> = LazyLock::new(|| Filters::compile(Role::Compiler));
        static SOLUTION: LazyLock<Filters> = LazyLock::new(|| Filters::compile(Role::Solution));
        match role {
            Role::Compiler => COMPILER.clone(),
            Role::Solution => SOLUTION.clone(),
        }
    }

    fn compile(role: Role) -> Self {
        let error = |number: c_int| SeccompAction::Errno(number.cast_unsigned());
        let mut filters = vec![program(allowed(role), SeccompAction::Allow, error(ENOSYS))];
        if role == Role::Solution {
            filters.push(program(
                always(&[SYS_socket]),
                error(ENETDOWN),
                SeccompAction::Allow,
            ));
            filters.push(program(
                new_processes(),
                error(EAGAIN),
                SeccompAction::Allow,
            ));
        }
        Self(filters)
    }

    /// Binds the calling thread. It does not allocate.
    pub(super) fn enforce(&mut self) -> io::Result<()> {
        for filter in &mut self.0 {
            for instruction in filter
                .iter_mut()
                .filter(|instruction| instruction.k == OWN_PID)
            {
                instruction.k = std::process::id();
            }
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

fn allowed(role: Role) -> Rules {
    use SeccompCmpOp::{Eq, Ne};

    let mut rules = always(&[ALWAYS, OLDER].concat());
    rules.insert(
        SYS_clone,
        vec![when(&[bits(0, CLONE_THREAD, CLONE_THREAD)])],
    );
    if role == Role::Compiler {
        rules.extend(always(&[COMPILING, FORKING].concat()));
    }

    // Opening a file for reading may truncate it, which Landlock's first version does not notice.
    for &(call, flags) in OPENING {
        let keeps_contents = when(&[bits(flags, O_TRUNC, 0)]);
        let writes = [O_WRONLY, O_RDWR].map(|mode| when(&[bits(flags, O_ACCMODE, mode)]));
        rules.insert(call, [keeps_contents].into_iter().chain(writes).collect());
    }

    // A process signals itself to abort, and Go does so to switch between its threads.
    for call in [SYS_kill, SYS_tkill, SYS_tgkill] {
        rules.insert(call, vec![when(&[argument(0, Eq, OWN_PID.into())])]);
    }
    // The owner of a file is sent signals about it.
    rules.insert(
        SYS_fcntl,
        vec![when(&[
            argument(1, Ne, F_SETOWN as u64),
            argument(1, Ne, F_SETOWN_EX),
        ])],
    );
    // 0 is the process itself.
    rules.insert(SYS_prlimit64, vec![when(&[argument(0, Eq, 0)])]);
    // It must die if the check is killed outright.
    rules.insert(
        SYS_prctl,
        vec![when(&[argument(0, Ne, PR_SET_PDEATHSIG as u64)])],
    );

    // A datagram socket could send to any address, even as one of a pair.
    let connected = [SOCK_STREAM, SOCK_SEQPACKET].map(|kind| when(&[bits(1, 0xf, kind)]));
    rules.insert(SYS_socketpair, connected.to_vec());

    let harmless = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    #[allow(
        clippy::unnecessary_cast,
        reason = "the requests have another type in musl"
    )]
    rules.insert(
        SYS_ioctl,
        harmless
            .map(|request| when(&[argument(1, Eq, request as u64)]))
            .to_vec(),
    );
    rules
}

fn new_processes() -> Rules {
    let mut rules = always(FORKING);
    rules.insert(SYS_clone, vec![when(&[bits(0, CLONE_THREAD, 0)])]);
    rules
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

/// A case in which all of the conditions hold.
fn when(conditions: &[SeccompCondition]) -> SeccompRule {
    SeccompRule::new(conditions.to_vec()).expect("every case has a condition")
}

/// The kernel takes these arguments as 32-bit numbers, so the upper half must not count.
fn argument(index: u8, comparison: SeccompCmpOp, value: u64) -> SeccompCondition {
    SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value)
        .expect("a call has six arguments")
}

/// The bits of `mask` in an argument are `value`.
fn bits(index: u8, mask: c_int, value: c_int) -> SeccompCondition {
    argument(index, SeccompCmpOp::MaskedEq(mask as u64), value as u64)
}

fn program(rules: Rules, on_match: SeccompAction, otherwise: SeccompAction) -> BpfProgram {
    let architecture = std::env::consts::ARCH
        .try_into()
        .expect("this module is built for two known architectures");
    let filter = SeccompFilter::new(rules, otherwise, on_match, architecture)
        .expect("the two actions differ");
    filter.try_into().expect("the filter is short")
}
