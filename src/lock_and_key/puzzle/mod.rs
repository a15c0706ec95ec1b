//! The puzzle: grids, placements, and the cases built from them.

mod case;
mod check;
mod grid;
mod grid_text;
mod holeless;
mod input;
mod placement;
mod suite;

pub use case::Case;
pub(crate) use case::Origin;
pub use check::{Puzzle, Reading};
pub(crate) use grid::{CONTEST_SIDES, INLINE_SIDE, InlineRows, MAX_SIDE};
pub use grid::{Grid, GridError};
pub use holeless::Holeless;
pub use placement::Placement;
pub use suite::Suite;
