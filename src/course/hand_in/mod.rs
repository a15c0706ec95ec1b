//! Takes the code out of hand-ins that are not ordinary source files.

mod code;
mod magics;
pub(super) mod notebook;
pub(super) mod text;
pub(super) mod text_entry;
pub(super) mod write_up;

pub(super) use code::{Extract, is_other_language};
