//! Reads one child's CPU time and resident bytes.

#[cfg(unix)]
pub(super) use unix::Usage;
#[cfg(windows)]
pub(super) use windows::Usage;

#[cfg(unix)]
mod unix {
    use std::process::Child;
    use std::time::Duration;

    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

    pub struct Usage(System, Pid);

    impl Usage {
        pub fn of(child: &Child) -> Self {
            Self(System::new(), Pid::from_u32(child.id()))
        }

        pub fn read(&mut self) -> Option<(Duration, u64)> {
            let Self(system, id) = self;
            let wanted = ProcessRefreshKind::nothing()
                .with_cpu()
                .with_memory()
                .without_tasks();
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&[*id]), true, wanted);
            let process = system.process(*id)?;
            Some((
                Duration::from_millis(process.accumulated_cpu_time()),
                process.memory(),
            ))
        }
    }
}

/// `sysinfo` would list every process of the machine for each reading.
#[cfg(windows)]
mod windows {
    use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
    use std::process::Child;
    use std::time::Duration;

    use windows_sys::Win32::Foundation::FILETIME;
    use windows_sys::Win32::System::ProcessStatus::{
        K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS,
    };
    use windows_sys::Win32::System::Threading::GetProcessTimes;

    pub struct Usage(Option<OwnedHandle>);

    impl Usage {
        pub fn of(child: &Child) -> Self {
            Self(child.as_handle().try_clone_to_owned().ok())
        }

        pub fn read(&mut self) -> Option<(Duration, u64)> {
            let process = self.0.as_ref()?.as_raw_handle();
            let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
            let mut memory = PROCESS_MEMORY_COUNTERS::default();
            let size = size_of_val(&memory) as u32;
            // SAFETY: the handle is open, and each pointer is to a value of the type and size that is asked for.
            let is_read = unsafe {
                GetProcessTimes(process, &mut start, &mut end, &mut kernel, &mut user) != 0
                    && K32GetProcessMemoryInfo(process, &mut memory, size) != 0
            };
            let ticks = |time: FILETIME| {
                u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)
            };
            let cpu = Duration::from_nanos(100 * (ticks(kernel) + ticks(user)));
            is_read.then_some((cpu, memory.WorkingSetSize as u64))
        }
    }
}
