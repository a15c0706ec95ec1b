//! Every placement that opens a lock, by a plain search. It shares nothing with `bitboard`.

use crate::lock_and_key::puzzle::{Placement, Puzzle, Reading};

/// Lists the placements that open the lock. There are none for a lock without a hole, where the
/// question is not about placements.
pub(crate) fn openings(puzzle: &Puzzle) -> impl Iterator<Item = Placement> {
    let (key, lock) = (puzzle.key(), puzzle.lock());
    let holes: Vec<(usize, usize)> = lock
        .cells()
        .filter(|&(row, column)| !lock.is_bump(row, column))
        .collect();
    // The key must cover the first and the last hole along each axis.
    let offsets = |part: fn(&(usize, usize)) -> usize| match (
        holes.iter().map(part).min(),
        holes.iter().map(part).max(),
    ) {
        (Some(first), Some(last)) => last as isize + 1 - key.side() as isize..first as isize + 1,
        _ => 0..0,
    };
    let (rows, columns) = (offsets(|hole| hole.0), offsets(|hole| hole.1));
    let placements = (0..4).flat_map(move |turns| {
        let columns = columns.clone();
        rows.clone().flat_map(move |row| {
            columns
                .clone()
                .map(move |column| Placement::new(turns, row, column))
        })
    });
    placements.filter(move |&placement| {
        let has_key_bump = |(row, column): (usize, usize)| {
            key.is_bump_turned(
                placement.turns(),
                row.wrapping_add_signed(-placement.row()),
                column.wrapping_add_signed(-placement.column()),
            )
        };
        let under_key = || {
            puzzle.covered(placement.row()).flat_map(|row| {
                puzzle
                    .covered(placement.column())
                    .map(move |column| (row, column))
            })
        };
        holes.iter().copied().all(has_key_bump)
            && !under_key().any(|cell| lock.is_bump(cell.0, cell.1) && has_key_bump(cell))
            && puzzle.is_opened_by(placement, Reading::Touch)
    })
}
