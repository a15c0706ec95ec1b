//! Names the student of each file, and says where that is in doubt.

use std::collections::HashSet;

use super::canvas::has_the_form;
use super::claim::{Claim, Scheme};
use super::layout::Naming;
use crate::results::{Location, Notice, PassedOver, Student};

/// Reads all paths together, whichever argument they came from. A file without a location keeps its student.
pub(crate) fn rename_students<'a>(
    graded: impl Iterator<Item = (&'a Option<Location>, &'a mut Option<Student>)>,
    others: impl Iterator<Item = &'a mut PassedOver>,
    naming: Naming,
) -> (Vec<Option<Claim>>, Vec<Notice>) {
    let (mut locations, students): (Vec<&Location>, Vec<_>) = graded
        .filter_map(|(location, student)| Some((location.as_ref()?, student)))
        .unzip();
    let graded = locations.len();
    let mut names_and_ids = Vec::new();
    for file in others {
        if let Some(location) = &file.location {
            locations.push(location);
            names_and_ids.push((&mut file.student, &mut file.student_id));
        }
    }
    let mut claims = naming.claims(&locations);
    // A report or a picture may name anyone.
    for claim in claims[graded..].iter_mut().flatten() {
        claim.mentions.clear();
    }
    let mut found = claims
        .iter()
        .map(|claim| Some(claim.as_ref()?.student.clone()));
    for student in students {
        *student = found.next().flatten();
    }
    for ((name, id), student) in names_and_ids.into_iter().zip(found) {
        (*name, *id) = student.map_or((None, None), |it| (Some(it.name), it.id));
    }
    let notices = doubts(&locations, &claims, naming);
    (claims, notices)
}

fn doubts(locations: &[&Location], claims: &[Option<Claim>], naming: Naming) -> Vec<Notice> {
    let (mut notices, mut canvas_ids, mut canvas_files) = (Vec::new(), HashSet::new(), Vec::new());
    let mut doubtful = None;
    for (Location { path, .. }, claim) in locations.iter().zip(claims) {
        let Some(claim) = claim else {
            doubtful = doubtful.or(has_the_form(path).then_some(path));
            continue;
        };
        let (file, ids) = (path.clone(), claim.typed_ids());
        if !claim.alternatives.is_empty() {
            let alternatives = claim.alternatives.clone();
            notices.push(Notice::Ambiguous { file, alternatives });
        } else if ids.len() > 1 {
            notices.push(Notice::Disagreement { file, ids });
        } else if claim.is_inferred
            && let Some(id) = claim.student.id.clone()
        {
            notices.push(Notice::InferredId { file, id });
        }
        if claim.scheme == Scheme::Canvas {
            canvas_ids.insert(&claim.student.id);
            canvas_files.push((path, claim.upload));
        }
    }
    // A whole class under one user id is more likely a prefix that all were told to use.
    if let [(first, upload), rest @ ..] = &canvas_files[..]
        && canvas_ids.len() == 1
        && naming.roster.is_none()
        && rest.iter().any(|(_, other)| other != upload)
    {
        doubtful = Some(first);
    }
    if let (Some(file), None) = (doubtful, naming.pattern) {
        notices.push(Notice::DoubtfulLayout { file: file.clone() });
    }
    notices
}
