//! Starting and ending a process with its children, on Unix and on Windows.

use std::process::{Child, Command, ExitStatus};

use crate::sandbox::Spec;

/// Gives the program a process group of its own, since Ctrl-C would look like a crash.
#[cfg(unix)]
pub(super) fn set_apart(command: &mut Command, spec: &Spec) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let stack = Rlimit {
        current: Some(Spec::stack_bytes(spec.memory_bytes)),
        ..getrlimit(Resource::Stack)
    };
    // SAFETY: one system call, and no allocation.
    unsafe {
        command.process_group(0).pre_exec(move || {
            let _ = setrlimit(Resource::Stack, stack);
            Ok(())
        });
    }
}

#[cfg(windows)]
pub(super) fn set_apart(command: &mut Command, _: &Spec) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
}

/// Kills the child with all that it started. Call it before the child is waited for or at once
/// after, since its number may later be another process's.
#[cfg(unix)]
pub(super) fn kill_with_children(child: &mut Child) {
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill().and_then(|()| child.wait());
}

#[cfg(windows)]
pub(super) fn kill_with_children(child: &mut Child) {
    if matches!(child.try_wait(), Ok(None)) {
        let _ = Command::new("taskkill")
            .args(["/T", "/F", "/PID", &child.id().to_string()])
            .output();
        let _ = child.kill().and_then(|()| child.wait());
    }
}

#[cfg(unix)]
pub(super) fn wait_status(status: ExitStatus) -> i32 {
    std::os::unix::process::ExitStatusExt::into_raw(status)
}

/// Windows exceptions become the signals that the site would name.
#[cfg(windows)]
pub(super) fn wait_status(status: ExitStatus) -> i32 {
    const ACCESS_VIOLATION: u32 = 0xC000_0005;
    const STACK_OVERFLOW: u32 = 0xC000_00FD;
    const INTEGER_DIVIDE_BY_ZERO: u32 = 0xC000_0094;
    const FAIL_FAST: u32 = 0xC000_0409;
    match status.code().unwrap_or(1) as u32 {
        ACCESS_VIOLATION | STACK_OVERFLOW => 11,
        INTEGER_DIVIDE_BY_ZERO => 8,
        FAIL_FAST => 6,
        code => (code.min(255) as i32) << 8,
    }
}
