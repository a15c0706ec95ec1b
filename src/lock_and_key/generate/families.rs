//! The list of families.

use std::ops::RangeInclusive;

use super::fitting::{self, only_at, only_turn};
use super::near_misses::Distance::{Far, Near};
use super::near_misses::{self, Wrap, at_edge, collision, unfilled, wrapped};
use super::planted_key::Reach::{After, Before, First, Inside, Last};
use super::special;
use crate::lock_and_key::puzzle::Puzzle;
use crate::support::dice::Dice;

/// `Sizes` says which sides a family takes from a range. M is never above N.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sizes {
    Any,
    Smallest,
    Largest,
    Equal,
    SmallestKeyLargestLock,
}

impl Sizes {
    pub fn pick(self, dice: &mut Dice, sides: &RangeInclusive<usize>) -> (usize, usize) {
        let (least, most) = (*sides.start(), *sides.end());
        let n = least + dice.below(most - least + 1);
        match self {
            Self::Any => (least + dice.below(n - least + 1), n),
            Self::Smallest => (least, least),
            Self::Largest => (most, most),
            Self::Equal => (n, n),
            Self::SmallestKeyLargestLock => (least, most),
        }
    }
}

type DrawPuzzle = fn(&mut Dice, usize, usize) -> Option<Puzzle>;

#[derive(Debug)]
pub(crate) struct Family {
    pub name: &'static str,
    /// This is the answer of every case, where the family has just one.
    pub answer: Option<bool>,
    pub(super) sizes: Sizes,
    /// This draws one puzzle with sides M and N. It is called again on `None`, or if the answer is
    /// not the family's.
    pub(super) draw_puzzle: DrawPuzzle,
}

impl Family {
    pub fn is_contested(&self) -> bool {
        self.name == "contested"
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        FAMILIES.iter().find(|family| family.name == name)
    }
}

const fn open(name: &'static str, draw_puzzle: DrawPuzzle) -> Family {
    Family {
        name,
        answer: Some(true),
        sizes: Sizes::Any,
        draw_puzzle,
    }
}

const fn shut(name: &'static str, draw_puzzle: DrawPuzzle) -> Family {
    Family {
        name,
        answer: Some(false),
        sizes: Sizes::Any,
        draw_puzzle,
    }
}

const fn mixed(name: &'static str, sizes: Sizes, draw_puzzle: DrawPuzzle) -> Family {
    Family {
        name,
        answer: None,
        sizes,
        draw_puzzle,
    }
}

pub(crate) static FAMILIES: &[Family] = &[
    open("planted", fitting::planted),
    shut("near-miss", near_misses::any),
    open("turn-0", |dice, m, n| only_turn(dice, m, n, 0)),
    shut("collision-near", |dice, m, n| collision(dice, m, n, Near)),
    open("turn-90", |dice, m, n| only_turn(dice, m, n, 1)),
    shut("collision-far", |dice, m, n| collision(dice, m, n, Far)),
    open("turn-180", |dice, m, n| only_turn(dice, m, n, 2)),
    shut("unfilled-near", |dice, m, n| unfilled(dice, m, n, Near)),
    open("turn-270", |dice, m, n| only_turn(dice, m, n, 3)),
    shut("unfilled-far", |dice, m, n| unfilled(dice, m, n, Far)),
    open("inside", |dice, m, n| only_at(dice, m, n, [Inside, Inside])),
    shut("moved-hole", near_misses::moved_hole),
    open("overhang-top", |dice, m, n| {
        only_at(dice, m, n, [Before, Inside])
    }),
    shut("mirror-only", near_misses::mirror_only),
    open("overhang-bottom", |dice, m, n| {
        only_at(dice, m, n, [After, Inside])
    }),
    shut("wrap-into-next-row", |dice, m, n| {
        wrapped(dice, m, n, Wrap::IntoNextRow)
    }),
    open("overhang-left", |dice, m, n| {
        only_at(dice, m, n, [Inside, Before])
    }),
    shut("wrap-to-opposite-edge", |dice, m, n| {
        wrapped(dice, m, n, Wrap::ToOppositeEdge)
    }),
    open("overhang-right", |dice, m, n| {
        only_at(dice, m, n, [Inside, After])
    }),
    shut("two-keys", near_misses::two_keys),
    open("overhang-top-left", |dice, m, n| {
        only_at(dice, m, n, [Before, Before])
    }),
    shut("collision-top-row", |dice, m, n| {
        at_edge(dice, m, n, [First, Inside], true)
    }),
    open("overhang-top-right", |dice, m, n| {
        only_at(dice, m, n, [Before, After])
    }),
    shut("collision-bottom-row", |dice, m, n| {
        at_edge(dice, m, n, [Last, Inside], true)
    }),
    open("overhang-bottom-left", |dice, m, n| {
        only_at(dice, m, n, [After, Before])
    }),
    shut("collision-left-column", |dice, m, n| {
        at_edge(dice, m, n, [Inside, First], true)
    }),
    open("overhang-bottom-right", |dice, m, n| {
        only_at(dice, m, n, [After, After])
    }),
    shut("collision-right-column", |dice, m, n| {
        at_edge(dice, m, n, [Inside, Last], true)
    }),
    open("one-row-top", |dice, m, n| {
        only_at(dice, m, n, [First, Inside])
    }),
    shut("collision-first-cell", |dice, m, n| {
        at_edge(dice, m, n, [First, First], true)
    }),
    open("one-row-bottom", |dice, m, n| {
        only_at(dice, m, n, [Last, Inside])
    }),
    shut("collision-last-cell", |dice, m, n| {
        at_edge(dice, m, n, [Last, Last], true)
    }),
    open("one-column-left", |dice, m, n| {
        only_at(dice, m, n, [Inside, First])
    }),
    shut("unfilled-first-cell", |dice, m, n| {
        at_edge(dice, m, n, [First, First], false)
    }),
    open("one-column-right", |dice, m, n| {
        only_at(dice, m, n, [Inside, Last])
    }),
    shut("unfilled-last-cell", |dice, m, n| {
        at_edge(dice, m, n, [Last, Last], false)
    }),
    open("one-cell-top-left", |dice, m, n| {
        only_at(dice, m, n, [First, First])
    }),
    shut("unfilled-top-right", |dice, m, n| {
        at_edge(dice, m, n, [First, Last], false)
    }),
    open("one-cell-top-right", |dice, m, n| {
        only_at(dice, m, n, [First, Last])
    }),
    shut("unfilled-bottom-left", |dice, m, n| {
        at_edge(dice, m, n, [Last, First], false)
    }),
    open("one-cell-bottom-left", |dice, m, n| {
        only_at(dice, m, n, [Last, First])
    }),
    shut("single-hole-blocked", fitting::single_hole),
    open("one-cell-bottom-right", |dice, m, n| {
        only_at(dice, m, n, [Last, Last])
    }),
    shut("slow", special::slow),
    open("sparse-key", fitting::sparse),
    open("mirror-symmetric-key", |dice, m, n| {
        fitting::symmetric(dice, m, n, false)
    }),
    open("diagonal-symmetric-key", |dice, m, n| {
        fitting::symmetric(dice, m, n, true)
    }),
    open("equal-sums-key", fitting::equal_sums),
    open("single-hole", fitting::single_hole),
    open("no-holes", special::no_holes),
    mixed("all-holes", Sizes::Any, special::all_holes),
    mixed("empty-key", Sizes::Any, special::empty_key),
    mixed("full-key", Sizes::Any, special::full_key),
    mixed("smallest", Sizes::Smallest, special::either),
    mixed("largest", Sizes::Largest, special::either),
    mixed("equal-sides", Sizes::Equal, special::either),
    mixed(
        "small-key-large-lock",
        Sizes::SmallestKeyLargestLock,
        special::either,
    ),
    mixed("random", Sizes::Any, special::random),
    mixed("contested", Sizes::Any, special::no_holes),
];
