//! Names the student of each file, and says where that is in doubt.

use std::collections::HashSet;

use super::canvas::has_the_form;
use super::claim::{Claim, Layout};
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
    let mut names_and_ids = Vec::new();
    for file in others {
        if let Some(location) = &file.location {
            locations.push(location);
            names_and_ids.push((&mut file.student, &mut file.student_id));
        }
    }
    let claims = naming.claims(&locations);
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
        if !claim.readings.is_empty() {
            let (file, readings) = (path.clone(), claim.readings.clone());
            notices.push(Notice::Ambiguous { file, readings });
        } else if let Some(id) = claim.student.id.clone().filter(|_| claim.is_inferred) {
            notices.push(Notice::InferredId {
                file: path.clone(),
                id,
            });
        }
        if claim.layout == Layout::Canvas {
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
    let doubtful = doubtful.filter(|_| naming.pattern.is_none());
    notices.extend(doubtful.map(|file| Notice::DoubtfulLayout { file: file.clone() }));
    notices
}
