//! Reads Canvas's file names, in which digits of a name or of a file can pass for the ids.

use std::collections::HashSet;

use super::claim::{Claim, Layout};
use super::roster::Roster;

/// A reading is one way to split `<name>[_LATE]_<user id>_<file id>_<original>`.
#[derive(Clone)]
struct Reading<'a> {
    name: String,
    is_late: bool,
    id: &'a str,
    /// A text entry or a link has none.
    upload: Option<&'a str>,
}

pub(super) enum Settled<'a> {
    One(Claim),
    /// This holds the file's name, and the user ids that it can mean.
    Several(&'a str, Vec<String>),
}

/// An export holds what the names that have only one reading tell of the others.
#[derive(Default)]
pub(super) struct Export<'a> {
    roster: Option<&'a Roster>,
    students: HashSet<(String, &'a str)>,
    id_lengths: HashSet<usize>,
    upload_lengths: HashSet<usize>,
}

impl<'a> Export<'a> {
    pub fn new(paths: impl Iterator<Item = &'a str>, roster: Option<&'a Roster>) -> Self {
        let mut export = Self {
            roster,
            ..Self::default()
        };
        for path in paths {
            let mut readings = export.readings(path).map_or_else(Vec::new, |(_, all)| all);
            narrow(&mut readings, |reading| reading.is_late);
            if let [only] = &readings[..] {
                export.students.insert((only.name.clone(), only.id));
                export.id_lengths.insert(only.id.len());
                export.upload_lengths.extend(only.upload.map(str::len));
            }
        }
        export
    }

    pub fn settle<'p>(&self, path: &'p str) -> Option<Settled<'p>> {
        let (file, mut readings) = self.readings(path)?;
        let member = |reading: &Reading| self.roster?.by_id(reading.id, Layout::Canvas);
        let is_listed = narrow(&mut readings, |reading| member(reading).is_some());
        narrow(&mut readings, |reading| {
            (self.roster.zip(member(reading)))
                .is_some_and(|(roster, member)| roster.by_name(&reading.name).contains(&member))
        });
        narrow(&mut readings, |reading| reading.is_late);
        narrow(&mut readings, |reading| {
            self.students.contains(&(reading.name.clone(), reading.id))
        });
        // The look of a number cannot choose between two people who are both in the class.
        let is_inferred = readings.len() > 1 && !is_listed;
        if is_inferred {
            narrow(&mut readings, |reading| {
                let is_usual = |upload: &str| self.upload_lengths.contains(&upload.len());
                self.id_lengths.contains(&reading.id.len()) && reading.upload.is_none_or(is_usual)
            });
        }
        Some(match &readings[..] {
            [only] => Settled::One(Claim {
                upload: only.upload.and_then(|upload| upload.parse().ok()),
                is_inferred,
                ..Claim::new(
                    Layout::Canvas,
                    &only.name,
                    Some(only.id),
                    Some(only.is_late),
                )
            }),
            _ => Settled::Several(file, readings.iter().map(|it| it.id.to_owned()).collect()),
        })
    }

    /// Finds the outermost file that has a Canvas name.
    fn readings<'p>(&self, path: &'p str) -> Option<(&'p str, Vec<Reading<'p>>)> {
        files(path).find_map(|file| {
            let mut all = readings(file);
            all.retain(|reading| self.is_believable(reading));
            (!all.is_empty()).then_some((file, all))
        })
    }

    /// In `hw_3_20230001_a.py`, an exercise and a student number stand where the two ids would.
    fn is_believable(&self, reading: &Reading) -> bool {
        let is_listed = |id, layout| self.roster.and_then(|it| it.by_id(id, layout)).is_some();
        let Some(upload) = reading.upload else {
            return true;
        };
        let is_lopsided = reading.id.len() <= 2 && upload.len() >= 7;
        is_listed(reading.id, Layout::Canvas)
            || reading.is_late
            || !is_lopsided && !is_listed(upload, Layout::Typed)
    }
}

/// Says whether a path has the form of a Canvas name, believable or not.
pub(super) fn has_the_form(path: &str) -> bool {
    files(path).any(|file| !readings(file).is_empty())
}

/// Yields the archives on a path, and then its last part.
fn files(path: &str) -> impl Iterator<Item = &str> {
    let mut parts = path.split('/');
    let last = parts.next_back();
    let archives = parts.filter(|part| part.to_lowercase().ends_with(".zip"));
    archives.chain(last)
}

/// Keeps the readings that pass a test, unless none does. It says whether any did.
fn narrow(readings: &mut Vec<Reading>, test: impl Fn(&Reading) -> bool) -> bool {
    let any_passes = readings.iter().any(&test);
    if any_passes {
        readings.retain(test);
    }
    any_passes
}

fn readings(file: &str) -> Vec<Reading<'_>> {
    let words: Vec<&str> = file.split('_').collect();
    let is_id = |word: &str| {
        word.starts_with(|first| first != '0') && word.bytes().all(|it| it.is_ascii_digit())
    };
    let reading_at = |place: usize| {
        let (before, id) = (&words[..place], words[place]);
        let is_anonymous = matches!(before, ["anon"] | ["LATE", "anon"]);
        let (name, is_late) = match before {
            ["LATE", "anon"] => (&before[1..], true),
            [name @ .., "LATE" | "late"] => (name, true),
            name => (name, false),
        };
        let upload = match words[place + 1..] {
            ["text.html" | "link.html"] => None,
            [upload, _, ..] if is_id(upload) => Some(upload),
            _ => return None,
        };
        (is_id(id) || is_anonymous && !id.is_empty()).then(|| Reading {
            name: name.join("_"),
            is_late,
            id,
            upload,
        })
    };
    let mut all: Vec<Reading> = (1..words.len()).filter_map(reading_at).collect();
    // An anonymous name is fixed, so it has no digits of its own to mislead.
    if all.first().is_some_and(|first| first.name == "anon") {
        all.truncate(1);
    }
    all
}
