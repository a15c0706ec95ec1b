//! What a path says of its owner.

use crate::results::Student;

/// Who wrote the owner into a path, and so what sort of id it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scheme {
    Canvas,
    AnonymousCanvas,
    Moodle,
    Classroom,
    /// The student typed a student number or a name.
    Typed,
    Pattern,
}

/// An id or a name that was typed somewhere on a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mention {
    Id(String),
    Name(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub student: Student,
    pub scheme: Scheme,
    /// The path from its root up to the file or folder that names the student.
    pub home: String,
    /// Canvas gives a later upload a higher file id.
    pub upload: Option<u64>,
    /// The ids or names that a path can mean, where nothing settles which.
    pub alternatives: Vec<String>,
    /// Everyone whom the path names. They must all be the owner.
    pub mentions: Vec<Mention>,
    /// The id was chosen because it looks like the others in the export.
    pub is_inferred: bool,
}

impl Claim {
    pub(super) fn new(scheme: Scheme, name: &str, id: Option<&str>, late: Option<bool>) -> Self {
        Self {
            student: Student {
                name: name.to_owned(),
                id: id.map(str::to_owned),
                late,
            },
            scheme,
            home: String::new(),
            upload: None,
            alternatives: Vec::new(),
            mentions: Vec::new(),
            is_inferred: false,
        }
    }

    /// The whole text stands for the name, so that the file joins nobody's work.
    pub(super) fn ambiguous(scheme: Scheme, text: &str, alternatives: Vec<String>) -> Self {
        Self {
            alternatives,
            ..Self::new(scheme, text, None, None)
        }
    }

    /// Returns the id that a student typed, and after it any others on the same path.
    pub(super) fn typed_ids(&self) -> Vec<String> {
        let (Scheme::Typed, Some(own)) = (self.scheme, &self.student.id) else {
            return Vec::new();
        };
        let mut ids = vec![own.clone()];
        for mention in &self.mentions {
            if let Mention::Id(id) = mention
                && ids
                    .iter()
                    .all(|it| it.trim_start_matches('0') != id.trim_start_matches('0'))
            {
                ids.push(id.clone());
            }
        }
        ids
    }
}
