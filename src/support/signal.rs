//! The numbers of the signals that the judge tells apart. Windows has none, and its exceptions are
//! given these numbers.

pub(crate) const ILLEGAL_INSTRUCTION: i32 = 4;
pub(crate) const TRAP: i32 = 5;
pub(crate) const ABORT: i32 = 6;
pub(crate) const BUS_ERROR: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
pub(crate) const ARITHMETIC: i32 = 8;
pub(crate) const KILL: i32 = 9;
pub(crate) const SEGMENTATION: i32 = 11;
pub(crate) const CPU_LIMIT: i32 = 24;
pub(crate) const FILE_SIZE: i32 = 25;

/// These are SIGHUP, SIGINT, SIGQUIT, SIGKILL, SIGUSR1, SIGUSR2, SIGTERM and SIGXCPU, which a
/// person, a scheduler or the kernel sends to stop a program.
pub(crate) const STOPPING: &[i32] = if cfg!(target_os = "linux") {
    &[1, 2, 3, KILL, 10, 12, 15, CPU_LIMIT]
} else {
    &[1, 2, 3, KILL, 30, 31, 15, CPU_LIMIT]
};
