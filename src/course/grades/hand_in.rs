//! One file of a run, graded or not, with what its path says of its owner.

use std::collections::HashMap;

use crate::course::claim::{Claim, Scheme};
use crate::course::found_file::folder_of;
use crate::course::layout::{Naming, steps};
use crate::course::signature::source_of;
use crate::course::typed::stem;
use crate::language::Submission;
use crate::results::{Location, Omission, PassedOver, Results, Run, Scorecard, Student};

#[derive(Clone, Copy)]
pub(crate) enum Treatment<'a> {
    Graded(&'a Run, &'a Scorecard),
    PassedOver(&'a Omission),
}

#[derive(Clone)]
pub(crate) struct HandIn<'a> {
    pub name: &'a str,
    pub treatment: Treatment<'a>,
    pub claim: Option<Claim>,
    pub(super) location: Location,
    /// In a set, this is the place of its problem, if it has one.
    pub(super) problem: Option<usize>,
    /// `--adjust` has said whether it is late.
    pub(super) lateness_decided: Option<bool>,
}

impl<'a> HandIn<'a> {
    /// Lists a run's files, in an order that does not depend on which of them were graded.
    pub fn all(results: &'a Results, naming: Naming) -> Vec<Self> {
        let saved = |name: &'a str,
                     location: &Option<Location>,
                     student: Option<Student>,
                     treatment| Self {
            name,
            treatment,
            problem: None,
            lateness_decided: None,
            // Older results lack the path, and their student stands in if the name tells nothing.
            claim: match (student, location, naming.pattern) {
                (Some(it), None, None) => Some(Claim::new(
                    Scheme::Classroom,
                    &it.name,
                    it.id.as_deref(),
                    it.late,
                )),
                _ => None,
            },
            location: location.clone().unwrap_or_else(|| Location {
                root: String::new(),
                path: name.to_owned(),
            }),
        };
        let passed_over = |file: &'a PassedOver| {
            let student = file.student.clone().map(|name| Student {
                name,
                id: file.student_id.clone(),
                late: None,
            });
            saved(
                &file.name,
                &file.location,
                student,
                Treatment::PassedOver(&file.reason),
            )
        };
        let of_run = |run: &'a Run| {
            let graded = run.scorecards.iter().map(move |card| {
                let (location, student) = (&card.entrant.location, card.entrant.student.clone());
                saved(&card.name, location, student, Treatment::Graded(run, card))
            });
            let others = run
                .grading()
                .into_iter()
                .flat_map(|it| it.passed_over.iter().chain(&it.refused));
            graded.chain(others.map(passed_over))
        };
        let mut files = Vec::new();
        match results {
            Results::One(run) => files.extend(of_run(run)),
            Results::Set(set) => {
                for (place, problem) in set.problems.iter().enumerate() {
                    let problem_files = problem.run.iter().flat_map(of_run);
                    files.extend(problem_files.map(|file| Self {
                        problem: Some(place),
                        ..file
                    }));
                }
                files.extend(set.passed_over.iter().map(passed_over));
            }
        }
        files.sort_by(|one, other| one.location.cmp(&other.location));
        let claims = naming.claims(&files.iter().map(|file| &file.location).collect::<Vec<_>>());
        for (file, claim) in files.iter_mut().zip(claims) {
            file.claim = claim.or(file.claim.take());
            // A report or a picture may name anyone.
            if let (Some(claim), Treatment::PassedOver(_)) = (&mut file.claim, file.treatment) {
                claim.mentions.clear();
            }
        }
        files
    }

    pub fn card(&self) -> Option<&'a Scorecard> {
        match self.treatment {
            Treatment::Graded(_, card) => Some(card),
            Treatment::PassedOver(_) => None,
        }
    }

    pub fn defines_solution(&self) -> bool {
        self.card().is_some_and(|card| {
            // The source is then the whole notebook or write-up, from which a solution was taken.
            if card.entrant.taken.is_some() {
                return true;
            }
            match source_of(card) {
                Some(Submission::Source(language, Ok(source))) => {
                    language.defines_solution(&source)
                }
                _ => card.was_called(),
            }
        })
    }

    pub fn is_from_canvas(&self) -> bool {
        (self.claim.as_ref()).is_some_and(|claim| claim.scheme == Scheme::Canvas)
    }

    pub fn is_late(&self) -> bool {
        self.lateness_decided.unwrap_or_else(|| self.came_late())
    }

    pub fn is_excused(&self) -> bool {
        self.came_late() && !self.is_late()
    }

    fn came_late(&self) -> bool {
        self.claim.as_ref().and_then(|claim| claim.student.late) == Some(true)
    }

    /// Says whether this is known to have been handed in after the other.
    pub fn is_after(&self, other: &Self) -> bool {
        let upload = |file: &Self| file.claim.as_ref()?.upload;
        match (upload(self), upload(other)) {
            (Some(own), Some(other)) if own != other => own > other,
            _ => self.came_late() && !other.came_late(),
        }
    }

    /// Says whether this is nobody's work: litter, or a sheet that lies among the hand-ins.
    pub fn is_stray(&self) -> bool {
        let is_sheet = || {
            [".csv", ".tsv", ".json"]
                .iter()
                .any(|it| self.name.ends_with(it))
        };
        if self.claim.is_some() {
            return false;
        }
        match self.treatment {
            Treatment::PassedOver(reason) => {
                matches!(
                    reason,
                    Omission::Litter | Omission::Readme | Omission::Feedback
                ) || is_sheet()
            }
            Treatment::Graded(..) => false,
        }
    }
}

/// Whose a file is taken to be when its path names nobody.
pub(super) struct PresumedOwner {
    /// The outermost folder with at most one solution, or else the file itself.
    pub path: String,
    pub name: String,
    pub is_a_file: bool,
}

/// What lies in a folder: how many files, and how many solutions to each problem.
#[derive(Default)]
struct Held {
    files: usize,
    solutions: HashMap<Option<usize>, usize>,
}

impl Held {
    fn may_be_one_persons(&self) -> bool {
        self.solutions.values().all(|&count| count <= 1)
    }
}

fn held_by_folder<'a>(files: &[HandIn], paths: &'a [String]) -> HashMap<&'a str, Held> {
    let mut held: HashMap<&str, Held> = HashMap::new();
    for (file, path) in files.iter().zip(paths) {
        let solutions = usize::from(file.defines_solution());
        for prefix in steps(path).map(|(prefix, _)| prefix).chain(["/"]) {
            let held = held.entry(prefix).or_default();
            held.files += 1;
            *held.solutions.entry(file.problem).or_default() += solutions;
        }
    }
    held
}

pub(super) fn presumed_owners(files: &[HandIn]) -> Vec<PresumedOwner> {
    let whole = |file: &HandIn| format!("{}/{}", file.location.root, file.location.path);
    let paths: Vec<String> = files.iter().map(whole).collect();
    let held = held_by_folder(files, &paths);
    let problems = |held: &Held| held.solutions.values().filter(|&&count| count > 0).count();
    let owner = |path: &String| {
        let mut below = steps(path)
            .filter(|(prefix, _)| held[prefix].files < files.len() && !prefix.is_empty());
        let start = below.next().map_or_else(
            || folder_of(path).len(),
            |(prefix, part)| prefix.len() - part.len(),
        );
        // One solution to each of several problems is one person's work.
        if held["/"].may_be_one_persons() && problems(&held["/"]) > 1 {
            let name = path[..start]
                .trim_end_matches('/')
                .rsplit('/')
                .next()
                .unwrap_or_default();
            return PresumedOwner {
                path: String::new(),
                name: stem(name).to_owned(),
                is_a_file: false,
            };
        }
        let own = steps(path)
            .find(|(prefix, _)| prefix.len() > start && held[prefix].may_be_one_persons());
        let key = own.map_or(&**path, |(prefix, _)| prefix);
        PresumedOwner {
            path: key.to_owned(),
            name: stem(&key[start..]).to_owned(),
            is_a_file: key == path,
        }
    };
    paths.iter().map(owner).collect()
}
