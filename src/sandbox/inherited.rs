//! The limits that the judge's own shell or scheduler set, which its programs inherit.

/// In bytes.
#[derive(Default)]
pub(crate) struct Inherited {
    pub file_size: Option<u64>,
    pub memory: Option<u64>,
}

impl Inherited {
    #[cfg(unix)]
    pub fn limits() -> Self {
        use rustix::process::{Resource, getrlimit};
        let memory =
            [Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current).min();
        Self { file_size: getrlimit(Resource::Fsize).current, memory }
    }

    #[cfg(not(unix))]
    pub fn limits() -> Self {
        Self::default()
    }
}
