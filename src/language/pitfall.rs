//! Recognises failures that a toolchain's version explains. Each language lists its own in `pitfalls.rs`.

use std::sync::LazyLock;

use regex::Regex;

use super::lexical::pattern;
use crate::results::{Cause, Detail, LikelyCause, Verdict};

/// A `Pitfall` is a way in which code that is right on one version of a toolchain fails on another.
pub(crate) struct Pitfall {
    pub cause: LikelyCause,
    symptom: Symptom,
    /// A pattern that the code must also match, where the symptom alone has other causes.
    code: Option<Regex>,
    /// The first version that has the pitfall, and the first that no longer has it.
    since: Option<Vec<u32>>,
    until: Option<Vec<u32>>,
}

enum Symptom {
    /// The compiler or the runtime says something that matches.
    Message(Regex),
    /// The code compiles and then misbehaves in any way.
    Misbehaviour,
}

/// Reads the numbers in a text such as `Python 3.9` or `JDK 25`. A program's name may hold others.
fn version_in(text: &str) -> Vec<u32> {
    static VERSION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"[0-9]+(\.[0-9]+)+| [0-9]+(\.[0-9]+)*"));
    let version = VERSION.find(text).map_or("", |found| found.as_str().trim());
    version.split('.').flat_map(str::parse).collect()
}

impl Pitfall {
    /// The `message` proves the cause on any version.
    pub(super) fn new(cause: LikelyCause, message: &str) -> Self {
        Self {
            symptom: Symptom::Message(pattern(message)),
            ..Self::miscompiled(cause)
        }
    }

    pub(super) fn miscompiled(cause: LikelyCause) -> Self {
        Self {
            cause,
            symptom: Symptom::Misbehaviour,
            code: None,
            since: None,
            until: None,
        }
    }

    /// From `release` on, the toolchain fails with this `message`.
    pub(super) fn removed(release: &str, message: &str) -> Self {
        let cause = LikelyCause::Removed {
            release: release.to_owned(),
        };
        Self {
            since: Some(version_in(release)),
            ..Self::new(cause, message)
        }
    }

    /// Before `release`, the toolchain fails with this `message`.
    pub(super) fn added(release: &str, message: &str) -> Self {
        let cause = LikelyCause::Added {
            release: Some(release.to_owned()),
        };
        Self::new(cause, message).until(release)
    }

    pub(super) fn until(self, release: &str) -> Self {
        Self {
            until: Some(version_in(release)),
            ..self
        }
    }

    pub(super) fn in_code(self, code: &str) -> Self {
        Self {
            code: Some(pattern(code)),
            ..self
        }
    }

    /// Says whether this `code` can meet the pitfall on a toolchain that states this `version`.
    pub(super) fn applies(&self, code: &str, version: &str) -> bool {
        let version = version_in(version);
        self.since.as_ref().is_none_or(|since| version >= *since)
            && self.until.as_ref().is_none_or(|until| version < *until)
            && self.code.as_ref().is_none_or(|sign| sign.is_match(code))
    }

    pub fn explains(&self, failure: &Detail) -> bool {
        let cause = failure.cause.as_ref();
        match &self.symptom {
            Symptom::Message(sign) => [cause.and_then(Cause::text), failure.trace.as_deref()]
                .into_iter()
                .flatten()
                .any(|text| sign.is_match(text)),
            Symptom::Misbehaviour => cause.map(Cause::verdict) != Some(Verdict::CompileError),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::Fault;

    #[test]
    fn a_version_is_read_from_what_each_toolchain_states() {
        for (text, version) in [
            ("Python 3.11.7, with numpy", &[3, 11, 7][..]),
            ("Node v20.1.0", &[20, 1, 0]),
            ("JDK 25", &[25]),
            ("JDK 17.0.15", &[17, 0, 15]),
            ("Kotlin 2.1.0, JDK 25", &[2, 1, 0]),
            ("go1.21.3", &[1, 21, 3]),
            (
                "x86_64-linux-gnu-g++-12 (Debian 12.2.0-14) 12.2.0",
                &[12, 2, 0],
            ),
        ] {
            assert_eq!(version_in(text), version, "{text}");
        }
    }

    #[test]
    fn a_pitfall_needs_its_versions_and_its_code() {
        let removed = Pitfall::removed("Python 3.9", "gone").until("Python 3.12");
        let added = Pitfall::added("Python 3.10", "syntax").in_code("match");
        for (version, expected) in [
            ("3.8.5", (false, true)),
            ("3.9.0", (true, true)),
            ("3.10.0", (true, false)),
            ("3.12.0", (false, false)),
        ] {
            let found = (
                removed.applies("", version),
                added.applies("match", version),
            );
            assert_eq!(found, expected, "{version}");
        }
        assert!(!added.applies("if", "3.8.5"));
    }

    #[test]
    fn a_miscompilation_explains_a_wrong_answer_but_no_syntax_error() {
        let pitfall = Pitfall::miscompiled(LikelyCause::TupleAssignment);
        let text = "; expected".to_owned();
        assert!(pitfall.explains(&Detail::default()));
        assert!(!pitfall.explains(&Detail::of(Fault::Refused { text })));
    }
}
