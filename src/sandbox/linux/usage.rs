//! What processes use, read from `/proc`.

use std::fs::{self, File};
use std::io::Read;
use std::time::Duration;

use rustix::process::Pid;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    /// Counts all threads, and the children that have been waited for.
    pub cpu: Duration,
    pub resident_bytes: u64,
    pub reserved_bytes: u64,
    pub threads: u64,
    parent: i32,
    /// Only the first thread is looked at.
    pub is_runnable: bool,
}

/// One read is enough for these small files, and they are read often.
fn read_small(path: &str, buffer: &mut [u8; 4096]) -> Option<usize> {
    File::open(path).ok()?.read(buffer).ok()
}

fn read_stat(path: &str) -> Option<Usage> {
    let mut buffer = [0; 4096];
    let length = read_small(path, &mut buffer)?;
    // The name before the fields is the program's to choose, brackets and all.
    let fields =
        std::str::from_utf8(&buffer[memchr::memrchr(b')', &buffer[..length])? + 1..length]).ok()?;
    let fields: Vec<&str> = fields.split_ascii_whitespace().take(22).collect();
    // Numbered as in proc_pid_stat(5).
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Usage {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        resident_bytes: field(24)? * rustix::param::page_size() as u64,
        reserved_bytes: field(23)?,
        threads: field(20)?,
        parent: field(4)? as i32,
        is_runnable: fields[0] == "R",
    })
}

pub(super) fn of(process: i32) -> Option<Usage> {
    let mut usage = read_stat(&format!("/proc/{process}/stat"))?;
    // Once the first thread has gone, only the others show the memory.
    if usage.resident_bytes == 0 && usage.threads > 1 {
        usage.resident_bytes = threads_of(process)
            .map(|thread| thread.resident_bytes)
            .max()
            .unwrap_or(0);
    }
    Some(usage)
}

/// Returns the CPU time of a process's own threads, in nanoseconds and not in ticks.
pub(super) fn cpu_time(process: i32) -> Option<Duration> {
    // SAFETY: `timespec` is plain numbers, and both pointers are to locals.
    unsafe {
        let (mut clock, mut time) = (0, std::mem::zeroed::<libc::timespec>());
        let is_read = libc::clock_getcpuclockid(process, &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0;
        is_read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = i32> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn threads_of(process: i32) -> impl Iterator<Item = Usage> {
    numbered_entries(&format!("/proc/{process}/task"))
        .filter_map(move |thread| read_stat(&format!("/proc/{process}/task/{thread}/stat")))
}

/// Says whether a thread is running, or waiting only for a core.
pub(super) fn is_runnable(process: i32) -> bool {
    threads_of(process).any(|thread| thread.is_runnable)
}

/// Returns the processes in the leader's session, the leader first.
pub(super) fn session_of(leader: i32) -> Vec<i32> {
    // SAFETY: `getsid` takes any number. rustix's version rejects the 0 that kernel threads give.
    let is_member =
        |&process: &i32| process != leader && unsafe { libc::getsid(process) } == leader;
    [leader]
        .into_iter()
        .chain(numbered_entries("/proc").filter(is_member))
        .collect()
}

pub(super) fn children_of(parent: Pid) -> Vec<Pid> {
    let is_child =
        |&process: &i32| of(process).is_some_and(|usage| usage.parent == parent.as_raw_pid());
    numbered_entries("/proc")
        .filter(is_child)
        .filter_map(Pid::from_raw)
        .collect()
}

/// Returns the most resident bytes since `exec`, or since [`reset_peak`].
pub(super) fn peak_of(process: i32) -> Option<u64> {
    let mut buffer = [0; 4096];
    let length = read_small(&format!("/proc/{process}/status"), &mut buffer)?;
    let line = &buffer[memchr::memmem::find(&buffer[..length], b"\nVmHWM:")? + 7..length];
    let kibibytes = line.trim_ascii_start().split(|&byte| byte == b' ').next()?;
    Some(1024 * std::str::from_utf8(kibibytes).ok()?.parse::<u64>().ok()?)
}

/// Lowers the peak to what is resident now. Where that is refused, the peak just stays.
pub(super) fn reset_peak(process: i32) {
    let _ = fs::write(format!("/proc/{process}/clear_refs"), "5");
}
