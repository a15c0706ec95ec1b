//! Finds each solution's own problem, for `-p auto`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Sorted;
use crate::contestant::Contestant;
use crate::course::Submissions;
use crate::function::Definition;
use crate::function::catalogue::{LOCK_AND_KEY, Listing, named_in_path, names_in_part};
use crate::language::{Fit, Submission};
use crate::results::{Invalid, Notice, Omission};

/// A problem that a solution has led to.
pub(crate) enum Found {
    LockAndKey,
    BuiltIn(&'static Listing),
    /// The folder holds a statement or a `problem.toml`.
    Beside(PathBuf, Result<Box<Definition>, Invalid>),
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Number(u32),
    Folder(PathBuf),
}

/// Returns the problems in the order of their first files, and the files of each.
pub(crate) fn sort_repository(mut rest: Submissions) -> (Vec<Found>, Sorted) {
    let (mut problems, mut by_problem) = (Vec::new(), Vec::<Submissions>::new());
    let mut places = HashMap::new();
    // A repository is one person's, whatever numbers its paths hold.
    rest.notices
        .retain(|it| matches!(it, Notice::NotUtf8 { .. }));
    for file in &mut rest.passed_over {
        (file.student, file.student_id) = (None, None);
        if file.name.to_lowercase().ends_with(".sql") {
            file.reason = Omission::Sql;
        }
    }
    // Statements, pictures and licences are no solutions that were left out.
    (rest.passed_over).retain(|file| {
        !matches!(
            file.reason,
            Omission::Readme | Omission::NoSolution | Omission::NotSource
        )
    });
    for mut contestant in std::mem::take(&mut rest.contestants) {
        contestant.student = None;
        match problem_of(&contestant) {
            Ok((key, found)) => {
                let place = *places.entry(key).or_insert_with(|| {
                    problems.push(found);
                    by_problem.push(Submissions::default());
                    problems.len() - 1
                });
                by_problem[place].contestants.push(contestant);
            }
            Err(why) => rest.pass_over(contestant, why),
        }
    }
    (problems, Sorted { by_problem, rest })
}

fn problem_of(contestant: &Contestant) -> Result<(Key, Found), Omission> {
    let no_problem = || Omission::NoProblem { text: None };
    let submission = contestant.submission().ok_or_else(no_problem)?;
    let has_solution = match submission {
        Submission::Source(language, Ok(source)) => language.defines_solution(source),
        _ => false,
    };
    let path = contestant.whole_path();
    let folder = Path::new(&contestant.path)
        .parent()
        .unwrap_or(Path::new(""));
    let folder = Path::new(".").join(folder);
    let has_settings = folder.join("problem.toml").is_file();
    let has_statement = has_settings || folder.join("README.md").is_file();
    let is_named = |name: &str| {
        path.split(['/', '\\'])
            .any(|part| !names_in_part(part, &[((), name)]).is_empty())
    };
    // Other sites use the same numbers, so a number alone needs the parameters to agree.
    if let Some(listing) = named_in_path(&path).filter(|_| !has_settings) {
        let fit = submission.fit(listing.signature());
        let is_sure = fit == Some(Fit::Names) || fit == Some(Fit::Shape) && !has_statement;
        if is_sure || is_named(&listing.title) && is_named(&listing.id.to_string()) {
            return Ok((Key::Number(listing.id), Found::BuiltIn(listing)));
        }
    }
    let (number, title) = LOCK_AND_KEY;
    if has_solution && (is_named(&number.to_string()) || is_named(title)) {
        return Ok((Key::Number(number), Found::LockAndKey));
    }
    let folder = folder
        .strip_prefix(".")
        .ok()
        .filter(|it| *it != Path::new(""))
        .unwrap_or(&folder);
    match has_statement.then(|| Definition::at(folder).map(Box::new)) {
        Some(Err(_)) | None if !has_solution && !has_settings => Err(Omission::StandardInput),
        None => Err(no_problem()),
        // A statement with its examples in prose is as far out of reach as an SQL problem.
        Some(Err(invalid)) if !has_settings => Err(Omission::NoProblem {
            text: Some(invalid.message),
        }),
        Some(read) => Ok((
            Key::Folder(folder.to_owned()),
            Found::Beside(folder.to_owned(), read),
        )),
    }
}
