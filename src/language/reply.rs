//! Writes the requests to a harness, and parses its replies.

use serde::de::IgnoredAny;

use super::answer;
use super::call_time::CallTime;
use super::declaration::Binding;
use super::failure::Failure;
use crate::results::{Depth, Fault, Input, Type, Value};

pub(super) const LOAD: &[u8] = b"load\n";

/// A line that ends with this is withdrawn. A harness sends it after a fork that may have left half a line.
pub(super) const CANCEL: char = '\x18';

/// Tells the harness how long a returned array should be, and then each of its rows. No value goes with it.
pub(super) fn lengths(expected: &Value, returns: Type) -> Vec<u8> {
    let lengths: Vec<usize> = if returns.depth == Depth::One {
        let items: Vec<IgnoredAny> = serde_json::from_str(expected.json()).unwrap_or_default();
        vec![items.len()]
    } else {
        let rows: Vec<Vec<IgnoredAny>> = serde_json::from_str(expected.json()).unwrap_or_default();
        [rows.len()]
            .into_iter()
            .chain(rows.iter().map(Vec::len))
            .collect()
    };
    let mut request = format!("lengths {}\n", 4 * lengths.len()).into_bytes();
    request.extend(
        lengths
            .into_iter()
            .flat_map(|length| (length as u32).to_le_bytes()),
    );
    request
}

/// A warm process serves further requests, and a cold one only this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Process {
    Warm,
    Cold,
}

/// A request is one line, such as `warm 84 int[][] int[][] bool`, and then that many bytes of arguments.
pub(super) fn request(input: &dyn Input, binding: &Binding, process: Process) -> Vec<u8> {
    let mut arguments = Vec::new();
    binding.encode(input, &mut arguments);
    let mode = match process {
        Process::Warm => "warm",
        Process::Cold => "cold",
    };
    with_heading(mode, arguments, binding)
}

/// Puts a request's line before its bytes.
pub(super) fn with_heading(mode: &str, mut request: Vec<u8>, binding: &Binding) -> Vec<u8> {
    let signature = &binding.called;
    let mut line = format!("{mode} {}", request.len());
    for parameter in &signature.parameters {
        line += &format!(" {}", parameter.kind);
    }
    line += &format!(" {}\n", signature.returns);
    request.splice(..0, line.into_bytes());
    request
}

#[derive(Debug, PartialEq)]
pub(super) enum Reply {
    Started {
        numpy_fault: String,
    },
    /// Code in these cells of a notebook has failed. It comes before `Loaded`.
    LeftOut(Vec<usize>),
    /// `chosen_class` is named where several classes define `solution`.
    Loaded {
        chosen_class: Option<String>,
    },
    /// The call has returned an array that does not know its length.
    WantsLengths,
    /// `value` is the answer, or says what was wrong with the value that came back.
    Returned {
        value: Result<Value, Fault>,
        time: CallTime,
    },
    Error(Failure),
    NoSolution,
    NoNumpy(Failure),
    /// The submission needs a cold process.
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
    pub fn parse(line: &str, binding: &Binding) -> Option<Self> {
        let (word, rest) = first_word(line);
        let (second, text) = first_word(rest);
        let time = || CallTime::parse(second);
        let error = |fault: fn(String) -> Fault| Failure::quoting(&text.replace('\0', "\n"), fault);
        Some(match (word, second) {
            ("started", _) => Self::Started {
                numpy_fault: rest.replace(['\0', '\n'], " "),
            },
            ("left-out", _) => Self::LeftOut(rest.split(' ').flat_map(str::parse).collect()),
            ("loaded", _) => Self::Loaded {
                chosen_class: (!rest.is_empty()).then(|| answer::shown(rest)),
            },
            ("cold", "") => Self::Cold,
            ("lengths", "") => Self::WantsLengths,
            ("answer", _) => Self::Returned {
                value: binding.answer(text),
                time: time()?,
            },
            ("other", _) => Self::Returned {
                value: Err(answer::not_an_answer(text, binding.problem.returns, None)),
                time: time()?,
            },
            ("error", "crash") => Self::Error(error(|text| Fault::Raised { text })),
            ("error", "uncaught") => Self::Error(error(|text| Fault::Uncaught { text })),
            ("error", "module") => Self::Error(error(|text| Fault::MissingModule { text })),
            ("error", "compile") => Self::Error(error(|text| Fault::Refused { text })),
            ("error", "heap") => Self::Error(Failure::new(Fault::MemoryLimit)),
            ("error", "allocation") => Self::Error(Failure::new(Fault::AllocationRefused)),
            ("error", "signature") => Self::NoSolution,
            ("error", "numpy") => Self::NoNumpy(error(|text| Fault::Raised { text })),
            ("done", "" | "spent") => Self::Done {
                child: None,
                spent: second == "spent",
            },
            ("done", _) => Self::Done {
                child: Some((
                    second.parse().ok()?,
                    text.parse::<u64>().ok()?.checked_mul(1024)?,
                )),
                spent: false,
            },
            _ => return None,
        })
    }
}

#[cfg(any(fuzzing, test))]
fn parse_bool_reply(line: &str) -> Option<Reply> {
    let signature = super::toolchain::self_test_signature();
    Reply::parse(line, &Binding::unchanged(&signature))
}

/// Checks what must hold whatever a submission writes to the channel.
#[cfg(any(fuzzing, test))]
pub(crate) fn check_reply(line: &str) {
    let failure = match parse_bool_reply(line) {
        Some(Reply::Error(failure) | Reply::NoNumpy(failure)) => failure,
        Some(Reply::Done {
            child: Some((status, _)),
            ..
        }) => Failure::ended(status),
        _ => return,
    };
    assert!(
        failure.verdict().is_failure(),
        "a submission cannot pass, or blame the judge, by an error"
    );
    assert!(
        failure
            .cause
            .text()
            .is_none_or(|text| !text.contains('\n') && text.chars().count() <= 400)
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replies_are_read() {
        let time = CallTime::parse("12").unwrap();
        for (line, reply) in [
            ("loaded", Reply::Loaded { chosen_class: None }),
            (
                "loaded a.B",
                Reply::Loaded {
                    chosen_class: Some("a.B".into()),
                },
            ),
            (
                "answer 12 true",
                Reply::Returned {
                    value: Ok(true.into()),
                    time,
                },
            ),
            (
                "other 12 a\0b",
                Reply::Returned {
                    value: Err(Fault::NotAnAnswer {
                        text: "a b".into(),
                        wanted: None,
                        why: None,
                    }),
                    time,
                },
            ),
            (
                "error allocation",
                Reply::Error(Failure::new(Fault::AllocationRefused)),
            ),
            (
                "done 139 2",
                Reply::Done {
                    child: Some((139, 2048)),
                    spent: false,
                },
            ),
            (
                "done spent",
                Reply::Done {
                    child: None,
                    spent: true,
                },
            ),
        ] {
            assert_eq!(parse_bool_reply(line), Some(reply));
        }
    }

    #[test]
    fn a_malformed_reply_is_none_and_no_error_blames_the_judge() {
        for line in [
            "",
            "answer x true",
            "done 0",
            "done 0 99999999999999999",
            "error judge x",
        ] {
            assert_eq!(parse_bool_reply(line), None, "{line}");
        }
        for kind in [
            "crash",
            "uncaught",
            "module",
            "compile",
            "heap",
            "allocation",
            "numpy",
        ] {
            check_reply(&format!("error {kind}   at a\0{}\0b", "x".repeat(999)));
        }
    }
}
