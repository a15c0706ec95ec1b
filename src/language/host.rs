//! Every build and every call uses the same sandbox, cache and settings.

use std::path::PathBuf;
use std::sync::Arc;

use super::cache::Cache;
use crate::results::{Input, Isolation};
use crate::sandbox::{Limits, Sandbox};

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// The limits of each case.
    pub limits: Limits,
    pub isolation: Isolation,
    /// Each pair is a language's name and the program that the user chose for it.
    pub toolchains: Vec<(&'static str, PathBuf)>,
    /// `exec:` commands may read these paths.
    pub allow_read: Vec<PathBuf>,
}

impl Settings {
    pub(super) fn limits_for(&self, input: &dyn Input) -> Limits {
        input.time_limit().map_or(self.limits, |time| {
            Limits::new(time, self.limits.memory_bytes)
        })
    }
}

pub(crate) struct Host {
    pub sandbox: Sandbox,
    pub cache: Arc<Cache>,
    pub settings: Settings,
}
