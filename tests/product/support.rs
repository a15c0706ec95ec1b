use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use lockjudge::Suite;
use rustix::process::{Resource, Rlimit, setrlimit};
use serde_json::Value;
use tempfile::TempDir;

pub const KEY: &str = "[[0, 0, 0], [1, 0, 0], [0, 1, 1]]";
pub const LOCK: &str = "[[1, 1, 1], [1, 1, 0], [1, 0, 1]]";

pub const ORDINARY_USER: u32 = 60059;

pub fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

/// Sets both the soft and the hard limit, as the shell's `ulimit` does.
pub fn limited(command: &mut Command, resource: Resource, value: u64) -> &mut Command {
    // SAFETY: this makes one system call.
    unsafe {
        command.pre_exec(move || {
            Ok(setrlimit(
                resource,
                Rlimit {
                    current: Some(value),
                    maximum: Some(value),
                },
            )?)
        })
    }
}

/// A scratch folder to put files in and run the program from.
pub struct Desk {
    folder: TempDir,
    /// This program runs the judge: an emulator, or a script for a toolchain that is in another root.
    pub entry: Option<&'static str>,
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        Self::from(command.output().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}\n{}\n{}", self.out, self.err))
    }

    /// One field of each of a contestant's results.
    pub fn column(&self, contestant: usize, field: &str) -> Vec<Value> {
        self.json()["contestants"][contestant]["results"]
            .as_array()
            .unwrap()
            .iter()
            .map(|result| result[field].clone())
            .collect()
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Desk {
    pub fn new() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            entry: option_env!("LOCKJUDGE_TEST_EMULATOR"),
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let judge = env!("CARGO_BIN_EXE_lockjudge");
        let mut command = Command::new(self.entry.unwrap_or(judge));
        command
            .args(self.entry.map(|_| judge))
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .env("LC_ALL", "C.UTF-8");
        command.env("LOCKJUDGE_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        command
    }

    /// The judge, run by this user if the tests run as root. That user may not reach the build folder or root's Python.
    pub fn command_as(&self, user: u32, arguments: &str) -> Command {
        if !is_root() {
            return self.command(arguments);
        }
        let program = self.path().join("lockjudge");
        // Another process copies it: a descriptor open for writing here could leak into a parallel test's child.
        if !program.exists() {
            let mut copy = Command::new("cp");
            copy.arg(env!("CARGO_BIN_EXE_lockjudge")).arg(&program);
            assert!(copy.status().unwrap().success());
        }
        assert!(
            Command::new("chown")
                .args(["-R", &user.to_string()])
                .arg(self.path())
                .status()
                .unwrap()
                .success()
        );
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .uid(user)
            .gid(user);
        command
            .env_clear()
            .env("PATH", "/usr/local/bin:/usr/bin:/bin")
            .env("HOME", self.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }
}

/// Each case as `key lock expected`.
pub fn contents(suite: &Suite) -> Vec<String> {
    let answer =
        |expected: Option<bool>| expected.map_or("?".to_owned(), |expected| expected.to_string());
    suite
        .iter()
        .map(|case| {
            format!(
                "{} {} {}",
                case.puzzle().key(),
                case.puzzle().lock(),
                answer(case.expected())
            )
        })
        .collect()
}

pub fn names(suite: &Suite) -> Vec<String> {
    suite.iter().map(|case| case.name().into_owned()).collect()
}

/// Each invalid case as `line: message`.
pub fn faults(suite: &Suite) -> Vec<String> {
    suite
        .invalid()
        .iter()
        .map(|invalid| format!("{}: {}", invalid.line().unwrap_or(0), invalid.message()))
        .collect()
}

#[cfg(unix)]
pub fn signal(process: &std::process::Child, name: &str) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", process.id())])
            .status()
            .unwrap()
            .success()
    );
}

/// Waits for up to a minute.
pub fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..30_000).any(|_| {
        condition() || {
            std::thread::sleep(std::time::Duration::from_millis(2));
            false
        }
    })
}

/// The JSON results without what differs between two runs.
pub fn untimed(ran: &Ran) -> Value {
    let mut results = ran.json();
    for contestant in results["contestants"].as_array_mut().unwrap() {
        contestant["timing"].take();
        for result in contestant["results"].as_array_mut().unwrap() {
            (result["time_ms"], result["memory_mb"]) = Default::default();
        }
    }
    results
}

/// A desk with the example problems under `problems/`.
pub fn desk_with_problems() -> Desk {
    let desk = Desk::new();
    for problem in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/problems")).unwrap()
    {
        let problem = problem.unwrap();
        for file in std::fs::read_dir(problem.path()).unwrap() {
            let file = file.unwrap();
            let name = format!(
                "problems/{}/{}",
                problem.file_name().display(),
                file.file_name().display()
            );
            desk.put(&name, std::fs::read(file.path()).unwrap());
        }
    }
    desk
}
