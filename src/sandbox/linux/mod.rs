//! The sandbox proper.
//!
//! ```text
//! judge ── keeper ─┬─ init      only with namespaces: when it dies, so does everything in them
//!                  └─ program   a session of its own, which seccomp does not let it leave
//! ```
//!
//! The **keeper** is this binary started afresh, so it has one thread and none of the judge's memory.
//! It builds the sandbox, starts the program, and hands the judge the program's pipes. When the
//! judge's end of their socket closes, for whatever reason, it kills everything and removes the
//! scratch space. The **judge** feeds the program and enforces the limits from outside.

mod channels;
mod children;
mod confine;
mod control;
mod gate;
mod keeper;
mod launch;
mod meter;
mod namespaces;
mod process;
mod program;
mod scratch;
mod syscalls;
mod usage;

pub(super) use confine::is_open_to_others;
pub(super) use keeper::keep_if_asked;
pub(super) use launch::wait_for_keepers;

use super::{Layers, Running, Sandbox, SandboxError, Spec};

pub(super) fn start(spec: Spec, layers: Layers) -> Result<Box<dyn Running>, SandboxError> {
    Ok(Box::new(process::SandboxedProcess::start(spec, layers)?))
}

pub(super) fn probe() -> Sandbox {
    // A second try keeps a passing fault from costing the whole run a layer.
    let try_once = |layers: Layers| start(Spec::default(), layers).map(drop);
    let try_layers = |layers: Layers| try_once(layers).or_else(|_| try_once(layers));
    let all = Layers {
        namespaces: true,
        landlock: true,
        seccomp: true,
        fork_gate: true,
        other_user: rustix::process::geteuid().is_root(),
        no_capabilities: true,
    };
    if try_layers(all).is_ok() {
        return Sandbox {
            layers: all,
            missing: Vec::new(),
        };
    }
    let mut sandbox = Sandbox::trusting();
    for (name, switch) in Layers::SWITCHES {
        let mut layers = sandbox.layers;
        *switch(&mut layers) = *switch(&mut all.clone());
        match try_layers(layers) {
            Ok(()) => sandbox.layers = layers,
            Err(error) => sandbox.missing.push((name, error.to_string())),
        }
    }
    sandbox
}
