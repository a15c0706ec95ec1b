//! A `Submission` is code that runs in the sandbox.

use super::declaration::{Binding, Declaration, Fit};
use super::toolchain::Language;
use crate::results::{Detail, Fault, Signature};

#[derive(Clone)]
pub(crate) enum Submission {
    /// The text, or why the file is not source code.
    Source(&'static Language, Result<String, Fault>),
    /// A program and its arguments.
    Exec(Vec<String>),
}

impl Submission {
    pub fn language(&self) -> &'static str {
        match self {
            Self::Source(language, _) => language.name,
            Self::Exec(_) => "exec",
        }
    }

    /// Returns each declaration of `solution`, the last in the source first.
    pub fn declarations(&self) -> Vec<Declaration> {
        match self {
            Self::Source(language, Ok(source)) => {
                (language.syntax.declarations)(&language.code_of(source))
            }
            _ => Vec::new(),
        }
    }

    /// Returns how well its best declaration fits, if it has any that can be read.
    pub fn fit(&self, problem: &Signature) -> Option<Fit> {
        self.declarations().iter().map(|it| it.fit(problem)).max()
    }

    pub(super) fn binding(&self, problem: &Signature) -> Binding {
        match problem.leeway {
            Some(_) => Binding::among(&self.declarations(), problem),
            None => Binding::unchanged(problem),
        }
    }

    /// Puts `name` where messages have the name that the file had in the sandbox.
    pub fn put_name_in(&self, name: &str, detail: &mut Detail) {
        if let Self::Source(language, _) = self {
            let staged = language.staged_name;
            detail.rewrite(|text| {
                text.replace(&format!("../in/{staged}"), staged)
                    .replace(staged, name)
            });
        }
    }

    /// Returns a hash that ignores the encoding, line ends, and blanks at the start and end.
    pub fn fingerprint(&self) -> Option<String> {
        let Self::Source(_, Ok(text)) = self else {
            return None;
        };
        Some(blake3::hash(text.trim().as_bytes()).to_hex()[..32].to_owned())
    }
}
