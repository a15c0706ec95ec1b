//! Starts keepers, and sees them off.

use std::io;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use super::control::{receive, send};
use super::keeper::{KEEPER_ARGUMENT, Started};
use crate::sandbox::{Layers, Spec};
use crate::support::sync::locked;

/// These keepers are cleaning up. Taking namespaces down is mostly waiting, which no worker should
/// do.
static LEAVING: Mutex<Vec<Child>> = Mutex::new(Vec::new());

/// Returns once no sandboxed process or scratch folder is left.
pub(crate) fn wait_for_keepers() {
    locked(&LEAVING)
        .drain(..)
        .for_each(|mut keeper| _ = keeper.wait());
}

pub(super) struct Keeper {
    pub socket: UnixStream,
    process: Option<Child>,
}

impl Keeper {
    /// Starts a keeper, and also returns the program's process id and descriptors.
    pub fn launch(spec: &Spec, layers: Layers) -> io::Result<(Self, i32, Vec<OwnedFd>)> {
        let (socket, theirs) = UnixStream::pair()?;
        // The path holds even when the binary has been replaced. A group of its own keeps Ctrl-C away.
        let process = Command::new("/proc/self/exe")
            .arg0("lockjudge")
            .arg(KEEPER_ARGUMENT)
            .process_group(0)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let keeper = Self {
            socket,
            process: Some(process),
        };
        send(&keeper.socket, &(spec, layers), &[])?;
        let (started, descriptors) = receive::<Started>(&keeper.socket)?;
        Ok((keeper, started.map_err(io::Error::other)?, descriptors))
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Both);
        let mut leaving = locked(&LEAVING);
        leaving.retain_mut(|keeper| matches!(keeper.try_wait(), Ok(None)));
        leaving.extend(self.process.take());
    }
}
