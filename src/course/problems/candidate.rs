//! Describes a problem by what a file's path and parameters can show of it.

use std::path::Path;

use globset::GlobMatcher;

use crate::function::Definition;
use crate::function::catalogue::{LOCK_AND_KEY, Listing, titled, untagged};
use crate::lock_and_key::LockAndKey;
use crate::problem::Problem;
use crate::results::{ProblemName, Run, Signature};
use crate::support::locale::Locale;

/// A problem that a file may have been written for.
pub(crate) struct Candidate {
    pub title: String,
    /// A path may call it by any of these: its titles, its number, or the name of its folder.
    pub names: Vec<String>,
    /// There is none for a problem that could not be read.
    pub signature: Option<Signature>,
    pub files: Option<GlobMatcher>,
}

impl Candidate {
    /// Lock and Key has no path. Any other problem lacks a definition only if it could not be read.
    pub fn new(title: &str, path: Option<&Path>, definition: Option<&Definition>) -> Self {
        let mut names = vec![title.to_owned(), untagged(title).to_owned()];
        names.extend(titled(title).map(|listing| listing.id.to_string()));
        let mut signature = definition.map(|it| Signature::clone(&it.signature));
        match path {
            None => {
                let problem = LockAndKey::default();
                names.extend([LOCK_AND_KEY.0.to_string(), problem.title(Locale::English)]);
                signature = Some(problem.signature().clone());
            }
            // BaekjoonHub writes `Title - 12345`.
            Some(_) if definition.is_some_and(|it| it.is_statement) => {
                if let Some((title, number)) = title.rsplit_once(" - ") {
                    names.extend([title.to_owned(), number.to_owned()]);
                }
            }
            Some(path) => {
                let folder = if path.ends_with("problem.toml") {
                    path.parent().unwrap_or(path)
                } else {
                    path
                };
                names.extend(folder.file_name().map(|name| name.display().to_string()));
            }
        }
        Self {
            title: title.to_owned(),
            names,
            signature,
            files: None,
        }
    }

    pub(super) fn of_saved(run: &Run) -> Self {
        let ProblemName::Function { title, signature } = ProblemName::of(&run.problem) else {
            return Self::new(LOCK_AND_KEY.1, None, None);
        };
        let path = run.grading().and_then(|it| it.problem_path.as_deref());
        Self {
            signature: signature.parse().ok(),
            ..Self::new(&title, Some(Path::new(path.unwrap_or_default())), None)
        }
    }

    /// A teacher's own folder may be a built-in problem under another title.
    pub(super) fn is(&self, listing: &Listing) -> bool {
        let is_named = |name: &String| *name == listing.title || *name == listing.id.to_string();
        let has_its_signature =
            |own: &Signature| is_telling(own) && listing.signature().names().eq(own.names());
        self.names.iter().any(is_named) || self.signature.as_ref().is_some_and(has_its_signature)
    }
}

/// Many problems are `solution(s)` or `solution(n)`.
fn is_telling(signature: &Signature) -> bool {
    signature.names().map(str::len).sum::<usize>() > 2
}
