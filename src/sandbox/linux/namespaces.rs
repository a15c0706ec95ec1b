//! New namespaces, with a root folder that holds only what the program may see.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::{chown, symlink};
use std::path::{Component, Path, PathBuf};

use rustix::fs::{Mode, OFlags, StatVfsMountFlags};
use rustix::mount::{
    MountFlags, MountPropagationFlags, UnmountFlags, mount, mount_bind_recursive, mount_change,
    mount_remount, unmount,
};
use rustix::process::{getegid, geteuid, pivot_root};

use super::confine::{DEVICES, NOBODY};
use super::scratch::MOST_FILES;
use crate::sandbox::home::furnish;
use crate::sandbox::step::{is_noexec, step};
use crate::sandbox::{Layers, Spec, StagedFile};

/// The new root is built on a tmpfs over this folder, which every system has. Nothing is left on disk.
const STAGE: &str = "/dev";
pub(super) const HOME: &str = "/lockjudge";

fn staged(path: impl AsRef<Path>) -> PathBuf {
    Path::new(STAGE).join(path.as_ref().strip_prefix("/").unwrap_or(path.as_ref()))
}

/// Moves the keeper into new namespaces, builds the root, and gives the path of its `work` folder.
pub(super) fn enter(spec: &Spec, layers: Layers) -> io::Result<PathBuf> {
    unshare()?;
    step(
        "private mounts",
        mount_change(
            "/",
            MountPropagationFlags::PRIVATE | MountPropagationFlags::REC,
        ),
    )?;
    // Everything is opened first, since the stage hides what is under it.
    let mut links = BTreeMap::new();
    let mut sources = BTreeMap::new();
    for path in spec
        .readable
        .iter()
        .map(PathBuf::as_path)
        .chain(DEVICES.map(Path::new))
    {
        if let Some(real) = resolve(path, &mut links) {
            sources.insert(real.clone(), locate(&real)?);
        }
    }
    let mut inputs = BTreeMap::new();
    for (_, input) in &spec.inputs {
        if let StagedFile::File(path) = input {
            inputs.insert(path.as_path(), locate(path)?);
        }
    }
    tmpfs(Path::new(STAGE), "mode=755")?;
    links.insert("/dev/fd".into(), "/proc/self/fd".into());
    for (number, name) in ["stdin", "stdout", "stderr"].iter().enumerate() {
        links.insert(
            Path::new("/dev").join(name),
            format!("/proc/self/fd/{number}").into(),
        );
    }
    for folder in [Path::new(HOME), Path::new("/proc")]
        .into_iter()
        .chain(spec.folder.as_deref())
        .chain(links.keys().filter_map(|link| link.parent()))
    {
        fs::create_dir_all(staged(folder))?;
    }
    for (link, target) in &links {
        step(link.display(), symlink(target, staged(link)))?;
    }
    let mut bound: Option<&Path> = None;
    for (path, source) in &sources {
        // A folder sorts just before what it holds.
        if bound.is_none_or(|folder| !path.starts_with(folder)) {
            step(path.display(), bind(source, &staged(path)))?;
            bound = Some(path);
        }
    }
    furnish(&staged(HOME), &spec.inputs, |source, target| {
        place_input(&inputs[source], target)
    })?;
    let work = staged(HOME).join("work");
    tmpfs(
        &work,
        &format!(
            "mode=755,size={},nr_inodes={MOST_FILES}",
            spec.scratch_bytes.max(4096)
        ),
    )?;
    if layers.other_user {
        step("chown", chown(&work, Some(NOBODY), Some(NOBODY)))?;
    }
    Ok(work)
}

/// Root needs no user namespace, and without one it can still become another user.
fn unshare() -> io::Result<()> {
    let unshare = |extra| {
        let flags = libc::CLONE_NEWNS
            | libc::CLONE_NEWPID
            | libc::CLONE_NEWNET
            | libc::CLONE_NEWIPC
            | libc::CLONE_NEWUTS;
        // SAFETY: the keeper has one thread, and none of these flags unshares descriptors.
        if unsafe { libc::unshare(flags | extra) } == 0 {
            Ok(())
        } else {
            Err(io::Error::last_os_error())
        }
    };
    let (user, group) = (geteuid().as_raw(), getegid().as_raw());
    if user == 0 && unshare(0).is_ok() {
        return Ok(());
    }
    step("unshare", unshare(libc::CLONE_NEWUSER))?;
    let maps = [
        ("setgroups", "deny".to_owned()),
        ("uid_map", format!("{user} {user} 1")),
        ("gid_map", format!("{group} {group} 1")),
    ];
    maps.into_iter()
        .try_for_each(|(file, text)| step(file, fs::write(format!("/proc/self/{file}"), text)))
}

/// Returns the real path, if it exists. Each link on the way is noted, so that it can be made
/// again.
fn resolve(path: &Path, links: &mut BTreeMap<PathBuf, PathBuf>) -> Option<PathBuf> {
    // That also rules out a loop of links.
    let real = path.canonicalize().ok()?;
    let mut walked = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            walked.pop();
            continue;
        }
        let next = walked.join(part);
        walked = match fs::read_link(&next) {
            Ok(target) => {
                let resolved = resolve(&walked.join(&target), links)?;
                links.insert(next, target);
                resolved
            }
            Err(_) => next,
        };
    }
    Some(real)
}

fn locate(path: &Path) -> io::Result<OwnedFd> {
    step(
        path.display(),
        rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()),
    )
}

fn tmpfs(target: &Path, options: &str) -> io::Result<()> {
    step(
        "tmpfs",
        mount(
            "tmpfs",
            target,
            "tmpfs",
            MountFlags::NOSUID | MountFlags::NODEV,
            CString::new(options)?.as_c_str(),
        ),
    )
}

fn path_of(file: &OwnedFd) -> PathBuf {
    PathBuf::from(format!("/proc/self/fd/{}", file.as_raw_fd()))
}

/// A bound file keeps its mount's `noexec`, so a build from such a cache is copied.
fn place_input(source: &OwnedFd, target: &Path) -> io::Result<()> {
    let path = path_of(source);
    if is_noexec(&path) {
        fs::copy(path, target).map(drop)
    } else {
        bind(source, target)
    }
}

fn bind(source: &OwnedFd, target: &Path) -> io::Result<()> {
    let source = path_of(source);
    if source.is_dir() {
        fs::create_dir_all(target)?;
    } else {
        fs::create_dir_all(target.parent().unwrap_or(target))?;
        File::create(target)?;
    }
    mount_bind_recursive(&source, target)?;
    read_only(target)
}

/// A user namespace may add restrictions to a mount, but must repeat those that it has.
fn read_only(target: &Path) -> io::Result<()> {
    let had = rustix::fs::statvfs(target)?.f_flag;
    let mut flags = MountFlags::BIND | MountFlags::RDONLY | MountFlags::NOSUID;
    flags.set(MountFlags::NODEV, had.contains(StatVfsMountFlags::NODEV));
    flags.set(MountFlags::NOEXEC, had.contains(StatVfsMountFlags::NOEXEC));
    Ok(mount_remount(target, flags, "")?)
}

/// Switches to the new root. The program's process does this, since only a process inside the new
/// PID namespace can mount its `/proc`.
pub(super) fn switch_root(program: Option<&str>) -> io::Result<()> {
    let flags = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC | MountFlags::RDONLY;
    if mount("proc", staged("/proc"), "proc", flags, c"hidepid=2").is_err() {
        // Containers that mask parts of /proc forbid a new one. Runtimes need it to find their own files.
        fs::create_dir(staged("/proc/self"))?;
        symlink(program.unwrap_or("/"), staged("/proc/self/exe"))?;
    }
    std::env::set_current_dir(STAGE)?;
    step("pivot_root", pivot_root(".", "."))?;
    step("unmount", unmount(".", UnmountFlags::DETACH))?;
    step("read-only root", read_only(Path::new("/")))
}
