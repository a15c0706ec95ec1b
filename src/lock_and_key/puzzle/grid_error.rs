//! Why some text or rows are not a grid.

/// Says why some text or rows are not a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridError {
    pub(crate) fault: GridFault,
    /// So many line ends lie between the start of the text and the error.
    pub(crate) lines_in: usize,
}

impl GridError {
    pub(crate) fn new(fault: GridFault) -> Self {
        Self { fault, lines_in: 0 }
    }
}

/// Rows and columns are counted from 1. A field called `text` quotes what was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GridFault {
    Empty,
    Side(usize),
    TooLarge,
    NotSquare {
        rows: usize,
        width: usize,
    },
    RowWidth {
        row: usize,
        width: usize,
        side: usize,
    },
    EmptyCell {
        row: usize,
        column: usize,
    },
    BadCell {
        row: usize,
        column: usize,
        text: String,
    },
    RowMissing {
        row: usize,
    },
    RowNested {
        row: usize,
    },
    RowOpen {
        row: usize,
    },
    NotARow {
        text: String,
    },
    WrongBracket {
        found: char,
        expected: char,
    },
    BracketMissing(char),
    MoreText {
        text: String,
    },
}
