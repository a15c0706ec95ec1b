//! The seccomp filters: one list of allowed system calls for every language.
//!
//! Anything else fails with ENOSYS, which runtimes take as a cue to use an older call; `clone3`,
//! whose flags a filter cannot read, falls back to `clone` that way. Landlock leaves sockets and a
//! file's mode, owner and times open, so their calls are not on the list.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::confine::landlock_scopes_signals;
use crate::sandbox::Layers;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek,
    SYS_openat, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fcntl, SYS_flock, SYS_fsync,
    SYS_fdatasync, SYS_ftruncate, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_getdents64,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat2, SYS_symlinkat, SYS_umask, SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
    SYS_msync, SYS_mincore, SYS_membarrier, SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq,
    SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min, SYS_getcpu, SYS_getpriority, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4,
    SYS_waitid, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_rt_sigpending, SYS_sigaltstack, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime,
    SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime,
    SYS_timer_gettime, SYS_timer_delete, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage, SYS_getrandom, SYS_uname,
    SYS_sysinfo, SYS_getsockname, SYS_getsockopt, SYS_sendto, SYS_recvfrom, SYS_shutdown, SYS_signalfd4,
];

/// x86-64 keeps the older forms of many calls, and programs still use them.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OWN_CALLS: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_renameat, SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait,
    SYS_fork, SYS_vfork, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_arch_prctl,
];
/// glibc's `rename` is `renameat` here, and rustc moves its output into place with it.
#[cfg(target_arch = "aarch64")]
const OWN_CALLS: &[c_long] = &[SYS_renameat];
/// These are `riscv_hwprobe` and `riscv_flush_icache`, without which no JIT compiler can run its code.
#[cfg(target_arch = "riscv64")]
const OWN_CALLS: &[c_long] = &[258, 259];
#[cfg(not(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_arch = "riscv64"
)))]
const OWN_CALLS: &[c_long] = &[];

/// HotSpot on AArch64 reads and sets the length of the SVE vectors with these.
const PR_SVE_SET_VL: c_int = 50;
const PR_SVE_GET_VL: c_int = 51;

/// Maps each call to the tests on its arguments of which one must hold. With none, every use
/// matches.
pub(super) type Filters = BTreeMap<c_long, Vec<SeccompRule>>;

/// Makes a test that holds when the argument's bits under `mask` are `value`.
pub(super) fn masked(argument: u8, mask: c_int, value: c_int) -> SeccompRule {
    let test = SeccompCmpOp::MaskedEq(mask as u32 as u64);
    let condition =
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u32 as u64);
    SeccompRule::new(vec![condition.expect("the argument's number is below six")])
        .expect("there is a condition")
}

pub(super) fn one_of(argument: u8, values: &[c_int]) -> Vec<SeccompRule> {
    values
        .iter()
        .map(|&value| masked(argument, -1, value))
        .collect()
}

pub(super) fn compile(
    rules: Filters,
    on_match: SeccompAction,
    otherwise: SeccompAction,
) -> io::Result<BpfProgram> {
    let architecture = std::env::consts::ARCH
        .try_into()
        .map_err(io::Error::other)?;
    SeccompFilter::new(rules, otherwise, on_match, architecture)
        .and_then(BpfProgram::try_from)
        .map_err(io::Error::other)
}

/// Builds the filters.
pub(super) fn restrict(layers: Layers) -> io::Result<()> {
    // A PID namespace or Landlock may already keep signals from reaching out.
    let signals_are_contained = layers.namespaces || layers.landlock && landlock_scopes_signals();
    let mut allowed: Filters = ALLOWED
        .iter()
        .chain(OWN_CALLS)
        .map(|&call| (call, Vec::new()))
        .collect();
    let new_namespaces = CLONE_NEWNS
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET
        | CLONE_NEWIPC
        | CLONE_NEWUTS
        | CLONE_NEWCGROUP;
    let own_process = std::process::id() as c_int;
    let targets = |own: &[c_int]| {
        if signals_are_contained {
            Vec::new()
        } else {
            one_of(0, own)
        }
    };
    let requests = [
        TCGETS, TCGETS2, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
    ]
    .map(|request| request as c_int);
    allowed.extend([
        (SYS_clone, vec![masked(0, new_namespaces, 0)]),
        // The JVM and asyncio use a pair as a pipe. Unlike a datagram pair, it can address nobody else.
        (SYS_socketpair, vec![masked(1, 0xf, SOCK_STREAM)]),
        (SYS_prlimit64, one_of(0, &[0])),
        (
            SYS_prctl,
            one_of(
                0,
                &[
                    PR_SET_NAME,
                    PR_GET_NAME,
                    PR_SET_VMA,
                    PR_CAPBSET_READ,
                    PR_SVE_SET_VL,
                    PR_SVE_GET_VL,
                ],
            ),
        ),
        (SYS_ioctl, one_of(1, &requests)),
        (SYS_kill, targets(&[0, own_process])),
        (SYS_tgkill, targets(&[own_process])),
    ]);

    const F_SETOWN_EX: c_int = 15;
    let truncates_read_only = |argument| vec![masked(argument, O_ACCMODE | O_TRUNC, O_TRUNC)];
    let forbidden = Filters::from([
        // An owner gets signals, and a lease holds up others who open the file.
        (
            SYS_fcntl,
            one_of(1, &[F_SETOWN, F_SETOWN_EX, F_SETLEASE, F_SETPIPE_SZ]),
        ),
        // Before its third version, Landlock misses this.
        (SYS_openat, truncates_read_only(2)),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, truncates_read_only(1)),
        (SYS_socket, Vec::new()),
    ]);
    // Shared memory can be hidden from every count, and would carry state from one fork to the next.
    let shared_memory = Filters::from([(
        SYS_mmap,
        vec![masked(
            3,
            MAP_SHARED | MAP_ANONYMOUS,
            MAP_SHARED | MAP_ANONYMOUS,
        )],
    )]);
    // It can claim space beyond the limit on a file's size. Go's linker does without only on this error.
    let reserving = Filters::from([(SYS_fallocate, Vec::new())]);
    // Mono must set its threads' priority, and Swift's compiler its children's group. Both calls succeed and do nothing.
    let ignored =
        Filters::from([SYS_sched_setscheduler, SYS_setpgid].map(|call| (call, Vec::new())));
    // The last filter forbids `seccomp` itself. Of two errors the later one wins, so it lets these by.
    allowed.extend([SYS_socket, SYS_fallocate].map(|call| (call, Vec::new())));
    allowed.extend(ignored.clone());
    let error = |number: c_int| SeccompAction::Errno(number as u32);
    for filter in [
        compile(forbidden, error(EPERM), SeccompAction::Allow)?,
        compile(shared_memory, error(ENOMEM), SeccompAction::Allow)?,
        compile(reserving, error(EOPNOTSUPP), SeccompAction::Allow)?,
        compile(ignored, error(0), SeccompAction::Allow)?,
        compile(allowed, SeccompAction::Allow, error(ENOSYS))?,
    ] {
        seccompiler::apply_filter(&filter).map_err(io::Error::other)?;
    }
    Ok(())
}
