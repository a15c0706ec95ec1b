//! What a program has written, within bounds.

/// The start of what is printed is kept, and the rest dropped.
const KEPT_OUTPUT: usize = 8 << 10;
/// Only the end of the replies is kept.
const KEPT_REPLIES: usize = 64 << 10;

#[derive(Default)]
pub(super) struct Streams {
    replies: Vec<u8>,
    printed: Vec<u8>,
}

impl Streams {
    pub fn add_replies(&mut self, bytes: &[u8]) {
        self.replies.extend(bytes);
        self.replies
            .drain(..self.replies.len().saturating_sub(KEPT_REPLIES));
    }

    pub fn add_output(&mut self, bytes: &[u8]) {
        self.printed
            .extend(&bytes[..bytes.len().min(KEPT_OUTPUT - self.printed.len())]);
    }

    pub fn take_line(&mut self) -> Option<String> {
        let end = memchr::memchr(b'\n', &self.replies)?;
        let line: Vec<u8> = self.replies.drain(..=end).collect();
        Some(String::from_utf8_lossy(&line[..end]).into_owned())
    }

    pub fn take_replies(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.replies)).into_owned()
    }

    pub fn take_output(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.printed)).into_owned()
    }
}
