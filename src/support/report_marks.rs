//! How lockjudge's own reports start. The loaders know them by this, and pass them over.

pub(crate) const FEEDBACK_MARK: &str = "<!-- lockjudge feedback -->";
/// These are the first columns of the two CSV reports.
pub(crate) const SCORE_TABLE: [&str; 3] = ["name", "student", "student_id"];
pub(crate) const RESULTS: [&str; 2] = ["contestant", "test"];

/// Says whether `text` starts as a CSV report does, with a byte order mark and these columns.
pub(crate) fn starts_a_report(text: &str) -> bool {
    [SCORE_TABLE.join(","), RESULTS.join(",")]
        .iter()
        .any(|columns| text.starts_with(&format!("\u{feff}{columns},")))
}
