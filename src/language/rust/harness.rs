//! Serves a Rust submission's `solution`. docs/architecture.md has the protocol.

use std::fmt::Debug;
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::time::Instant;

/// A cell, a row or a grid, in any form that a `solution` may ask for.
pub trait Argument {
    /// 0 for a cell, 1 for a row, 2 for a grid.
    const DEPTH: u32;

    fn build(side: usize, digits: &[u8]) -> Self;
}

macro_rules! cells {
    ($($cell:ty)*) => {$(
        impl Argument for $cell {
            const DEPTH: u32 = 0;

            fn build(_: usize, digits: &[u8]) -> Self {
                Self::from(digits[0] == b'1')
            }
        }
    )*};
}
cells!(bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! lists {
    ($($list:ty => $convert:expr),*) => {$(
        impl<Part: Argument> Argument for $list {
            const DEPTH: u32 = Part::DEPTH + 1;

            fn build(side: usize, digits: &[u8]) -> Self {
                let parts: Vec<Part> = digits.chunks(side.pow(Part::DEPTH)).map(|part| Part::build(side, part)).collect();
                $convert(parts)
            }
        }
    )*};
}
fn leak<'a, T>(value: T) -> &'a mut T {
    Box::leak(Box::new(value))
}
lists!(Vec<Part> => Vec::from, &Vec<Part> => leak, &mut Vec<Part> => leak, &[Part] => Vec::leak, &mut [Part] => Vec::leak);

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// A file stands in for the descriptor on systems other than Linux.
fn channel(variable: &str, descriptor: i32, options: &OpenOptions) -> File {
    #[cfg(target_os = "linux")]
    if std::env::var_os(variable).is_none() {
        // SAFETY: the judge opened this descriptor, and nothing else here uses it.
        return unsafe { std::os::fd::FromRawFd::from_raw_fd(descriptor) };
    }
    let file = std::env::var_os(variable).and_then(|path| options.open(path).ok());
    file.unwrap_or_else(|| std::process::exit(descriptor))
}

fn reply(mut replies: &File, line: &str) {
    let _ = std::io::stdout().flush();
    let line: String = line
        .replace('\n', "\0")
        .chars()
        .take(2000)
        .chain(['\n'])
        .collect();
    if replies.write_all(line.as_bytes()).is_err() {
        std::process::exit(1);
    }
}

fn call<Key: Argument, Lock: Argument, Answer: Debug>(
    solution: impl Fn(Key, Lock) -> Answer,
    request: &[&str],
) -> String {
    let side = |place: usize| request[place].parse().unwrap_or(1);
    let (key, lock) = (
        Key::build(side(1), request[2].as_bytes()),
        Lock::build(side(3), request[4].as_bytes()),
    );
    let start = Instant::now();
    let answer = panic::catch_unwind(AssertUnwindSafe(|| solution(key, lock)));
    let elapsed = start.elapsed().as_nanos();
    match answer.map(|answer| format!("{answer:?}")).as_deref() {
        Ok("true" | "1") => format!("answer {elapsed} true"),
        Ok("false" | "0") => format!("answer {elapsed} false"),
        Ok(other) => format!("other {elapsed} {other}"),
        Err(_) => format!(
            "error crash {}",
            LAST_PANIC.lock().map_or(String::new(), |text| text.clone())
        ),
    }
}

/// Runs `work` in a fork, and gives the reply that ends the request. Without a fork or its status, the
/// case needs a cold process.
#[cfg(target_os = "linux")]
fn in_a_fork(work: impl FnOnce()) -> String {
    use std::ffi::{c_int, c_long};
    extern "C" {
        fn fork() -> c_int;
        fn wait4(
            process: c_int,
            status: *mut c_int,
            options: c_int,
            usage: *mut [c_long; 18],
        ) -> c_int;
        fn _exit(status: c_int) -> !;
    }
    let (mut status, mut usage) = (0, [0; 18]);
    // SAFETY: this process has one thread, and `rusage` is 18 longs, of which the fifth is the peak.
    unsafe {
        match fork() {
            0 => {
                work();
                _exit(0)
            }
            child if child < 0 || wait4(child, &mut status, 0, &mut usage) < 0 => "cold".to_owned(),
            _ => format!("done {status} {}", usage[4]),
        }
    }
}

/// Where `ulimit -s` keeps the stack from growing, memory that is mapped right below it serves as well.
#[cfg(target_os = "linux")]
fn extend_stack(bytes: usize) -> bool {
    extern "C" {
        fn getpagesize() -> i32;
        fn msync(address: usize, length: usize, flags: i32) -> i32;
        fn mmap(
            address: usize,
            length: usize,
            protection: i32,
            flags: i32,
            file: i32,
            offset: isize,
        ) -> usize;
    }
    const READ_WRITE: i32 = 3;
    const PRIVATE_ANONYMOUS_IF_FREE: i32 = 0x10_4022;
    // SAFETY: `msync` only tells whether a page is mapped, and `mmap` replaces no mapping.
    unsafe {
        let page = getpagesize() as usize;
        let mut edge = &raw const page as usize / page * page;
        while msync(edge - page, page, 1) == 0 {
            edge -= page;
        }
        mmap(
            edge - bytes,
            bytes,
            READ_WRITE,
            PRIVATE_ANONYMOUS_IF_FREE,
            -1,
            0,
        ) == edge - bytes
    }
}

/// Only Linux keeps its main thread's stack as large as the judge asks.
#[cfg(not(target_os = "linux"))]
fn on_a_large_stack(work: impl FnOnce() + Send) {
    std::thread::scope(|scope| {
        drop(
            std::thread::Builder::new()
                .stack_size(256 << 20)
                .spawn_scoped(scope, work),
        )
    });
}

pub fn serve<Key: Argument, Lock: Argument, Answer: Debug>(
    solution: impl Fn(Key, Lock) -> Answer + Sync,
) -> i32 {
    const {
        assert!(
            Key::DEPTH == 2 && Lock::DEPTH == 2,
            "`solution` must take two grids"
        )
    };
    let requests = channel("LOCKJUDGE_REQUESTS", 3, File::options().read(true));
    let replies = channel("LOCKJUDGE_REPLIES", 4, File::options().append(true));
    let caller = std::thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        let text = panic.to_string();
        // The panic that ends the call may only follow from one in another thread.
        if std::thread::current().id() != caller {
            eprintln!("{text}");
        }
        let (place, cause) = text
            .trim_start_matches("panicked at ")
            .split_once(":\n")
            .unwrap_or(("?", &text));
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = format!("  at {place}\npanicked: {cause}");
        }
    }));
    #[cfg(target_os = "linux")]
    if std::env::var("LOCKJUDGE_STACK").is_ok_and(|bytes| !bytes.parse().is_ok_and(extend_stack)) {
        eprintln!("stack (ulimit -s): {}", std::io::Error::last_os_error());
        return 1;
    }
    reply(&replies, "started");
    for line in BufReader::new(requests).lines().map_while(Result::ok) {
        let request: Vec<&str> = line.split(' ').collect();
        let answer = || reply(&replies, &call(&solution, &request));
        match request[0] {
            "load" => reply(&replies, "loaded"),
            #[cfg(target_os = "linux")]
            "warm" => reply(&replies, &in_a_fork(answer)),
            _ => {
                #[cfg(target_os = "linux")]
                answer();
                #[cfg(not(target_os = "linux"))]
                on_a_large_stack(answer);
                reply(&replies, "done");
            }
        }
    }
    0
}
