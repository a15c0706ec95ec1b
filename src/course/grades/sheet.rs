//! Takes account of what the roster says of each member, and of what its system will accept.

use super::row::{Concern, Remark, Status, StudentGrade};
use crate::course::claim::Scheme;
use crate::course::roster::{Entered, GradeColumn, Roster, RosterKind, number, squashed};

pub(super) fn respect(rows: &mut Vec<StudentGrade>, roster: &Roster, column: Option<GradeColumn>) {
    rows.retain(|row| {
        let is_test_student = row
            .member
            .is_some_and(|it| roster.members[it].is_test_student);
        !is_test_student || row.status() != Status::Missing
    });
    for row in rows.iter_mut() {
        let Some(member) = row.member else { continue };
        row.remarks.extend(team(row, roster).map(Remark::Team));
        if let Some(bad_row) = &roster.members[member].bad_row {
            row.concerns.push(Concern::BadRosterRow(bad_row.clone()));
        } else if let Some(column) = column {
            respect_entry(row, roster.entered(member, column));
        }
    }
    let is_for_team =
        |row: &StudentGrade| row.remarks.iter().any(|it| matches!(it, Remark::Team(_)));
    if roster.kind() == RosterKind::Canvas && rows.iter().any(is_for_team) {
        for row in rows {
            if row.status() == Status::Missing && row.remarks.is_empty() {
                row.concerns.push(Concern::MayBeInGroup);
            }
        }
    }
}

/// Canvas names a group's file after the group, and gives it the id of one member.
fn team(row: &StudentGrade, roster: &Roster) -> Option<String> {
    let claim = row.files.first()?.claim.as_ref()?;
    let name = &claim.student.name;
    let is_team = match (claim.scheme, roster.kind()) {
        (Scheme::Moodle, _) => !roster.by_team(name).is_empty(),
        (Scheme::Canvas, RosterKind::Canvas) => {
            let mut words = row.name.split([' ', ',']).map(squashed);
            !name.is_empty()
                && !words.any(|word| !word.is_empty() && squashed(name).contains(&word))
        }
        _ => false,
    };
    is_team.then(|| name.clone())
}

fn respect_entry(row: &mut StudentGrade, entered: Entered) {
    match (row.status(), entered) {
        (Status::Missing, Entered::Excused) => row.remarks.push(Remark::Excused),
        (Status::Missing, Entered::NotAssigned) => row.remarks.push(Remark::NotAssigned),
        (Status::Missing, _) | (_, Entered::Nothing) | (Status::Review, Entered::Grade(_)) => {}
        (Status::Graded(grade), Entered::Grade(old) | Entered::Locked(old))
            if number(old) == Some(grade) => {}
        (_, Entered::Grade(old)) => row.remarks.push(Remark::Replaces(old.to_owned())),
        (_, Entered::Excused) => row.concerns.push(Concern::Excused),
        (_, Entered::NotAssigned) => row.concerns.push(Concern::NotAssigned),
        (_, Entered::Locked(_)) => row.concerns.push(Concern::Locked),
        (_, Entered::Words(words)) => row.concerns.push(Concern::HoldsWords(words.to_owned())),
    }
}
