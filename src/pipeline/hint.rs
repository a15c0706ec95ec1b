//! Suggests `-p` for files that were taken for Lock and Key, and look like another problem's.

use std::path::Path;

use crate::contestant::Contestant;
use crate::function::catalogue::{Listing, named_in_path};
use crate::language::Fit;
use crate::problem::Problem;

pub(crate) enum Hint {
    BuiltIn {
        file: String,
        listing: &'static Listing,
    },
    /// The files seem to be for different problems.
    Repository { file: String },
}

/// Looks at the files that do not fit `problem`, for the names in their paths and the statements beside them.
pub(super) fn hint(problem: &dyn Problem, contestants: &[Contestant]) -> Option<Hint> {
    let (mut first, mut is_mixed): (Option<(String, Option<&Listing>)>, _) = (None, false);
    for contestant in contestants {
        let fit = contestant
            .submission()
            .map(|it| it.fit(problem.signature()));
        if fit.is_none_or(|fit| fit == Some(Fit::Names)) {
            continue;
        }
        let listing = named_in_path(&contestant.whole_path());
        let has_statement = || {
            Path::new(&contestant.path)
                .with_file_name("README.md")
                .is_file()
        };
        if listing.is_some() || fit == Some(Some(Fit::Nothing)) && has_statement() {
            let (_, known) = first.get_or_insert_with(|| (contestant.name.clone(), listing));
            is_mixed |= known.map(|it| it.id) != listing.map(|it| it.id);
        }
    }
    let (file, listing) = first?;
    Some(match listing {
        Some(listing) if !is_mixed => Hint::BuiltIn { file, listing },
        _ => Hint::Repository { file },
    })
}
