//! The search for sides up to 20. It works on the stack, and branches little: at about a hundred
//! nanoseconds a puzzle, each wrong guess of the processor's shows.
//!
//! Closures are avoided in the generic code, since they would be compiled without AVX2.

use super::lanes::{LANES, Lanes, Scalar};
use crate::lock_and_key::puzzle::INLINE_SIDE;
use crate::lock_and_key::puzzle::{InlineRows, Placement, Puzzle};
use crate::support::cpu::Avx2;

pub(super) const ALL_TURNS: u32 = 0b1111;
/// Rows of a grid, rounded up to whole vectors.
const ROWS: usize = 3 * LANES;
/// This is the block of lock cells, around the first hole, that is probed.
const PROBE_ROWS: usize = 3;
const PROBE_COLUMNS: u32 = 4;
/// Key rows are stored this far left, so that probes left of the bounding box shift right too.
const BIAS: u32 = PROBE_COLUMNS;

/// `SOME_ROWS[ROWS - n..]` starts with `n` rows of ones.
static SOME_ROWS: [u32; 2 * ROWS] = {
    let mut rows = [0; 2 * ROWS];
    let mut row = 0;
    while row < ROWS {
        rows[row] = u32::MAX;
        row += 1;
    }
    rows
};

/// Says whether this search handles the puzzle. A key larger than a lock without holes has more
/// places to go than its corners.
#[inline]
pub(super) fn takes(puzzle: &Puzzle) -> bool {
    let (key, lock) = (puzzle.key(), puzzle.lock());
    key.side().max(lock.side()) <= INLINE_SIDE && (key.side() <= lock.side() || lock.has_hole())
}

/// Searches a puzzle that [`takes`] accepts, in the turns whose bits are set in `turns`.
#[inline]
pub(super) fn search(puzzle: &Puzzle, turns: u32, vectors: Option<Avx2>) -> Option<Placement> {
    match vectors {
        // SAFETY: `Avx2` proves the features that the function enables.
        #[cfg(target_arch = "x86_64")]
        Some(proof) => unsafe { search_avx2(puzzle, turns, proof) },
        _ => search_scalar(puzzle, turns),
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn search_avx2(puzzle: &Puzzle, turns: u32, proof: Avx2) -> Option<Placement> {
    search_with(super::lanes_avx2::Vector::zero(proof), puzzle, turns)
}

#[inline(never)]
fn search_scalar(puzzle: &Puzzle, turns: u32) -> Option<Placement> {
    search_with(Scalar::default(), puzzle, turns)
}

#[inline(always)]
fn eight<L: Lanes>(zero: L, rows: &[u32], first: usize) -> L {
    zero.load(
        rows[first..first + LANES]
            .try_into()
            .expect("the slice has eight rows"),
    )
}

#[inline(always)]
fn load_grid<L: Lanes>(zero: L, rows: &InlineRows) -> [L; 3] {
    [
        eight(zero, rows, 0),
        eight(zero, rows, 8),
        zero.load(&[rows[16], rows[17], rows[18], rows[19], 0, 0, 0, 0]),
    ]
}

/// Rows `first..first + 8` of a solid block of `height` × `width` ones.
#[inline(always)]
fn block<L: Lanes>(zero: L, height: usize, width: usize, first: usize) -> L {
    eight(zero, &SOME_ROWS, ROWS - height + first) & zero.splat((1 << width) - 1)
}

/// `Turns` holds the four turns of the key, with enough empty rows around each to read it at any
/// placement.
#[repr(align(32))]
struct Turns {
    rows: [u32; ROWS + 4 * 2 * ROWS],
    starts: [usize; 4],
}

impl Turns {
    #[inline(always)]
    fn fill<L: Lanes>(&mut self, key: [L; 3], side: usize) {
        let columns = L::transposed(key);
        let spare_bits = 32 - BIAS - side as u32;
        for group in 0..3 {
            self.store(0, group, key[group].shl(BIAS));
            self.store(1, group, columns[group].mirrored().shr(spare_bits));
            self.store(
                2,
                2 - group,
                key[group].mirrored().shr(spare_bits).upside_down(),
            );
            self.store(3, 2 - group, columns[group].shl(BIAS).upside_down());
        }
        // Upside down, the unused rows come first.
        self.starts = [ROWS, 3 * ROWS, 6 * ROWS - side, 8 * ROWS - side];
    }

    #[inline(always)]
    fn store<L: Lanes>(&mut self, turn: usize, group: usize, rows: L) {
        self.rows[(2 * turn + 1) * ROWS + group * LANES..][..LANES]
            .copy_from_slice(&rows.to_array());
    }

    /// Says whether the placed key equals the holes everywhere on the lock.
    #[inline(always)]
    fn fits<L: Lanes>(
        &self,
        zero: L,
        turn: usize,
        row: isize,
        column: isize,
        holes: &[L; 3],
        lock_area: &[L; 3],
    ) -> bool {
        let rows = &self.rows[self.starts[turn].wrapping_add_signed(-row)..][..ROWS];
        let (right, left) = (column.max(0) as u32, BIAS + (-column).max(0) as u32);
        let mut differences = zero;
        for group in 0..3 {
            let placed = eight(zero, rows, group * LANES).shr(left).shl(right);
            differences = differences | ((placed & lock_area[group]) ^ holes[group]);
        }
        differences.nonzero_rows() == 0
    }
}

#[inline(always)]
fn search_with<L: Lanes>(zero: L, puzzle: &Puzzle, wanted_turns: u32) -> Option<Placement> {
    let (key, lock) = (&puzzle.key().inline_rows()?, &puzzle.lock().inline_rows()?);
    let (key_side, lock_side) = (puzzle.key().side(), puzzle.lock().side());

    let mut holes = load_grid(zero, lock);
    let mut lock_area = [zero; 3];
    let mut hole_rows = 0;
    for group in 0..3 {
        lock_area[group] = block(zero, lock_side, lock_side, group * LANES);
        holes[group] = holes[group] ^ lock_area[group];
        hole_rows |= holes[group].nonzero_rows() << (group * LANES);
    }
    if hole_rows == 0 {
        return free_corner(puzzle, wanted_turns);
    }
    let hole_columns = (holes[0] | holes[1] | holes[2]).union_of_rows();
    let (top, left) = (
        hole_rows.trailing_zeros() as usize,
        hole_columns.trailing_zeros(),
    );
    // Candidate (i, j) has key cell (i, j) on the top-left corner of the holes' bounding box.
    let candidate_rows = key_side.checked_sub(hole_rows.ilog2() as usize - top)?;
    let candidate_columns = key_side.checked_sub((hole_columns.ilog2() - left) as usize)?;

    let mut turns = Turns {
        rows: [0; 9 * ROWS],
        starts: [0; 4],
    };
    turns.fill(load_grid(zero, key), key_side);

    let anchor = (!lock[top]).trailing_zeros();
    let last = lock_side as u32 - 1;
    let first_column = anchor
        .saturating_sub(1)
        .min((last + 1).saturating_sub(PROBE_COLUMNS));
    let first_row = top.min(lock_side.saturating_sub(PROBE_ROWS));

    let mut survivors = [[0; 32]; 4];
    let mut rows_left = 0u128;
    for first in (0..candidate_rows).step_by(LANES) {
        let mut alive = [block(zero, candidate_rows, candidate_columns, first); 4];
        for probe_row in 0..PROBE_ROWS {
            let row = (first_row + probe_row).min(lock_side - 1);
            let lock_row = zero.splat(lock[row]);
            let mut key_rows = [zero; 4];
            for (key_row, start) in key_rows.iter_mut().zip(turns.starts) {
                *key_row = eight(zero, &turns.rows, start + first + row - top);
            }
            for probe_column in 0..PROBE_COLUMNS {
                let column = (first_column + probe_column).min(last);
                let lock_bump = lock_row.spread_bit(column);
                for turn in 0..4 {
                    alive[turn] =
                        alive[turn] & (key_rows[turn].shr(BIAS + column - left) ^ lock_bump);
                }
            }
        }
        for turn in 0..4 {
            survivors[turn][first..first + LANES].copy_from_slice(&alive[turn].to_array());
            let rows = (alive[turn].nonzero_rows() << first) * (wanted_turns >> turn & 1);
            rows_left |= u128::from(rows) << (32 * turn);
        }
    }

    while rows_left != 0 {
        let index = rows_left.trailing_zeros() as usize;
        rows_left &= rows_left - 1;
        let (turn, row) = (index / 32, top as isize - (index % 32) as isize);
        let mut columns = survivors[turn][index % 32];
        while columns != 0 {
            let column = left as isize - columns.trailing_zeros() as isize;
            columns &= columns - 1;
            if turns.fits(zero, turn, row, column, &holes, &lock_area) {
                return Some(Placement::new(turn as u8, row, column));
            }
        }
    }
    None
}

/// Finds a placement for a lock without a hole. With no hole and M ≤ N, any overlap includes a
/// corner of the key, and a flat corner is enough.
#[cold]
fn free_corner(puzzle: &Puzzle, wanted_turns: u32) -> Option<Placement> {
    let last = puzzle.key().side() - 1;
    (0..4)
        .find(|&turns| {
            wanted_turns >> turns & 1 == 1 && !puzzle.key().is_bump_turned(turns, last, last)
        })
        .map(|turns| Placement::new(turns, -(last as isize), -(last as isize)))
}
