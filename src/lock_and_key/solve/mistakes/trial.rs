//! One brute-force search whose parts can each be swapped for a wrong one. Sides are at most 20.

use std::array::from_fn;
use std::ops::Range;

use crate::lock_and_key::puzzle::{Grid, INLINE_SIDE, InlineRows, Puzzle};

pub(super) type Span = Range<isize>;

/// An `Overhang` says where bumps go that hang over the lock's edge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Overhang {
    Ignored,
    IntoNextRow,
    NegativeWraps,
    AllWraps,
}

pub(super) struct MistakeTrial {
    pub variant: usize,
    m: isize,
    n: isize,
    key: Grid,
    keys: Vec<Grid>,
    holes: InlineRows,
    offsets: Span,
    overhang: Overhang,
}

/// One placement, as a check sees it.
pub(super) struct Fit<'a> {
    pub variant: usize,
    pub m: isize,
    pub n: isize,
    pub row: isize,
    pub column: isize,
    pub key: &'a Grid,
    pub holes: &'a InlineRows,
    /// These are the key's bumps on the lock.
    pub placed: InlineRows,
}

impl MistakeTrial {
    /// Starts from the search that makes no mistake.
    pub fn new(puzzle: &Puzzle, variant: usize) -> Self {
        let (key, lock) = (puzzle.key().clone(), puzzle.lock());
        let holes = from_fn(|row| {
            if row < lock.side() {
                !lock.word(row, 0) as u32 & ((1 << lock.side()) - 1)
            } else {
                0
            }
        });
        let (m, n, keys) = (
            key.side() as isize,
            lock.side() as isize,
            (0..4).map(|turns| key.turned(turns)).collect(),
        );
        Self {
            variant,
            m,
            n,
            key,
            keys,
            holes,
            offsets: puzzle.offsets(),
            overhang: Overhang::Ignored,
        }
    }

    pub fn turns(self, turns: &[u8]) -> Self {
        Self {
            keys: turns.iter().map(|&turns| self.key.turned(turns)).collect(),
            ..self
        }
    }

    /// Takes this in place of a quarter turn.
    pub fn turning_by(self, turn: fn(&Grid) -> Grid) -> Self {
        Self {
            keys: std::iter::successors(Some(self.key.clone()), |key| Some(turn(key)))
                .take(4)
                .collect(),
            ..self
        }
    }

    /// Takes the keys to try, from the key and the variant.
    pub fn keys(self, keys: fn(&Grid, usize) -> Vec<Grid>) -> Self {
        Self {
            keys: keys(&self.key, self.variant),
            ..self
        }
    }

    pub fn also_mirrored(mut self) -> Self {
        self.keys
            .extend(self.keys.clone().iter().map(Grid::mirrored));
        self
    }

    /// Returns the offsets to try, from M and N.
    pub fn offsets(self, span: fn(isize, isize) -> Span) -> Self {
        Self {
            offsets: span(self.m, self.n),
            ..self
        }
    }

    pub fn overhang(self, overhang: Overhang) -> Self {
        Self { overhang, ..self }
    }

    pub fn opens(self) -> bool {
        self.opens_if(|fit| fit.is_exact())
    }

    pub fn opens_if(self, mut accepts: impl FnMut(&Fit) -> bool) -> bool {
        let (m, n, holes) = (self.m, self.n, &self.holes);
        self.keys.iter().any(|key| {
            let mut places = self
                .offsets
                .clone()
                .flat_map(|row| self.offsets.clone().map(move |column| (row, column)));
            places.any(|(row, column)| {
                accepts(&Fit {
                    variant: self.variant,
                    m,
                    n,
                    row,
                    column,
                    key,
                    holes,
                    placed: self.place(key, row, column),
                })
            })
        })
    }

    fn place(&self, key: &Grid, down: isize, right: isize) -> InlineRows {
        let (n, mut placed) = (self.n, [0; INLINE_SIDE]);
        for (row, bumps) in (down..).zip((0..key.side()).map(|row| key.word(row, 0))) {
            // The lock's row in the middle third, and what hangs over on either side of it.
            let wide = bumps << (n + right);
            let [before, on, after] =
                [0, 1, 2].map(|third| (wide >> (third * n)) as u32 & ((1 << n) - 1));
            let landings = match self.overhang {
                Overhang::Ignored => [(row, on), (row, 0), (row, 0)],
                Overhang::IntoNextRow => [(row, on), (row - 1, before), (row + 1, after)],
                Overhang::NegativeWraps => [
                    (if row < 0 { row + n } else { row }, on | before),
                    (row, 0),
                    (row, 0),
                ],
                Overhang::AllWraps => [on, before, after].map(|bumps| (row.rem_euclid(n), bumps)),
            };
            landings
                .into_iter()
                .filter(|(row, _)| (0..n).contains(row))
                .for_each(|(row, bumps)| placed[row as usize] |= bumps);
        }
        placed
    }
}

pub(super) fn count(cells: &InlineRows) -> u32 {
    cells.iter().map(|row| row.count_ones()).sum()
}

impl Fit<'_> {
    pub fn is_exact(&self) -> bool {
        self.placed == *self.holes
    }

    /// Says whether the key and the lock agree in this part of the lock.
    pub fn is_exact_in(&self, rows: Span, columns: Span) -> bool {
        let mask: u32 = (columns.start.max(0)..columns.end.min(self.n))
            .map(|column| 1 << column)
            .sum();
        (rows.start.max(0)..rows.end.min(self.n))
            .all(|row| (self.placed[row as usize] ^ self.holes[row as usize]) & mask == 0)
    }

    pub fn fills_every_hole(&self) -> bool {
        self.placed
            .iter()
            .zip(self.holes)
            .all(|(placed, holes)| holes & !placed == 0)
    }

    pub fn collides(&self) -> bool {
        self.placed
            .iter()
            .zip(self.holes)
            .any(|(placed, holes)| placed & !holes != 0)
    }

    /// Returns the rows and columns of the holes' bounding box.
    pub fn hole_box(&self) -> (Span, Span) {
        let span = |bits: u32| bits.trailing_zeros() as isize..32 - bits.leading_zeros() as isize;
        let rows = (0..)
            .zip(self.holes)
            .map(|(row, &holes)| u32::from(holes != 0) << row)
            .sum();
        (
            span(rows),
            span(self.holes.iter().fold(0, |union, holes| union | holes)),
        )
    }
}
