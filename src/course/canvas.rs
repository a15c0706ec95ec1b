//! Reads Canvas's file names, in which digits of a name or of a file can pass for the ids.
//!
//! Other names have the same form, as `kim_3_1_solution.py` does. They are told by what Canvas never writes.

use std::collections::{HashMap, HashSet};

use super::claim::{Claim, Scheme};
use super::roster::{Roster, RosterKind};
use super::student_number::student_numbers;

/// A number of at most this many digits is more often a week's or an exercise's than an id.
pub(super) const SHORT: usize = 2;

/// One way to split `<name>[_LATE]_<user id>_<file id>_<original>`.
struct Split<'a> {
    name: String,
    is_late: bool,
    is_anonymous: bool,
    id: &'a str,
    /// A text entry or a link has none.
    upload: Option<&'a str>,
    original: &'a str,
}

impl Split<'_> {
    fn has_short_number(&self) -> bool {
        self.id.len() <= SHORT || self.upload.is_some_and(|upload| upload.len() <= SHORT)
    }

    fn claim(&self) -> Claim {
        let scheme = if self.is_anonymous {
            Scheme::AnonymousCanvas
        } else {
            Scheme::Canvas
        };
        Claim {
            upload: self.upload.and_then(|upload| upload.parse().ok()),
            ..Claim::new(scheme, &self.name, Some(self.id), Some(self.is_late))
        }
    }
}

/// An export holds what the names that have only one split tell of the others.
#[derive(Default)]
pub(super) struct Export<'a> {
    roster: Option<&'a Roster>,
    students: HashSet<(String, &'a str)>,
    id_lengths: HashSet<usize>,
    upload_lengths: HashSet<usize>,
    /// Canvas gives a user id one name, and a file id one file. These ids break that.
    false_ids: HashSet<&'a str>,
}

impl<'a> Export<'a> {
    /// Each path starts with its root.
    pub fn new(paths: &'a [String], roster: Option<&'a Roster>) -> Self {
        let mut export = Self {
            roster,
            ..Self::default()
        };
        let (mut names, mut places, mut false_ids) =
            (HashMap::new(), HashMap::new(), HashSet::new());
        for path in paths {
            let found = files(path).map(|place| (place, export.believable_splits(path, place)));
            let Some((place, mut splits)) = found.into_iter().find(|(_, it)| !it.is_empty()) else {
                continue;
            };
            narrow(&mut splits, |split| split.is_late);
            let [only] = &splits[..] else { continue };
            if only.upload.is_some() {
                let name = names.entry(only.id).or_insert(only.name.clone());
                let first_place = places.entry((only.id, only.upload)).or_insert(place);
                if *name != only.name || *first_place != place && only.has_short_number() {
                    false_ids.insert(only.id);
                }
            }
            export.students.insert((only.name.clone(), only.id));
            export.id_lengths.insert(only.id.len());
            export.upload_lengths.extend(only.upload.map(str::len));
        }
        Self {
            false_ids,
            ..export
        }
    }

    /// Reads the name at the end of `place`, with which `path` starts. It returns the original file name too.
    pub fn settle<'p>(&self, path: &'p str, place: &'p str) -> Option<(Claim, &'p str)> {
        files(path).find(|file| file.len() == place.len())?;
        let mut splits = self.believable_splits(path, place);
        let member = |split: &Split| self.roster?.by_id(split.id, Scheme::Canvas);
        let is_listed = narrow(&mut splits, |split| member(split).is_some());
        narrow(&mut splits, |split| {
            (self.roster.zip(member(split)))
                .is_some_and(|(roster, member)| roster.by_name(&split.name).contains(&member))
        });
        narrow(&mut splits, |split| split.is_late);
        narrow(&mut splits, |split| {
            self.students.contains(&(split.name.clone(), split.id))
        });
        // The look of a number cannot choose between two people who are both in the class.
        let is_inferred = splits.len() > 1 && !is_listed;
        if is_inferred {
            narrow(&mut splits, |split| {
                let is_usual = |upload: &str| self.upload_lengths.contains(&upload.len());
                self.id_lengths.contains(&split.id.len()) && split.upload.is_none_or(is_usual)
            });
        }
        match &splits[..] {
            [] => None,
            [only] => Some((
                Claim {
                    is_inferred,
                    ..only.claim()
                },
                only.original,
            )),
            _ => {
                let ids = splits.iter().map(|it| it.id.to_owned()).collect();
                let file = last_part(place);
                Some((Claim::ambiguous(Scheme::Canvas, file, ids), file))
            }
        }
    }

    fn believable_splits<'p>(&self, path: &str, place: &'p str) -> Vec<Split<'p>> {
        let mut all = splits(last_part(place));
        all.retain(|split| self.is_believable(split, path));
        all
    }

    fn is_believable(&self, split: &Split, path: &str) -> bool {
        if split.name.contains("_assignsubmission") {
            return false;
        }
        let Some(upload) = split.upload else {
            return true;
        };
        if split.is_late || split.is_anonymous || self.is_confirmed(split) {
            return true;
        }
        let is_listed = |id| {
            self.roster
                .is_some_and(|it| it.by_id(id, Scheme::Typed).is_some())
        };
        // In `hw_3_20230001_a.py`, an exercise and a student number stand where the two ids would.
        let has_student_as_upload = split.id.len() <= SHORT && upload.len() >= 7
            || upload.len() > SHORT && is_listed(upload);
        let has_student_as_name =
            student_numbers(&split.name).any(|it| split.name.split('_').any(|word| word == it));
        let below_root = path.split_once('/').map_or(path, |(_, below)| below);
        let has_other_number = student_numbers(below_root).any(|it| it != split.id && it != upload);
        // Canvas keeps only a name's letters, digits and underscores, in lower case.
        let is_odd = |letter: char| letter.is_uppercase() || letter == ' ';
        let looks_typed =
            split.has_short_number() && (has_other_number || split.name.contains(is_odd));
        !(has_student_as_upload
            || has_student_as_name
            || looks_typed
            || self.false_ids.contains(split.id))
    }

    fn is_confirmed(&self, split: &Split) -> bool {
        let Some(roster) = self.roster else {
            return false;
        };
        roster
            .by_id(split.id, Scheme::Canvas)
            .is_some_and(|member| {
                roster.by_name(&split.name).contains(&member)
                    || roster.kind() == RosterKind::Canvas && !split.has_short_number()
            })
    }
}

/// Says whether a path has the form of a Canvas name, believable or not.
pub(super) fn has_the_form(path: &str) -> bool {
    !splits(last_part(path)).is_empty()
}

/// Yields the path up to each archive below its root, and then all of it.
fn files(path: &str) -> impl Iterator<Item = &str> {
    let folders = path
        .match_indices('/')
        .skip(1)
        .map(|(slash, _)| &path[..slash]);
    let archives = folders.filter(|folder| last_part(folder).to_lowercase().ends_with(".zip"));
    archives.chain([path])
}

fn last_part(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, last)| last)
}

/// Keeps the splits that pass a test, unless none does. It says whether any did.
fn narrow(splits: &mut Vec<Split>, test: impl Fn(&Split) -> bool) -> bool {
    let any_passes = splits.iter().any(&test);
    if any_passes {
        splits.retain(test);
    }
    any_passes
}

fn splits(file: &str) -> Vec<Split<'_>> {
    let words: Vec<&str> = file.split('_').collect();
    let is_id = |word: &str| {
        word.starts_with(|first| first != '0') && word.bytes().all(|it| it.is_ascii_digit())
    };
    let split_at = |place: usize| {
        let (before, id) = (&words[..place], words[place]);
        let is_anonymous = matches!(before, ["anon"] | ["LATE", "anon"])
            && !matches!(id, "" | "LATE" | "late")
            && !is_id(id);
        let (name, is_late) = match before {
            ["LATE", "anon"] => (&before[1..], true),
            [name @ .., "LATE" | "late"] if !name.is_empty() => (name, true),
            name => (name, false),
        };
        let upload = match words[place + 1..] {
            ["text.html" | "link.html"] => None,
            [upload, _, ..] if is_id(upload) => Some(upload),
            _ => return None,
        };
        (is_id(id) || is_anonymous).then(|| Split {
            name: name.join("_"),
            is_late,
            is_anonymous,
            id,
            upload,
            original: file
                .splitn(place + 3, '_')
                .nth(place + 2)
                .unwrap_or_default(),
        })
    };
    let mut all: Vec<Split> = (1..words.len()).filter_map(split_at).collect();
    // An anonymous name is fixed, so it has no digits of its own to mislead.
    if all.first().is_some_and(|first| first.is_anonymous) {
        all.truncate(1);
    }
    all
}
