//! What the case files of all problems share: the fields of a case, JSON records, and writing.

mod error;
pub(crate) mod fields;
pub(crate) mod json;
mod relax;
pub(crate) mod write;

pub(crate) use error::{CaseFileError, CaseFileWarning, JsonError};
pub(crate) use relax::relax;
