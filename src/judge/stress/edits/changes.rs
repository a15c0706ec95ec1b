//! Shows edits as the lines that they change.

use serde::Serialize;

use super::{Edit, applied};

#[derive(Serialize)]
pub(crate) struct ChangedLine {
    pub line: usize,
    pub before: String,
    /// It holds two lines where one is added.
    pub after: String,
}

pub(crate) fn changed_lines(source: &str, repair: &[Edit]) -> Vec<ChangedLine> {
    let line_of = |edit: &Edit| source[..edit.span.start].matches('\n').count();
    let changed = |edits: &[Edit]| {
        let line = line_of(&edits[0]);
        let added = edits.iter().flat_map(|edit| edit.replacement.matches('\n'));
        let edited = applied(source, edits);
        let after = edited.lines().skip(line).take(1 + added.count());
        ChangedLine {
            line: line + 1,
            before: source.lines().nth(line).unwrap_or_default().to_owned(),
            after: Vec::from_iter(after).join("\n"),
        }
    };
    let by_line = repair.chunk_by(|edit, next| line_of(edit) == line_of(next));
    by_line.map(changed).collect()
}
