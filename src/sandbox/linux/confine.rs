//! What the program's process gives up before it becomes the program: resources, privileges, files.

use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    Scope, path_beneath_rules,
};
use rustix::process::{Gid, Resource, Rlimit, Uid, getrlimit, setrlimit};
use rustix::thread::{
    CapabilitySet, CapabilitySets, set_capabilities, set_thread_groups, set_thread_res_gid,
    set_thread_res_uid,
};

use crate::sandbox::step::step;
use crate::sandbox::{Layers, Spec};

pub(super) const NOBODY: u32 = 65534;
/// The first is the only one that may be written.
pub(super) const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// These limits are only backstops. The judge's own measurements decide verdicts, and act well
/// before these do.
pub(super) fn limit_resources(spec: &Spec, layers: Layers) -> io::Result<()> {
    let mut limits = vec![
        (Resource::Core, 0),
        (Resource::Stack, Spec::stack_bytes(spec.memory_bytes)),
    ];
    if layers.no_capabilities {
        // Runtimes reserve far more than they touch, and each thread's stack counts in full.
        limits.extend([
            (Resource::Data, 2 * spec.memory_bytes + (32 << 30)),
            (Resource::Fsize, spec.scratch_bytes),
            (Resource::Nofile, 128),
        ]);
    }
    // It counts all of a user's threads, so it means something only for a user that is ours alone.
    if layers.other_user || layers.namespaces && !rustix::process::geteuid().is_root() {
        limits.push((Resource::Nproc, 8192));
    }
    limits.into_iter().try_for_each(|(resource, wanted)| {
        let value = Some(wanted.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
        // Solutions ask for an unlimited stack, and what they use of it counts as memory anyway.
        let maximum = if resource == Resource::Stack {
            getrlimit(resource).maximum
        } else {
            value
        };
        step(
            "setrlimit",
            setrlimit(
                resource,
                Rlimit {
                    current: value,
                    maximum,
                },
            ),
        )
    })
}

/// Says whether any user may read this, and, without namespaces, also reach it through the folders above.
pub(crate) fn is_open_to_others(path: &Path, layers: Layers) -> bool {
    let allows = |path: &Path, wanted: fn(u32) -> u32| {
        path.metadata().map_or(true, |metadata| {
            metadata.mode() & wanted(metadata.mode()) == wanted(metadata.mode())
        })
    };
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut folders_above = path.ancestors().skip(1).chain(real.ancestors().skip(1));
    allows(path, |mode| 0o004 | mode >> 6 & 1)
        && (layers.namespaces || folders_above.all(|folder| allows(folder, |_| 0o001)))
}

pub(super) fn drop_privileges(layers: Layers) -> io::Result<()> {
    if layers.other_user {
        let (user, group) = (Uid::from_raw(NOBODY), Gid::from_raw(NOBODY));
        step("setgroups", set_thread_groups(&[]))?;
        step("setgid", set_thread_res_gid(group, group, group))?;
        step("setuid", set_thread_res_uid(user, user, user))?;
    }
    if layers.no_capabilities {
        // With `no_new_privs`, not even root gets them back from `exec`.
        step("no_new_privs", rustix::thread::set_no_new_privs(true))?;
        let none = CapabilitySet::empty();
        step(
            "capset",
            set_capabilities(
                None,
                CapabilitySets {
                    effective: none,
                    permitted: none,
                    inheritable: none,
                },
            ),
        )?;
    }
    Ok(())
}

/// Says whether Landlock here can keep signals inside the sandbox.
pub(super) fn landlock_scopes_signals() -> bool {
    use landlock::{CompatLevel, Compatible};
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .scope(Scope::Signal)
        .is_ok()
}

pub(super) fn restrict_files(spec: &Spec, home: &Path, layers: Layers) -> io::Result<()> {
    let abi = ABI::V6;
    let inputs = home.join("in");
    let system = DEVICES
        .into_iter()
        .chain([if layers.namespaces {
            "/proc"
        } else {
            "/proc/self"
        }])
        .map(Path::new);
    let readable = spec
        .readable
        .iter()
        .map(|path| path.as_path())
        .chain(system)
        .chain([inputs.as_path()]);
    let restrict = || {
        Ruleset::default()
            .handle_access(AccessFs::from_all(abi))?
            .handle_access(AccessNet::from_all(abi))?
            .scope(Scope::from_all(abi))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
            .add_rules(path_beneath_rules(
                [home.join("work").as_path(), Path::new(DEVICES[0])],
                AccessFs::from_all(abi),
            ))?
            .restrict_self()
    };
    match step("Landlock", restrict().map_err(io::Error::other))?.ruleset {
        RulesetStatus::NotEnforced => Err(io::Error::other("this kernel does not offer Landlock")),
        _ => Ok(()),
    }
}
