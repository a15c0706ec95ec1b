//! All that a running program can wake the judge with.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::launch::Keeper;

/// Each pipe, and the gate, is `None` once it is closed.
pub(super) struct Channels {
    pub keeper: Keeper,
    pub requests: Option<File>,
    pub replies: Option<File>,
    pub output: Option<File>,
    pub gate: Option<OwnedFd>,
}

impl Channels {
    /// Waits for less than a second. It returns the events of the requests, the replies, the output,
    /// the gate and the keeper.
    pub fn poll(&self, unsent_bytes: usize, timeout: Duration) -> io::Result<[PollFlags; 5]> {
        let requests = if unsent_bytes > 0 {
            self.requests.as_ref()
        } else {
            None
        };
        let sources = [
            requests.map(|pipe| (pipe.as_fd(), PollFlags::OUT)),
            self.replies
                .as_ref()
                .map(|pipe| (pipe.as_fd(), PollFlags::IN)),
            self.output
                .as_ref()
                .map(|pipe| (pipe.as_fd(), PollFlags::IN)),
            self.gate.as_ref().map(|gate| (gate.as_fd(), PollFlags::IN)),
            Some((self.keeper.socket.as_fd(), PollFlags::IN)),
        ];
        let mut watched: Vec<PollFd> = sources
            .iter()
            .flatten()
            .map(|&(source, flags)| PollFd::from_borrowed_fd(source, flags))
            .collect();
        let timeout = Timespec {
            tv_sec: 0,
            tv_nsec: timeout.subsec_nanos().into(),
        };
        match poll(&mut watched, Some(&timeout)) {
            Err(rustix::io::Errno::INTR) => return Ok([PollFlags::empty(); 5]),
            outcome => outcome?,
        };
        let mut events = watched.iter().map(PollFd::revents);
        Ok(sources.map(|source| {
            source
                .and_then(|_| events.next())
                .unwrap_or(PollFlags::empty())
        }))
    }
}
