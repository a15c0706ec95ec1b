//! A problem's drawing of a case, in a form that the terminal and HTML can both show.

pub(crate) struct Picture {
    pub headline: String,
    pub remarks: Vec<String>,
    /// There are none where the case is too large to draw.
    pub panels: Vec<Panel>,
    pub legend: Vec<Mark>,
}

/// A panel is a title over rows of cells. A cell is an index into the legend, or is blank.
pub(crate) struct Panel {
    pub title: &'static str,
    pub rows: Vec<Vec<Option<usize>>>,
}

/// Each mark has a glyph of its own, so colour is never needed.
pub(crate) struct Mark {
    pub glyph: &'static str,
    pub meaning: &'static str,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Faint,
    Good,
    Bad,
}
