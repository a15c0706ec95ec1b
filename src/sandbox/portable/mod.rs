//! Plain processes with limits and no confinement, for systems other than Linux.
//!
//! Windows cannot hand a program descriptors 3 and 4. So a harness here reads all of its requests from
//! a file, adds its replies to another, and serves one case.

mod meter;
mod plain;
mod process;
mod usage;

use super::{Layers, Running, Sandbox, SandboxError, Spec};

pub(super) fn probe() -> Sandbox {
    Sandbox {
        missing: Layers::all_names()
            .map(|name| (name, "only Linux has it".to_owned()))
            .collect(),
        ..Sandbox::trusting()
    }
}

pub(super) fn start(spec: Spec, _: Layers) -> Result<Box<dyn Running>, SandboxError> {
    Ok(Box::new(plain::Plain::start(&spec)?))
}
