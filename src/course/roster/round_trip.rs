//! What must hold for any bytes that are given as a roster. The tests and the fuzzer share it.

use super::{Entered, Roster, SheetGrade, number};

/// Fills in every sound row, and checks that the same students are read back, each with their own grade.
pub(crate) fn check_round_trip(bytes: &[u8]) {
    let Ok(roster) = Roster::parse(bytes) else {
        return;
    };
    let title = roster.headings.last().map(String::as_str);
    let Ok(Some(column)) = roster
        .grade_column(title)
        .or_else(|_| roster.grade_column(None))
    else {
        return;
    };
    let is_sound = |&member: &usize| roster.members[member].bad_row.is_none();
    let sound: Vec<usize> = (0..roster.members.len()).filter(is_sound).collect();
    let grade = |member: usize| member as f64 + 0.5;
    let marks = sound.iter().map(|&member| SheetGrade {
        member,
        grade: grade(member),
        comment: "a, b; c".to_owned(),
    });
    let filled = roster.filled(column, marks);
    // New text can change a guessed encoding, close a bad quote, or make spare cells look like a shift.
    let has_spare_cells = roster
        .members
        .iter()
        .any(|it| it.cells.len() > roster.headings.len());
    if roster.notice.is_some() || sound.len() < roster.members.len() || has_spare_cells {
        return;
    }
    let again = Roster::parse(&filled).expect("a filled roster is a roster");
    let students = |roster: &Roster| {
        Vec::from_iter(
            roster
                .members
                .iter()
                .map(|it| (it.id.clone(), it.name.clone())),
        )
    };
    assert_eq!(students(&again), students(&roster));
    for member in sound {
        let (Entered::Grade(text) | Entered::Locked(text)) = again.entered(member, column) else {
            panic!("member {member} has no grade");
        };
        assert_eq!(number(text), Some(grade(member)));
    }
}
