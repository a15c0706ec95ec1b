//! Turns a run's files into one row for each student. Every member of the roster has one row, and
//! every file that is somebody's work is in one row, or in the row of each member of its team.

mod hand_in;
mod mixed;
mod policy;
mod row;
mod sheet;
mod sorting;
#[cfg(test)]
mod tests;

use super::claim::Claim;
use super::layout::Naming;
use super::roster::GradeColumn;
use crate::results::Run;
use hand_in::HandIn;
pub(crate) use policy::{Keep, Policy};
pub(crate) use row::{Concern, Remark, Status, StudentGrade};

/// The roster's members come first, in its order.
pub(super) fn rows<'a>(
    run: &'a Run,
    naming: Naming,
    column: Option<GradeColumn>,
    policy: Policy,
) -> Vec<StudentGrade<'a>> {
    let mut files = HandIn::all(run, naming);
    files.retain(|file| !file.is_stray());
    let mut rows = sorting::sorted_out(files, naming.roster);
    mixed::mark(&mut rows);
    for row in &mut rows {
        policy.assess(row, run);
    }
    if let Some(roster) = naming.roster {
        sheet::respect(&mut rows, roster, column);
    }
    rows
}

/// Gives what the path of each of a run's files says.
pub(super) fn claims(run: &Run, naming: Naming) -> Vec<Option<Claim>> {
    let files = HandIn::all(run, naming).into_iter();
    files.map(|file| file.claim).collect()
}
