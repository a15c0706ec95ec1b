//! The puzzle: grids, placements, and the cases built from them.

mod case;
mod check;
mod grid;
mod grid_text;
mod placement;
mod suite;

pub use case::Case;
pub(crate) use case::Origin;
pub use check::{Puzzle, Reading};
pub use grid::{Grid, GridError};
pub(crate) use grid::{INLINE_SIDE, InlineRows, MAX_SIDE};
pub use placement::Placement;
pub use suite::{Invalid, Suite};
