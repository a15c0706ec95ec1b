//! Messages over a Unix socket: a length, some JSON, and perhaps open descriptors.

use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

use rustix::io::retry_on_intr;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

const SPACE: usize = rustix::cmsg_space!(ScmRights(8));

pub(super) fn send(
    mut socket: &UnixStream,
    message: &impl Serialize,
    descriptors: &[BorrowedFd],
) -> io::Result<()> {
    let body = serde_json::to_vec(message)?;
    let mut space = [MaybeUninit::uninit(); SPACE];
    let mut extras = SendAncillaryBuffer::new(&mut space);
    if !descriptors.is_empty() {
        extras.push(SendAncillaryMessage::ScmRights(descriptors));
    }
    let length = (body.len() as u32).to_le_bytes();
    retry_on_intr(|| {
        sendmsg(
            socket,
            &[IoSlice::new(&length)],
            &mut extras,
            SendFlags::NOSIGNAL,
        )
    })?;
    socket.write_all(&body)
}

pub(super) fn receive<T: DeserializeOwned>(
    mut socket: &UnixStream,
) -> io::Result<(T, Vec<OwnedFd>)> {
    let mut space = [MaybeUninit::uninit(); SPACE];
    let mut extras = RecvAncillaryBuffer::new(&mut space);
    let mut length = [0; 4];
    let flags = RecvFlags::CMSG_CLOEXEC | RecvFlags::WAITALL;
    if retry_on_intr(|| {
        recvmsg(
            socket,
            &mut [IoSliceMut::new(&mut length)],
            &mut extras,
            flags,
        )
    })?
    .bytes
        != length.len()
    {
        return Err(io::Error::other("the other process ended without a word"));
    }
    let mut descriptors = Vec::new();
    for extra in extras.drain() {
        if let RecvAncillaryMessage::ScmRights(received) = extra {
            descriptors.extend(received);
        }
    }
    let mut body = vec![0; u32::from_le_bytes(length) as usize];
    socket.read_exact(&mut body)?;
    Ok((serde_json::from_slice(&body)?, descriptors))
}
