//! What a path says of its owner.

use crate::results::Student;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layout {
    Canvas,
    Moodle,
    Classroom,
    /// The student typed a student number or a name.
    Typed,
    Pattern,
}

#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub student: Student,
    pub layout: Layout,
    /// Canvas gives a later upload a higher file id.
    pub upload: Option<u64>,
    /// These are the ids or names that a path can mean, where nothing settles which.
    pub readings: Vec<String>,
    /// The id was chosen because it looks like the others in the export.
    pub is_inferred: bool,
}

impl Claim {
    pub(super) fn new(layout: Layout, name: &str, id: Option<&str>, late: Option<bool>) -> Self {
        Self {
            student: Student {
                name: name.to_owned(),
                id: id.map(str::to_owned),
                late,
            },
            layout,
            upload: None,
            readings: Vec::new(),
            is_inferred: false,
        }
    }

    /// The whole text stands for the name, so that the file joins nobody's work.
    pub(super) fn ambiguous(layout: Layout, text: &str, readings: Vec<String>) -> Self {
        Self {
            readings,
            ..Self::new(layout, text, None, None)
        }
    }
}
