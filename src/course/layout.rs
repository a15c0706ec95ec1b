//! Reads whose a file is from its path: by a course system's layout, a student number or a pattern.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use super::canvas::{self, Settled};
use super::claim::{Claim, Layout};
use super::roster::Roster;
use crate::results::Location;

/// This is what the instructor has said about who is who.
#[derive(Clone, Copy, Default)]
pub(crate) struct Naming<'a> {
    pub pattern: Option<&'a Regex>,
    pub roster: Option<&'a Roster>,
}

impl Naming<'_> {
    /// Reads each path in the light of all the others.
    pub fn claims(self, locations: &[&Location]) -> Vec<Option<Claim>> {
        let mut claims: Vec<Option<Claim>> = match self.pattern {
            Some(pattern) => locations
                .iter()
                .map(|location| by_pattern(pattern, &location.path))
                .collect(),
            None => self.by_layout(locations),
        };
        // The name of a class's archive may hold a date, so it counts only if nothing in it is named.
        let classes: HashSet<&str> = (locations.iter().zip(&claims))
            .filter_map(|(location, claim)| claim.as_ref().map(|_| location.root.as_str()))
            .collect();
        let is_one_of_several = locations.iter().any(|it| it.root != locations[0].root);
        for (location, claim) in locations.iter().zip(&mut claims) {
            let Location { root, path } = location;
            if classes.contains(root.as_str()) {
                continue;
            }
            *claim = match self.pattern {
                Some(pattern) => by_pattern(pattern, &format!("{root}/{path}")),
                None if is_one_of_several => self
                    .listed_number(root)
                    .or_else(|| numbered(root))
                    .or_else(|| self.listed_name(root)),
                None => self.listed_number(root),
            };
        }
        claims
    }

    fn by_layout(self, locations: &[&Location]) -> Vec<Option<Claim>> {
        let export = canvas::Export::new(locations.iter().map(|it| &*it.path), self.roster);
        let shared = shared_folders(locations);
        let claim = |location: &&Location| {
            let parts: Vec<&str> = (std::iter::once(&*location.root))
                .chain(location.path.split('/'))
                .collect();
            let canvas = || {
                Some(match export.settle(&location.path)? {
                    Settled::One(claim) => claim,
                    Settled::Several(name, ids) => Claim::ambiguous(Layout::Canvas, name, ids),
                })
            };
            let own_parts = || {
                steps(&location.path)
                    .filter(|(prefix, _)| !shared.contains(&(&*location.root, *prefix)))
                    .map(|(_, part)| part)
            };
            moodle(&parts)
                .or_else(|| classroom(&parts))
                .or_else(canvas)
                .or_else(|| parts[1..].iter().find_map(|part| self.listed_number(part)))
                .or_else(|| own_parts().find_map(numbered))
                .or_else(|| own_parts().find_map(|part| self.listed_name(part)))
        };
        locations.iter().map(claim).collect()
    }

    /// Finds an id of the roster in a name. A short id could be an exercise's number, so it needs more evidence.
    fn listed_number(self, part: &str) -> Option<Claim> {
        let (roster, stem) = (self.roster?, stem(part));
        let is_listed = |word: &&str| {
            roster.by_id(word, Layout::Typed).is_some_and(|member| {
                word.len() >= SHORTEST_NUMBER
                    || *word == stem && word.len() > 2
                    || roster.by_name(&name_beside(stem, word)).contains(&member)
            })
        };
        let digits = stem.split(|letter: char| !letter.is_ascii_digit());
        let mut ids: Vec<&str> = (words(stem).chain(digits).chain([stem]))
            .filter(is_listed)
            .collect();
        ids.sort_unstable();
        ids.dedup();
        match ids[..] {
            [] => None,
            [id] => Some(typed(stem, id)),
            _ => {
                let ids = ids.into_iter().map(str::to_owned).collect();
                Some(Claim::ambiguous(Layout::Typed, stem, ids))
            }
        }
    }

    fn listed_name(self, part: &str) -> Option<Claim> {
        let (roster, stem) = (self.roster?, stem(part));
        let is_listed = |name: &&str| !roster.by_name(name).is_empty();
        let names: Vec<&str> = match [part, stem].into_iter().find(is_listed) {
            Some(name) => vec![name],
            None => words(stem).filter(is_listed).collect(),
        };
        match names[..] {
            [] => None,
            [name] => Some(Claim::new(Layout::Typed, name, None, None)),
            _ => {
                let names = names.into_iter().map(str::to_owned).collect();
                Some(Claim::ambiguous(Layout::Typed, stem, names))
            }
        }
    }
}

fn by_pattern(pattern: &Regex, path: &str) -> Option<Claim> {
    let found = pattern.captures(path)?;
    let group = |name| Some(found.name(name)?.as_str().trim()).filter(|text| !text.is_empty());
    let tells_lateness = pattern.capture_names().any(|name| name == Some("late"));
    Some(Claim::new(
        Layout::Pattern,
        group("name").or(group("id"))?,
        group("id"),
        tells_lateness.then(|| group("late").is_some()),
    ))
}

fn moodle(parts: &[&str]) -> Option<Claim> {
    static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(.+?)(?:_([0-9]*))?_assignsubmission_").expect("the pattern is valid")
    });
    let found = parts.iter().find_map(|part| MOODLE.captures(part))?;
    let id = found.get(2).map(|id| id.as_str());
    let id = id.filter(|id| !id.is_empty());
    Some(Claim::new(Layout::Moodle, &found[1], id, None))
}

fn classroom(parts: &[&str]) -> Option<Claim> {
    parts.windows(2).find_map(|pair| {
        let assignment = pair[0]
            .trim_end_matches(".zip")
            .strip_suffix("-submissions")?;
        let handle = pair[1]
            .trim_end_matches(".zip")
            .strip_prefix(assignment)?
            .strip_prefix('-')
            .filter(|handle| *handle != "submissions")?;
        Some(Claim::new(Layout::Classroom, handle, None, None))
    })
}

/// The site's problem numbers, which people put in file names, have five digits.
const SHORTEST_NUMBER: usize = 6;
const JOINTS: [char; 6] = ['_', '-', ' ', '(', ')', '.'];

/// Reads `<student number>_<name>`, or the reverse.
fn numbered(part: &str) -> Option<Claim> {
    let stem = stem(part);
    let is_number = |word: &&str| {
        (SHORTEST_NUMBER..=12).contains(&word.len()) && word.bytes().all(|it| it.is_ascii_digit())
    };
    let runs = stem.split(|letter: char| !letter.is_ascii_alphanumeric());
    let numbers: Vec<&str> = runs.filter(is_number).collect();
    let [number] = numbers[..] else { return None };
    let is_at_an_end = words(stem).next()?.contains(number) || stem.ends_with(number);
    (is_at_an_end || !stem.is_ascii()).then(|| typed(stem, number))
}

fn typed(stem: &str, id: &str) -> Claim {
    Claim::new(Layout::Typed, &name_beside(stem, id), Some(id), None)
}

/// A Korean name is one word, so any further words are the assignment's.
fn name_beside(stem: &str, id: &str) -> String {
    let (before, after) = stem.split_once(id).unwrap_or((stem, ""));
    let is_hangul = |word: &&str| word.chars().all(|letter| ('가'..='힣').contains(&letter));
    let neighbours = words(after).take(1).chain(words(before).next_back());
    let sides = [after, before].map(|side| side.trim_matches(JOINTS));
    let mut names = neighbours
        .filter(|word| is_hangul(word) && !word.contains("과제") && word.chars().count() > 1)
        .chain(sides);
    names.find(|name| !name.is_empty()).unwrap_or(id).to_owned()
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(JOINTS).filter(|word| !word.is_empty())
}

/// Takes off the extensions, of which `solution.py.txt` has two.
pub(super) fn stem(part: &str) -> &str {
    fn cut(name: &str) -> &str {
        let is_extension = |text: &str| {
            text.len() <= 5
                && text.is_ascii()
                && text.contains(char::is_alphabetic)
                && !text.contains(JOINTS)
        };
        match name.rsplit_once('.') {
            Some((stem, extension)) if !stem.is_empty() && is_extension(extension) => stem,
            _ => name,
        }
    }
    cut(part.strip_suffix(".txt").unwrap_or(part))
}

/// Yields each part of a path, after the path up to and including that part.
pub(super) fn steps(path: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut end = 0;
    path.split('/').map(move |part| {
        end += part.len() + 1;
        (&path[..end - 1], part)
    })
}

/// Finds the folders that hold several student numbers. Such a folder is a class's, whatever its name.
fn shared_folders<'a>(locations: &[&'a Location]) -> HashSet<(&'a str, &'a str)> {
    let (mut first_inside, mut shared) = (HashMap::new(), HashSet::new());
    for location in locations {
        let mut above = Vec::new();
        for (prefix, part) in steps(&location.path) {
            if let Some(claim) = numbered(part) {
                for &folder in &above {
                    let id = &claim.student.id;
                    if first_inside.entry(folder).or_insert_with(|| id.clone()) != id {
                        shared.insert(folder);
                    }
                }
            }
            above.push((&*location.root, prefix));
        }
    }
    shared
}
