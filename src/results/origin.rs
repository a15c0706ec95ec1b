//! Where the code came from, for a hand-in that is not an ordinary source file.

use serde::{Deserialize, Serialize};

/// `Taken` says which part of a hand-in was graded. Saved results store these by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Taken {
    /// All of a text file, or of a file with no extension.
    Text,
    /// All that was typed into a course system's text box.
    TextEntry,
    /// One code block of a write-up or a text entry. Lines are counted from 1.
    Block { first_line: usize, last_line: usize },
    /// A notebook's code cells.
    Notebook { code_cells: usize },
}

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub taken: Taken,
    /// What the student wrote. Each line of the graded code has the same number here.
    pub written: String,
    /// Only a notebook has these. They are in order.
    pub cells: Vec<CellStart>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CellStart {
    /// Cells of every type are counted, from 1.
    pub number: usize,
    /// The line of `Origin::written` that holds the cell's first line.
    pub line: usize,
}

impl Origin {
    pub fn new(taken: Taken, written: &str) -> Self {
        Self {
            taken,
            written: written.to_owned(),
            cells: Vec::new(),
        }
    }

    /// Adds the cell and its line wherever a runtime's message names a line of `file`.
    pub fn with_cells(&self, message: &str, file: &str) -> String {
        let mut pieces = message.split(file);
        let mut told = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (end, place) = self.place_at(piece).unwrap_or_default();
            told.extend([file, &piece[..end], &place, &piece[end..]]);
        }
        told
    }

    /// Reads `", line 7` or `:7:12` at the start of `text`. It returns their length and their cell.
    fn place_at(&self, text: &str) -> Option<(usize, String)> {
        let mut joints = ["\", line ", ", line ", ":"].into_iter();
        let rest = joints.find_map(|joint| text.strip_prefix(joint))?;
        let is_past_it = |it: char| !it.is_ascii_digit() && it != ':';
        let position = rest.split(is_past_it).next()?.trim_end_matches(':');
        let line: usize = position.split(':').next()?.parse().ok()?;
        let cell = self.cells.iter().rfind(|cell| cell.line <= line)?;
        let place = format!(" (cell {}, line {})", cell.number, line - cell.line + 1);
        Some((text.len() - rest.len() + position.len(), place))
    }
}
