//! The puzzle: grids, placements, and the cases built from them.

mod case;
mod check;
mod grid;
mod grid_error;
mod grid_text;
mod holeless;
mod input;
mod placement;
mod suite;

pub use case::Case;
pub(crate) use case::{CaseGroups, CaseSource};
pub use check::{Puzzle, Reading};
pub use grid::Grid;
pub(crate) use grid::{CONTEST_SIDES, INLINE_SIDE, InlineRows, MAX_SIDE};
pub use grid_error::GridError;
pub(crate) use grid_error::GridFault;
pub use holeless::Holeless;
pub use placement::Placement;
pub use suite::Suite;
