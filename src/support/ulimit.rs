//! The resource limits that the judge inherits from its shell or scheduler, and passes on to programs.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Resource {
    Stack,
    AddressSpace,
    Data,
    CpuTime,
    Processes,
    FileSize,
    OpenFiles,
}

/// A `Ulimit` is a limit that the judge cannot lift. Its value is in bytes, in seconds, or a
/// count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ulimit {
    pub resource: Resource,
    pub value: u64,
}

/// Below these values a limit can stop a program that keeps to the judge's own limits.
const AMPLE: [(Resource, u64); 7] = [
    (Resource::Stack, 8 << 20),
    (Resource::AddressSpace, 32 << 30),
    (Resource::Data, 32 << 30),
    (Resource::CpuTime, u64::MAX),
    (Resource::Processes, 8192),
    (Resource::FileSize, 512 << 20),
    (Resource::OpenFiles, 1024),
];

impl Resource {
    /// Returns the option of the shell's `ulimit` that sets it.
    pub fn option(self) -> &'static str {
        match self {
            Self::Stack => "-s",
            Self::AddressSpace => "-v",
            Self::Data => "-d",
            Self::CpuTime => "-t",
            Self::Processes => "-u",
            Self::FileSize => "-f",
            Self::OpenFiles => "-n",
        }
    }

    pub fn is_memory(self) -> bool {
        matches!(self, Self::AddressSpace | Self::Data)
    }

    #[cfg(unix)]
    fn on_this_system(self) -> rustix::process::Resource {
        use rustix::process::Resource as System;
        match self {
            Self::Stack => System::Stack,
            Self::AddressSpace => System::As,
            Self::Data => System::Data,
            Self::CpuTime => System::Cpu,
            Self::Processes => System::Nproc,
            Self::FileSize => System::Fsize,
            Self::OpenFiles => System::Nofile,
        }
    }

    /// Returns the hard limit, if there is one.
    pub fn limit(self) -> Option<Ulimit> {
        #[cfg(unix)]
        let value = rustix::process::getrlimit(self.on_this_system()).maximum;
        #[cfg(not(unix))]
        let value = None;
        value.map(|value| Ulimit {
            resource: self,
            value,
        })
    }
}

/// Returns the hard limits that are low enough to be the reason for a failure.
pub(crate) fn low_limits() -> Vec<Ulimit> {
    AMPLE
        .into_iter()
        .filter_map(|(resource, ample)| resource.limit().filter(|limit| limit.value < ample))
        .collect()
}

/// Raises each soft limit to its hard one, so that only the judge's own limits bind a submission.
/// The stack is left alone, since each program is given its own.
pub(crate) fn lift_soft_limits() {
    #[cfg(unix)]
    for (resource, _) in AMPLE
        .into_iter()
        .filter(|(resource, _)| *resource != Resource::Stack)
    {
        let maximum = resource.limit().map(|limit| limit.value);
        let _ = rustix::process::setrlimit(
            resource.on_this_system(),
            rustix::process::Rlimit {
                current: maximum,
                maximum,
            },
        );
    }
}
