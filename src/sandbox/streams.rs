//! What a program has written, within bounds.

use std::collections::VecDeque;
use std::mem::take;

use super::spec::{Spec, Wiring};

/// The start of what is printed is kept, and the rest dropped.
const KEPT_OUTPUT: usize = 8 << 10;
/// Only the end of a reply is kept, unless it is an answer.
const KEPT_REPLY: usize = 64 << 10;

pub(super) struct Streams {
    wiring: Wiring,
    answer_bytes: usize,
    lines: VecDeque<Vec<u8>>,
    unfinished: Vec<u8>,
    printed: Vec<u8>,
}

impl Streams {
    pub fn new(spec: &Spec) -> Self {
        Self {
            wiring: spec.wiring,
            answer_bytes: spec.answer_bytes,
            lines: VecDeque::new(),
            unfinished: Vec::new(),
            printed: Vec::new(),
        }
    }

    pub fn add_replies(&mut self, mut bytes: &[u8]) {
        let is_in_lines = self.wiring != Wiring::Standard || self.answer_bytes > 0;
        while is_in_lines && let Some(end) = memchr::memchr(b'\n', bytes) {
            self.extend_line(&bytes[..end]);
            self.finish_line();
            bytes = &bytes[end + 1..];
        }
        self.extend_line(bytes);
    }

    fn extend_line(&mut self, bytes: &[u8]) {
        let line = &mut self.unfinished;
        line.extend_from_slice(bytes);
        let may_be_answer = self.wiring == Wiring::Standard || line.starts_with(b"answer ");
        if may_be_answer && self.answer_bytes > 0 {
            line.truncate(self.answer_bytes);
        } else {
            line.drain(..line.len().saturating_sub(KEPT_REPLY));
        }
    }

    fn finish_line(&mut self) {
        let line = take(&mut self.unfinished);
        if self.wiring == Wiring::Standard {
            if line.trim_ascii().is_empty() {
                return;
            }
            self.lines.clear();
        }
        self.lines.push_back(line);
    }

    pub fn add_output(&mut self, bytes: &[u8]) {
        self.printed
            .extend(&bytes[..bytes.len().min(KEPT_OUTPUT - self.printed.len())]);
    }

    pub fn take_line(&mut self) -> Option<String> {
        self.lines.pop_front().map(into_text)
    }

    pub fn take_replies(&mut self) -> String {
        self.finish_line();
        self.take_line().unwrap_or_default()
    }

    pub fn take_output(&mut self) -> String {
        into_text(take(&mut self.printed))
    }
}

/// Valid text is not copied.
fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|invalid| String::from_utf8_lossy(invalid.as_bytes()).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(wiring: Wiring, answer_bytes: usize, written: &str) -> Streams {
        let mut streams = Streams::new(&Spec {
            wiring,
            answer_bytes,
            ..Spec::default()
        });
        for part in written.as_bytes().chunks(5) {
            streams.add_replies(part);
        }
        streams
    }

    #[test]
    fn only_an_answer_may_be_long() {
        let long = "x".repeat(KEPT_REPLY + 50);
        let written = format!("answer {long}\nother {long}\nanswer {long}{long}\ndone\nhalf");
        let mut streams = after(Wiring::Harness, KEPT_REPLY + 99, &written);
        let lengths = std::iter::from_fn(|| streams.take_line()).map(|line| line.len());
        assert_eq!(
            Vec::from_iter(lengths),
            [KEPT_REPLY + 57, KEPT_REPLY, KEPT_REPLY + 99, 4]
        );
    }

    #[test]
    fn a_command_answers_with_its_last_line_that_is_not_blank() {
        for (written, kept) in [
            ("a line that is too long\n[1]\n\r\n \n", "[1]"),
            ("1\na line that is too long", "a line th"),
            ("\n", ""),
        ] {
            assert_eq!(after(Wiring::Standard, 9, written).take_replies(), kept);
        }
        assert_eq!(
            after(Wiring::Standard, 0, "a\nb\n").take_replies(),
            "a\nb\n"
        );
    }
}
