//! Asks a toolchain about itself. No submitted code is involved, so it runs outside the sandbox, where a
//! version manager or a virtual environment makes its usual choice.

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::blame::TRIES;
use crate::results::ToolchainFault;
use crate::support::interrupt;
use crate::support::text::io_cause;

/// A toolchain has this long to state its version.
pub(super) const PROBE_TIMEOUT: Duration = Duration::from_secs(15);

/// Gives what the program prints, on either stream.
pub(super) fn ask(program: &Path, arguments: &[&str]) -> Result<String, ToolchainFault> {
    output_of(Command::new(program).args(arguments), PROBE_TIMEOUT)
}

pub(super) fn output_of(
    command: &mut Command,
    timeout: Duration,
) -> Result<String, ToolchainFault> {
    // These variables slow Node's start, or add messages to its output.
    command
        .env_remove("NODE_EXTRA_CA_CERTS")
        .env_remove("NODE_OPTIONS")
        .env("LC_ALL", "C.UTF-8");
    command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    // A group of its own lets a hanging script be ended with its children.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut outcome = run_once(command, timeout);
    for _ in 1..TRIES {
        if matches!(
            outcome,
            Err(ToolchainFault::DoesNotStart { .. } | ToolchainFault::DoesNotWork { .. })
        ) {
            outcome = run_once(command, timeout);
        }
    }
    outcome
}

fn run_once(command: &mut Command, timeout: Duration) -> Result<String, ToolchainFault> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = match output_within(command, timeout) {
        Ok(Some(output)) => output,
        Ok(None) => {
            return Err(ToolchainFault::DoesNotAnswer {
                program,
                seconds: timeout.as_secs(),
            });
        }
        Err(error) => {
            return Err(ToolchainFault::DoesNotStart {
                program,
                text: io_cause(&error),
            });
        }
    };
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned());
    }
    let printed = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
    let first_line = printed.lines().find(|line| !line.trim().is_empty());
    Err(ToolchainFault::DoesNotWork {
        program,
        text: first_line.map_or(output.status.to_string(), str::to_owned),
    })
}

/// Returns `None`, and ends the program, once `timeout` has passed.
fn output_within(command: &mut Command, timeout: Duration) -> io::Result<Option<Output>> {
    let (child, start) = (command.spawn()?, Instant::now());
    let (process, (sender, receiver)) = (child.id(), mpsc::channel());
    let waiter = thread::Builder::new().spawn(move || sender.send(child.wait_with_output()));
    while waiter.is_ok() && start.elapsed() < timeout && !interrupt::by_user() {
        match receiver.recv_timeout(Duration::from_millis(50)) {
            Err(RecvTimeoutError::Timeout) => {}
            received => return received.map_err(io::Error::other)?.map(Some),
        }
    }
    end_with_children(process);
    waiter.map(|_| None)
}

#[cfg(unix)]
fn end_with_children(process: u32) {
    if let Some(group) = rustix::process::Pid::from_raw(process as i32) {
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
    }
}

#[cfg(windows)]
fn end_with_children(process: u32) {
    let _ = Command::new("taskkill")
        .args(["/T", "/F", "/PID", &process.to_string()])
        .output();
}

/// Fails if `version`, such as `1.26.3` or `17`, is below `least`. The fault calls the tool `name`.
pub(super) fn require(
    program: &Path,
    version: &str,
    name: &str,
    least: &[u32],
) -> Result<(), ToolchainFault> {
    let numbers = version
        .split(|character: char| !character.is_ascii_digit())
        .map_while(|part| part.parse::<u32>().ok());
    if numbers.ge(least.iter().copied()) {
        return Ok(());
    }
    let least: Vec<String> = least.iter().map(u32::to_string).collect();
    Err(ToolchainFault::TooOld {
        program: program.display().to_string(),
        wanted: format!("{name} {}", least.join(".")),
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_probe_that_hangs_is_given_up() {
        let received = output_of(
            Command::new("sh").args(["-c", "sleep 30 & sleep 30"]),
            Duration::from_millis(100),
        );
        assert_eq!(
            received,
            Err(ToolchainFault::DoesNotAnswer {
                program: "sh".into(),
                seconds: 0
            })
        );
    }
}
