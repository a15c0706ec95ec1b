//! Suggests `-p` for files that were taken for Lock and Key, and look like another problem's.

use crate::contestant::Contestant;
use crate::function::catalogue::{Listing, named_in_path};
use crate::language::Fit;
use crate::problem::Problem;

pub(crate) struct Hint {
    /// The first of the files whose path names this problem.
    pub file: String,
    pub listing: &'static Listing,
}

/// Returns a hint for each built-in problem that a path names, where the file does not fit `problem`.
pub(super) fn hints(problem: &dyn Problem, contestants: &[Contestant]) -> Vec<Hint> {
    let mut hints: Vec<Hint> = Vec::new();
    for contestant in contestants {
        let Some(submission) = contestant.submission() else {
            continue;
        };
        if submission.fit(problem.signature()) != Some(Fit::Names)
            && let Some(listing) = named_in_path(&contestant.whole_path())
            && hints.iter().all(|hint| hint.listing.id != listing.id)
        {
            let file = contestant.name.clone();
            hints.push(Hint { file, listing });
        }
    }
    hints
}
