//! One file of a run, graded or not, with what its path says of its owner.

use std::collections::HashMap;

use crate::course::claim::{Claim, Scheme};
use crate::course::found_file::folder_of;
use crate::course::layout::{Naming, steps};
use crate::course::typed::stem;
use crate::language::LANGUAGES;
use crate::results::{Location, Omission, Run, Scorecard, Student};

#[derive(Clone, Copy)]
pub(crate) enum Treatment<'a> {
    Graded(&'a Scorecard),
    PassedOver(&'a Omission),
}

#[derive(Clone)]
pub(crate) struct HandIn<'a> {
    pub name: &'a str,
    pub treatment: Treatment<'a>,
    pub claim: Option<Claim>,
    pub(super) location: Location,
}

impl<'a> HandIn<'a> {
    /// Lists a run's files, in an order that does not depend on which of them were graded.
    pub fn all(run: &'a Run, naming: Naming) -> Vec<Self> {
        let saved = |name: &'a str,
                     location: &Option<Location>,
                     student: Option<Student>,
                     treatment| Self {
            name,
            treatment,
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
        let graded = run.scorecards.iter().map(|card| {
            let (location, student) = (&card.entrant.location, card.entrant.student.clone());
            saved(&card.name, location, student, Treatment::Graded(card))
        });
        let others = (run.grading().into_iter())
            .flat_map(|grading| grading.passed_over.iter().chain(&grading.refused))
            .map(|file| {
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
            });
        let mut files: Vec<Self> = graded.chain(others).collect();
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
            Treatment::Graded(card) => Some(card),
            Treatment::PassedOver(_) => None,
        }
    }

    pub fn defines_solution(&self) -> bool {
        self.card().is_some_and(|card| {
            // The source is then the whole notebook or write-up, from which a solution was taken.
            if card.entrant.taken.is_some() {
                return true;
            }
            let language = LANGUAGES.iter().find(|it| it.name == card.entrant.language);
            match (language, &card.entrant.source) {
                (Some(language), Some(source)) => language.defines_solution(source),
                _ => card.was_called(),
            }
        })
    }

    pub fn is_from_canvas(&self) -> bool {
        (self.claim.as_ref()).is_some_and(|claim| claim.scheme == Scheme::Canvas)
    }

    pub fn is_late(&self) -> bool {
        self.claim.as_ref().and_then(|claim| claim.student.late) == Some(true)
    }

    /// Says whether this is known to have been handed in after the other.
    pub fn is_after(&self, other: &Self) -> bool {
        let upload = |file: &Self| file.claim.as_ref()?.upload;
        match (upload(self), upload(other)) {
            (Some(own), Some(other)) if own != other => own > other,
            _ => self.is_late() && !other.is_late(),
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
            Treatment::Graded(_) => false,
        }
    }
}

/// Whose a file is taken to be when its path names nobody.
pub(super) struct PresumedOwner {
    /// The outermost folder with at most one solution, or else the file itself.
    pub path: String,
    pub name: String,
}

pub(super) fn presumed_owners(files: &[HandIn]) -> Vec<PresumedOwner> {
    let whole = |file: &HandIn| format!("{}/{}", file.location.root, file.location.path);
    let paths: Vec<String> = files.iter().map(whole).collect();
    let mut held: HashMap<&str, (usize, usize)> = HashMap::new();
    for (file, path) in files.iter().zip(&paths) {
        let is_solution = usize::from(file.defines_solution());
        for (prefix, _) in steps(path) {
            let (all, solutions) = held.entry(prefix).or_default();
            (*all, *solutions) = (*all + 1, *solutions + is_solution);
        }
    }
    let owner = |path: &String| {
        let mut below =
            steps(path).filter(|(prefix, _)| held[prefix].0 < files.len() && !prefix.is_empty());
        let start = below.next().map_or_else(
            || folder_of(path).len(),
            |(prefix, part)| prefix.len() - part.len(),
        );
        let own = steps(path).find(|(prefix, _)| prefix.len() > start && held[prefix].1 <= 1);
        let key = own.map_or(&**path, |(prefix, _)| prefix);
        PresumedOwner {
            path: key.to_owned(),
            name: stem(&key[start..]).to_owned(),
        }
    };
    paths.iter().map(owner).collect()
}
