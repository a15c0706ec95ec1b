//! The search for any side, a tile of 512 placements at a time.
//!
//! Its probes are learnt. When a placement fails its full comparison, the two cells that clashed
//! become probes: the lock's cell, and the key's. A periodic grid with one flaw leaves nearly every
//! placement alive under fixed probes, but the flaw itself rules them all out at once.
//! A probe only ever drops placements that fail, so what a thread has learnt changes no answer.

use std::array::from_fn;
use std::ops::Range;

use super::plane::{Plane, TILE_ROWS, Tile, low_bits, tile_corners};
use crate::lock_and_key::puzzle::{Placement, Puzzle};
use crate::lock_and_key::solve::search::SearchResult;
use crate::lock_and_key::solve::watch::Watch;

const MOST_PROBES: usize = 48;

/// A probe tests one cell. With the lock's corner on key cell (y, x), it reads `plane` at (row + y,
/// column + x).
#[derive(Clone, Copy)]
pub(in crate::lock_and_key::solve) struct Probe {
    /// This is `None` for the turned key, or else an index into `Large::half_turned_lock`.
    plane: Option<usize>,
    row: isize,
    column: isize,
    /// This is all ones where a zero passes the test.
    invert: u64,
}

/// `Probes` holds the probes for one turn of the key, the most recently useful first.
pub(in crate::lock_and_key::solve) struct Probes {
    turn: usize,
    list: Vec<Probe>,
}

impl Probes {
    pub fn new() -> Self {
        Self {
            turn: 0,
            list: Vec::new(),
        }
    }
}

pub(in crate::lock_and_key::solve) struct Large {
    keys: [Plane; 4],
    holes: Plane,
    bumps: Plane,
    /// Holes, then bumps. Seen from a key cell the lock moves backwards; half a turn undoes that.
    half_turned_lock: [Plane; 2],
    key_side: isize,
    lock_side: isize,
    /// This holds the key cells that the lock's corner may lie on.
    rows: Range<isize>,
    columns: Range<isize>,
}

impl Large {
    /// Prepares the search, or returns `None` where the key cannot cover the holes' bounding box.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let (key_side, lock_side) = (puzzle.key().side() as isize, puzzle.lock().side() as isize);
        let bumps = Plane::of(puzzle.lock());
        let holes = bumps.inverted();
        // Without holes, an inside-out box gives every placement that touches.
        let [top, bottom, left, right] =
            holes
                .bounds()
                .unwrap_or([lock_side - 1, 0, lock_side - 1, 0]);
        let (rows, columns) = (-top..key_side - bottom, -left..key_side - right);
        if rows.is_empty() || columns.is_empty() {
            return None;
        }
        let half_turned_holes = holes.half_turned();
        let half_turned_bumps = half_turned_holes.inverted();
        let keys = Plane::of(puzzle.key()).turns();
        Some(Self {
            keys,
            holes,
            bumps,
            half_turned_lock: [half_turned_holes, half_turned_bumps],
            key_side,
            lock_side,
            rows,
            columns,
        })
    }

    fn bands(&self) -> usize {
        self.rows.len().div_ceil(TILE_ROWS)
    }

    pub fn parts(&self) -> usize {
        4 * self.bands()
    }

    pub fn search(&self, part: usize, probes: &mut Probes, watch: &mut Watch) -> SearchResult {
        let turn = part / self.bands();
        if std::mem::replace(&mut probes.turn, turn) != turn {
            probes.list.retain(|probe| probe.plane.is_none());
        }
        let key = &self.keys[turn];
        let y = self.rows.start + (part % self.bands() * TILE_ROWS) as isize;
        for x in self.columns.clone().step_by(64) {
            let columns = low_bits((self.columns.end - x) as usize);
            let mut alive: Tile = from_fn(|lane| {
                if y + (lane as isize) < self.rows.end {
                    columns
                } else {
                    0
                }
            });
            let classify = |probe: &Probe, alive: &mut Tile| {
                let plane = probe
                    .plane
                    .map_or(key, |index| &self.half_turned_lock[index]);
                let tile = plane.tile(probe.row + y, probe.column + x);
                *alive = from_fn(|lane| alive[lane] & (tile[lane] ^ probe.invert));
                alive.iter().fold(0, |union, word| union | word) == 0
            };
            watch.spend(TILE_ROWS * MOST_PROBES)?;
            if let Some(decisive) = probes
                .list
                .iter()
                .position(|probe| classify(probe, &mut alive))
            {
                probes.list[..=decisive].rotate_right(1);
                continue;
            }
            while let Some(lane) = alive.iter().position(|&word| word != 0) {
                let (y, x) = (y + lane as isize, x + alive[lane].trailing_zeros() as isize);
                let Some(learnt) = self.clash(key, y, x) else {
                    return Ok(Some(Placement::new(turn as u8, -y, -x)));
                };
                watch.spend((self.key_side * self.lock_side) as usize / 64)?;
                for probe in learnt {
                    classify(&probe, &mut alive);
                    probes.list.truncate(MOST_PROBES - 1);
                    probes.list.insert(0, probe);
                }
            }
        }
        Ok(None)
    }

    /// Compares in full, with the lock's corner on key cell (y, x). Gives the probes that a clash teaches.
    fn clash(&self, key: &Plane, y: isize, x: isize) -> Option<[Probe; 2]> {
        let covered = |start: isize| {
            (-start).max(0) as usize..(self.key_side - start).min(self.lock_side) as usize
        };
        tile_corners(covered(y), covered(x)).find_map(|(top, left)| {
            let (placed, holes, bumps) = (
                key.tile(top + y, left + x),
                self.holes.tile(top, left),
                self.bumps.tile(top, left),
            );
            let clashes: Tile =
                from_fn(|lane| placed[lane] & bumps[lane] | !placed[lane] & holes[lane]);
            if clashes.iter().fold(0, |union, word| union | word) == 0 {
                return None;
            }
            let lane = clashes.iter().position(|&word| word != 0)?;
            let bit = clashes[lane].trailing_zeros();
            let (row, column) = (top + lane as isize, left + bit as isize);
            let collision = placed[lane] >> bit & 1;
            let last = self.lock_side - 1;
            Some([
                Probe {
                    plane: Some(collision as usize),
                    row: last - (row + y),
                    column: last - (column + x),
                    invert: u64::MAX,
                },
                Probe {
                    plane: None,
                    row,
                    column,
                    invert: collision.wrapping_neg(),
                },
            ])
        })
    }
}
