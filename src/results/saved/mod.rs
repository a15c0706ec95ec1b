//! The saved form of a run. `report::json` fills these types in, and `read` turns them into a run again.
//!
//! Fields may be added within a schema, so the reader ignores unknown ones. A field that is marked
//! `skip_deserializing` follows from the others, and is there for other programs.

mod form;
mod read;

pub(crate) use form::*;
pub(crate) use read::{Document, SavedError, parse};
