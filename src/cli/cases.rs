//! Loads the cases that a command names, and says what was wrong with them.

use std::collections::HashSet;
use std::path::PathBuf;

use super::console;
use crate::judge::journal::is_journal;
use crate::lock_and_key::load::{load, standard_suite};
use crate::lock_and_key::puzzle::Suite;
use crate::results::Invalid;
use crate::support::text::counted;

/// A file of garbage would otherwise scroll everything else away.
const MOST_ERRORS_SHOWN: usize = 100;

pub(super) fn load_or_standard(paths: &[PathBuf]) -> Suite {
    let mut cases = if paths.is_empty() {
        standard_suite()
    } else {
        load(paths)
    };
    overlook_journals(&mut cases);
    cases
}

/// A journal that lies among the cases is not a bad case.
fn overlook_journals(cases: &mut Suite) {
    if !cases.is_empty() {
        let sources: HashSet<&str> = cases.invalid.iter().map(Invalid::source).collect();
        let journals: Vec<String> = sources
            .into_iter()
            .filter(|source| is_journal(source.as_ref()))
            .map(str::to_owned)
            .collect();
        cases
            .invalid
            .retain(|invalid| !journals.contains(&invalid.source));
    }
}

pub(super) fn tell_problems(cases: &Suite) {
    cases
        .warnings
        .iter()
        .for_each(|warning| console::warning(warning));
    cases
        .invalid
        .iter()
        .take(MOST_ERRORS_SHOWN)
        .for_each(|invalid| console::error(&invalid.to_string()));
    if cases.invalid.len() > MOST_ERRORS_SHOWN {
        console::error(&format!(
            "and {} more, which --format json lists",
            cases.invalid.len() - MOST_ERRORS_SHOWN
        ));
    }
    if cases.outside_contest > 0 {
        console::warning(&format!(
            "{} outside the contest's bounds (3 ≤ M ≤ N ≤ 20)",
            counted(cases.outside_contest, "case")
        ));
    }
}
