//! Gathers what a file's path says of its owner: a course system's layout, and all that was typed.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use super::canvas::Export;
use super::claim::{Claim, Mention, Scheme};
use super::roster::Roster;
use super::student_number::{is_student_number, may_be_a_date};
use super::typed::{self, Grounds};
use crate::function::catalogue::titled;
use crate::results::Location;

/// What the instructor has said about who is who.
#[derive(Clone, Copy, Default)]
pub(crate) struct Naming<'a> {
    pub pattern: Option<&'a Regex>,
    pub roster: Option<&'a Roster>,
    /// The titles of the problems. A built-in one's number in a path is no student's.
    pub titles: &'a [String],
    /// Each student is expected to hand in a file for each of several problems.
    pub is_of_a_set: bool,
}

impl Naming<'_> {
    /// Reads each path in the light of all the others.
    pub fn claims(self, locations: &[&Location]) -> Vec<Option<Claim>> {
        match self.pattern {
            Some(pattern) => by_pattern(pattern, locations),
            None => {
                let locations = self.without_problem_numbers(locations);
                by_layout(&Vec::from_iter(&locations), self.roster)
            }
        }
    }

    /// The site's newer problems have six digits, as a student number may.
    fn without_problem_numbers(self, locations: &[&Location]) -> Vec<Location> {
        static DIGITS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new("[0-9]+").expect("the pattern is valid"));
        let numbers = self
            .titles
            .iter()
            .filter_map(|title| Some(titled(title)?.id.to_string()));
        let numbers = Vec::from_iter(numbers.filter(|number| is_student_number(number)));
        let marked = |found: &regex::Captures| match numbers.iter().any(|it| *it == found[0]) {
            true => format!("p{}", &found[0]),
            false => found[0].to_owned(),
        };
        let location = |location: &&Location| Location {
            root: location.root.clone(),
            path: DIGITS.replace_all(&location.path, marked).into_owned(),
        };
        locations.iter().map(location).collect()
    }
}

fn by_pattern(pattern: &Regex, locations: &[&Location]) -> Vec<Option<Claim>> {
    let tells_lateness = pattern.capture_names().any(|name| name == Some("late"));
    let read = |path: &str| {
        let found = pattern.captures(path)?;
        let group = |name| Some(found.name(name)?.as_str().trim()).filter(|text| !text.is_empty());
        let late = tells_lateness.then(|| group("late").is_some());
        let name = group("name").or(group("id"))?;
        Some(Claim::new(Scheme::Pattern, name, group("id"), late))
    };
    // The name of a class's archive may hold a date, so it counts only if nothing in it is named.
    let named = locations.iter().filter(|it| pattern.is_match(&it.path));
    let classes: HashSet<&str> = named.map(|it| &*it.root).collect();
    let claim = |Location { root, path }: &Location| {
        if classes.contains(root.as_str()) {
            read(path)
        } else {
            read(&format!("{root}/{path}"))
        }
    };
    locations.iter().copied().map(claim).collect()
}

/// One file or folder on a path.
struct Part<'a> {
    /// The path from its root up to and including this part.
    place: &'a str,
    /// Of a name that a course system wrote, only the rest that the student chose.
    text: &'a str,
    typed: Option<(Grounds, Claim)>,
}

/// All that one path says, before the others are considered.
struct Trail<'a> {
    /// The root comes first.
    parts: Vec<Part<'a>>,
    /// The outermost name that a course system wrote, with the index of its part.
    exported: Option<(usize, Claim)>,
}

fn by_layout(locations: &[&Location], roster: Option<&Roster>) -> Vec<Option<Claim>> {
    let paths: Vec<String> = locations
        .iter()
        .map(|it| format!("{}/{}", it.root, it.path))
        .collect();
    let export = Export::new(&paths, roster);
    let mut trails: Vec<Trail> = paths
        .iter()
        .map(|path| Trail::of(path, &export, roster))
        .collect();
    if locations.iter().all(|it| it.root == locations[0].root) {
        // A lone folder or archive is named after the class, unless the roster has its number.
        for root in trails.iter_mut().map(|trail| &mut trail.parts[0]) {
            if !matches!(root.typed, Some((Grounds::ListedId, _))) {
                (root.text, root.typed) = ("", None);
            }
        }
    }
    let classes = class_folders(&trails, roster);
    let claim = |mut trail: Trail| {
        for part in trail
            .parts
            .iter_mut()
            .filter(|it| classes.contains(it.place))
        {
            (part.text, part.typed) = ("", None);
        }
        trail.claim(roster)
    };
    trails.into_iter().map(claim).collect()
}

impl<'a> Trail<'a> {
    fn of(path: &'a str, export: &Export, roster: Option<&Roster>) -> Self {
        let (mut parts, mut exported) = (Vec::new(), None);
        let mut folder = "";
        for (index, (place, name)) in steps(path).enumerate() {
            let mut text = name;
            if exported.is_none()
                && let Some((claim, rest)) = (export.settle(path, place))
                    .or_else(|| moodle(name))
                    .or_else(|| classroom(folder, name))
            {
                (exported, text) = (Some((index, claim)), rest);
            }
            let typed = typed::claim(text, roster);
            parts.push(Part { place, text, typed });
            folder = name;
        }
        Self { parts, exported }
    }

    /// The strongest claim names the student. The others are kept, so that they can be held against it.
    fn claim(mut self, roster: Option<&Roster>) -> Option<Claim> {
        self.drop_dates();
        let mut mentions = Vec::new();
        for part in &self.parts {
            mentions.extend(
                roster
                    .into_iter()
                    .flat_map(|it| typed::mentions(part.text, it)),
            );
            if let (Some((Grounds::Number, claim)), None) = (&part.typed, &self.exported) {
                mentions.extend(claim.student.id.clone().map(Mention::Id));
            }
        }
        let (home, claim) = match self.exported {
            Some((index, claim)) => (self.parts[index].place, claim),
            None => {
                let typed = self
                    .parts
                    .into_iter()
                    .filter_map(|it| Some((it.place, it.typed?)));
                let (home, (_, claim)) = typed.min_by_key(|(_, (evidence, _))| *evidence)?;
                (home, claim)
            }
        };
        let home = home.to_owned();
        Some(Claim {
            home,
            mentions,
            ..claim
        })
    }

    /// Inside a member's folder, a date that is not on the roster is only a date.
    fn drop_dates(&mut self) {
        let mut is_inside = false;
        for part in &mut self.parts {
            match &part.typed {
                Some((Grounds::Number, claim)) if is_inside && has_a_date(claim) => {
                    part.typed = None
                }
                Some((Grounds::ListedId | Grounds::ListedName, _)) => is_inside = true,
                _ => {}
            }
        }
    }
}

fn has_a_date(claim: &Claim) -> bool {
    claim.student.id.as_deref().is_some_and(may_be_a_date)
}

/// What is named inside a folder that has a number of its own.
#[derive(Default)]
struct Contents<'a> {
    students: HashSet<&'a str>,
    files: usize,
    has_export: bool,
}

/// Finds the folders whose number is a date or a course's code, and no student's.
fn class_folders<'a>(trails: &[Trail<'a>], roster: Option<&Roster>) -> HashSet<&'a str> {
    let mut folders: HashMap<&str, (&Claim, Contents)> = HashMap::new();
    let mut named_files = 0;
    for trail in trails {
        let mut inner: Option<&Claim> = None;
        for (index, part) in trail.parts.iter().enumerate().rev() {
            let Some((evidence, claim)) = &part.typed else {
                continue;
            };
            if *evidence == Grounds::Number {
                let (_, contents) = folders
                    .entry(part.place)
                    .or_insert((claim, Contents::default()));
                let students = inner.map(|it| it.student.id.as_deref().unwrap_or(&it.student.name));
                contents.students.extend(students);
                contents.files += 1;
                contents.has_export |= trail.exported.as_ref().is_some_and(|it| it.0 > index);
            }
            inner = Some(claim);
        }
        named_files += usize::from(inner.is_some());
    }
    let is_class = |place: &str, claim: &Claim, contents: &Contents| {
        let (count, holds_all) = (contents.students.len(), contents.files == named_files);
        if contents.has_export || count > 1 && (holds_all || !place.contains('/')) {
            return true;
        }
        // A student's folder may hold a classmate's file beside the student's own.
        if (claim.student.id.as_deref()).is_some_and(|own| contents.students.contains(own)) {
            return false;
        }
        match roster {
            Some(_) => count > 1 || count == 1 && holds_all,
            None => count > 1 && has_a_date(claim),
        }
    };
    folders.retain(|place, (claim, contents)| is_class(place, claim, contents));
    folders.into_keys().collect()
}

/// Reads `<name>_<id>_assignsubmission_<rest>`. The name and the id may be a team's.
fn moodle(name: &str) -> Option<(Claim, &str)> {
    static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(.+?)(?:_([0-9]*))?_assignsubmission_[a-z]*_?").expect("the pattern is valid")
    });
    let found = MOODLE.captures(name)?;
    let id = found.get(2).map(|id| id.as_str());
    let id = id.filter(|id| !id.is_empty());
    let claim = Claim::new(Scheme::Moodle, &found[1], id, None);
    Some((claim, &name[found[0].len()..]))
}

/// Reads `<assignment>-<handle>`, in a folder of GitHub Classroom's or of Classroom 50's.
fn classroom<'a>(folder: &str, name: &'a str) -> Option<(Claim, &'a str)> {
    let assignment = (folder.trim_end_matches(".zip").strip_suffix("-submissions"))
        .or_else(|| Some(folder.rsplit_once("_submissions_")?.0))?;
    let handle = name
        .trim_end_matches(".zip")
        .strip_prefix(assignment)?
        .strip_prefix('-')
        .filter(|handle| *handle != "submissions")?;
    Some((Claim::new(Scheme::Classroom, handle, None, None), ""))
}

/// Yields each part of a path, after the path up to and including that part.
pub(super) fn steps(path: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut end = 0;
    path.split('/').map(move |part| {
        end += part.len() + 1;
        (&path[..end - 1], part)
    })
}
