//! The lines that the judge and a harness exchange.

use std::time::Duration;

use super::failure::Failure;
use crate::outcome::Verdict;
use crate::puzzle::Puzzle;

pub(super) const LOAD: &[u8] = b"load\n";

pub(super) fn request(puzzle: &Puzzle, cold: bool) -> Vec<u8> {
    let mut line = Vec::from(if cold { "cold" } else { "warm" });
    for grid in [puzzle.key(), puzzle.lock()] {
        line.extend(format!(" {} ", grid.side()).bytes());
        line.extend(grid.cells().map(|(row, column)| b'0' + u8::from(grid.is_bump(row, column))));
    }
    line.push(b'\n');
    line
}

#[derive(Debug)]
pub(super) enum Reply {
    Started {
        numpy_fault: String,
    },
    Loaded,
    /// The answer, or a description of what came back instead.
    Returned {
        value: Result<bool, String>,
        time: Duration,
    },
    Error(Failure),
    NoNumpy(Failure),
    /// This submission needs a cold process.
    Cold,
    /// `child` is a fork's wait status and peak bytes. A `spent` process cannot serve again.
    Done {
        child: Option<(i32, u64)>,
        spent: bool,
    },
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

impl Reply {
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.replace('\0', "\n");
        let (word, rest) = first_word(&line);
        let (second, text) = first_word(rest);
        // Bounded, so that a made-up time cannot overflow a sum.
        let time = || second.parse().ok().map(|nanoseconds: u64| Duration::from_nanos(nanoseconds.min(1 << 46)));
        Some(match (word, second) {
            ("started", _) => Self::Started { numpy_fault: rest.to_owned() },
            ("loaded", "") => Self::Loaded,
            ("cold", "") => Self::Cold,
            ("answer", _) => Self::Returned { value: Ok(text.parse().ok()?), time: time()? },
            ("other", _) => Self::Returned { value: Err(text.chars().take(200).collect()), time: time()? },
            ("error", "crash") => Self::Error(Failure::new(Verdict::Crash, text)),
            ("error", "abort") => Self::Error(Failure::new(Verdict::Crash, text).by_signal("aborted (core dumped)")),
            ("error", "memory") => Self::Error(Failure::new(Verdict::Memory, "")),
            ("error", "compile") => Self::Error(Failure::new(Verdict::CompileError, text)),
            ("error", "numpy") => Self::NoNumpy(Failure::new(Verdict::Crash, text)),
            ("done", "" | "spent") => Self::Done { child: None, spent: second == "spent" },
            ("done", _) => Self::Done {
                child: Some((second.parse().ok()?, text.parse::<u64>().ok()?.checked_mul(1024)?)),
                spent: false,
            },
            _ => return None,
        })
    }
}

/// What must hold whatever a submission writes to the channel.
#[cfg(fuzzing)]
pub(crate) fn check_reply(line: &str) {
    let failure = match Reply::parse(line) {
        Some(Reply::Error(failure) | Reply::NoNumpy(failure)) => failure,
        Some(Reply::Done { child: Some((status, _)), .. }) => Failure::ended(status),
        _ => return,
    };
    let failure = failure.with_output(line.replace('\0', "\n"));
    assert!(failure.verdict.is_failure(), "a submission cannot pass, or blame the judge, by an error");
    assert!(failure.detail.message.is_none_or(|message| !message.contains('\n') && message.chars().count() <= 400));
}
