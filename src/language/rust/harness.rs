//! Serves a Rust submission's `solution`. docs/architecture.md has the protocol.

mod values;

use std::fmt::Debug;
use std::fs::{File, OpenOptions};
use std::hint::black_box;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::time::Instant;

pub use values::wanted;
use values::{Answer, Argument, Input, Misfit, Output};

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
    let _ = io::stdout().flush();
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

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn cpu_nanoseconds() -> i64 {
    extern "C" {
        fn clock_gettime(clock: i32, time: *mut [i64; 2]) -> i32;
    }
    const PROCESS_CPU_TIME: i32 = 2;
    let mut time = [0; 2];
    // SAFETY: a `timespec` is two such numbers.
    unsafe { clock_gettime(PROCESS_CPU_TIME, &mut time) };
    time[0] * 1_000_000_000 + time[1]
}

/// The judge then goes by the elapsed time.
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
fn cpu_nanoseconds() -> i64 {
    0
}

/// The glue takes the arguments from a `Call`, and hands it the answer.
pub struct Call<'a> {
    arguments: Vec<u8>,
    taken: usize,
    start: Instant,
    cpu_before: i64,
    replies: &'a File,
}

impl Call<'_> {
    pub fn argument<Wanted, T: Argument<Wanted>>(&mut self, parameter: &str) -> T {
        let rest = &self.arguments[self.taken..];
        let mut input = Input { rest, parameter };
        let value = T::read(&mut input);
        self.taken = self.arguments.len() - input.rest.len();
        value
    }

    pub fn start_clock(&mut self) {
        self.arguments = Vec::new();
        self.cpu_before = cpu_nanoseconds();
        self.start = Instant::now();
    }

    /// Looking at the answer keeps the optimiser from moving its work past the clock.
    fn stop_clock<T: ?Sized>(&self, answer: &T) -> String {
        black_box(answer);
        let (elapsed, cpu_after) = (self.start.elapsed(), cpu_nanoseconds());
        format!("{}/{}", elapsed.as_nanos(), cpu_after - self.cpu_before)
    }

    pub fn finish<Wanted, T: Answer<Wanted>>(&self, answer: &T) {
        self.send(self.stop_clock(answer), &|out| answer.write(out));
    }

    /// The numbers 1 and 0 count as true and false, and any other value is a wrong answer.
    pub fn finish_bool(&self, answer: &dyn Debug) {
        let elapsed = self.stop_clock(answer);
        let line = match format!("{answer:?}").as_str() {
            "true" | "1" => format!("answer {elapsed} true"),
            "false" | "0" => format!("answer {elapsed} false"),
            other => format!("other {elapsed} {other}"),
        };
        reply(self.replies, &line);
    }

    fn send(&self, elapsed: String, write_json: &dyn Fn(&mut Output) -> io::Result<()>) {
        let _ = io::stdout().flush();
        let mut out = Output::with_capacity(64 << 10, self.replies);
        let sent = write!(out, "answer {elapsed} ")
            .and_then(|()| write_json(&mut out))
            .and_then(|()| writeln!(out))
            .and_then(|()| out.flush());
        if sent.is_err() {
            std::process::exit(1);
        }
    }
}

fn answer(glue: fn(&mut Call), arguments: Vec<u8>, replies: &File) {
    let mut call = Call {
        arguments,
        taken: 0,
        start: Instant::now(),
        cpu_before: 0,
        replies,
    };
    if let Err(cause) = panic::catch_unwind(AssertUnwindSafe(|| glue(&mut call))) {
        let text = match cause.downcast::<Misfit>() {
            Ok(misfit) => misfit.0,
            Err(_) => LAST_PANIC.lock().map_or(String::new(), |text| text.clone()),
        };
        reply(replies, &format!("error crash {text}"));
    }
}

/// Gives the next request's first word and its arguments, or `None` at the end.
fn read_request(requests: &mut BufReader<File>) -> Option<(String, Vec<u8>)> {
    let mut line = String::new();
    requests.read_line(&mut line).ok()?;
    let mut words = line.split_ascii_whitespace();
    let request = words.next()?.to_owned();
    let mut arguments = vec![0; words.next().map_or(Ok(0), str::parse).ok()?];
    requests.read_exact(&mut arguments).ok()?;
    Some((request, arguments))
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
            child => {
                // This frees the parent's copy of the arguments.
                drop(work);
                if child < 0 || wait4(child, &mut status, 0, &mut usage) < 0 {
                    return "cold".to_owned();
                }
                format!("done {status} {}", usage[4])
            }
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

pub fn serve(glue: fn(&mut Call)) -> i32 {
    let mut requests = BufReader::new(channel("LOCKJUDGE_REQUESTS", 3, File::options().read(true)));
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
        eprintln!("stack (ulimit -s): {}", io::Error::last_os_error());
        return 1;
    }
    reply(&replies, "started");
    while let Some((request, arguments)) = read_request(&mut requests) {
        let answer = || answer(glue, arguments, &replies);
        match request.as_str() {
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
