//! Starting and ending a process with its children, on Unix and on Windows.

use std::io;
#[cfg(windows)]
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::{Child, Command, ExitStatus};

#[cfg(windows)]
use windows_sys::Win32::System::JobObjects as jobs;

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

/// A `Family` is a child with all that it starts.
#[cfg(unix)]
pub(super) struct Family(rustix::process::Pid);

#[cfg(unix)]
impl Family {
    pub fn of(child: &Child) -> io::Result<Self> {
        Ok(Self(rustix::process::Pid::from_child(child)))
    }

    /// Call it before the child is waited for or at once after, since its number may later be another's.
    pub fn kill(&self) {
        let _ = rustix::process::kill_process_group(self.0, rustix::process::Signal::KILL);
    }
}

/// A `Family` is a child with all that it starts. As a job object, it also ends when the judge is killed.
#[cfg(windows)]
pub(super) struct Family(OwnedHandle);

#[cfg(windows)]
impl Family {
    pub fn of(child: &Child) -> io::Result<Self> {
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: both arguments may be null, and a handle that is not null is ours alone.
        let job = unsafe {
            let job = jobs::CreateJobObjectW(std::ptr::null(), std::ptr::null());
            OwnedHandle::try_from(HandleOrNull::from_raw_handle(job))
        };
        let job = job.map_err(|_| io::Error::last_os_error())?;
        // SAFETY: both handles are open, and the limits have the type and size that their class names.
        let has_joined = unsafe {
            jobs::SetInformationJobObject(
                job.as_raw_handle(),
                jobs::JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            ) != 0
                && jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
        };
        has_joined
            .then_some(Self(job))
            .ok_or_else(io::Error::last_os_error)
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.0.as_raw_handle(), 1) };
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
