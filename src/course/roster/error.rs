//! What can be wrong with a roster. `report/wording/roster.rs` has the words.

use crate::support::locale::Message;

/// A fault of the whole file, which stops the command.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum RosterError {
    Unreadable(Message),
    TooLarge,
    NoHeadings,
    /// Two lists were joined, and the columns below this line may mean something else.
    OtherHeadings {
        line: u64,
    },
    /// The headings are bad, or every row is.
    BadRow(BadRow),
    RepeatedId {
        id: String,
        line: u64,
        earlier: u64,
    },
    NoStudents,
    NotRewritable,
    /// The worksheet's grades are labels.
    TakesScale,
    NoMaximum,
    NeedsColumn {
        choices: Vec<String>,
    },
    NoSuchColumn {
        title: String,
        choices: Vec<String>,
    },
    SeveralColumns {
        title: String,
        choices: Vec<String>,
    },
}

/// A row that cannot be trusted. Its student is under review, and it is never written to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadRow {
    pub line: u64,
    pub fault: RowFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RowFault {
    OpenQuote,
    Width {
        found: usize,
        wanted: usize,
    },
    RoundedId(String),
    /// Sorting a sheet can move its headings down.
    AboveHeadings,
    NoParticipant(String),
    OtherMaximum {
        found: String,
        usual: String,
    },
}
