//! The column of a roster that takes the grades.

use super::Roster;
use super::cells::{has_words, number};
use super::error::RosterError;
use super::headings::{RosterKind, assignment_title};
use super::spelling::Changes;
use super::worksheet::says_no;
use crate::support::text::composed;

/// Canvas does not translate the headings of its totals.
const TOTALS: [&str; 8] = [
    "Current Score",
    "Current Points",
    "Current Grade",
    "Final Score",
    "Final Points",
    "Final Grade",
    "Override Score",
    "Override Grade",
];
/// A comment that starts like this is ours to replace. Any other is the teacher's.
const COMMENT_MARK: &str = "lockjudge: ";

#[derive(Clone, Copy)]
pub(crate) struct GradeColumn {
    index: usize,
    /// What the sheet says that full marks are worth.
    pub maximum: Option<f64>,
    has_decimal_comma: bool,
}

/// What the sheet already says of a member's grade.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Entered<'a> {
    Nothing,
    Grade(&'a str),
    Excused,
    /// Canvas discards a grade for a student to whom the work was not assigned.
    NotAssigned,
    /// Moodle skips the row, which holds this grade or none.
    Locked(&'a str),
    /// Words may be a teacher's note, or a cell that has slipped from another column.
    Words(&'a str),
}

/// What goes into one member's row.
pub(crate) struct SheetGrade {
    pub member: usize,
    pub grade: f64,
    /// Only Moodle has a place for it.
    pub comment: String,
}

impl Roster {
    /// Finds the column to fill in. A plain roster has none, unless one is named.
    pub fn grade_column(&self, title: Option<&str>) -> Result<Option<GradeColumn>, RosterError> {
        let worksheet = self.columns.worksheet.as_ref();
        let index = match (title, worksheet) {
            (Some(title), _) => self.titled(title)?,
            (None, Some(worksheet)) => worksheet.grade,
            (None, None) if self.kind() == RosterKind::Plain => return Ok(None),
            (None, None) => {
                let choices = self.titles(self.open_columns());
                return Err(RosterError::NeedsColumn { choices });
            }
        };
        let written = worksheet.map_or(self.points_possible(index), |it| &it.maximum);
        let maximum = number(written).filter(|&maximum| maximum > 0.0);
        if worksheet.is_some() && has_words(written) || written.contains(['\n', '\r']) {
            return Err(RosterError::TakesScale);
        }
        if worksheet.is_some() && maximum.is_none() {
            return Err(RosterError::NoMaximum);
        }
        if !self.can_be_rewritten {
            return Err(RosterError::NotRewritable);
        }
        Ok(Some(GradeColumn {
            index,
            maximum,
            has_decimal_comma: written.contains(','),
        }))
    }

    fn points_possible(&self, column: usize) -> &str {
        self.points_possible.get(column).map_or("", |cell| cell)
    }

    fn open_columns(&self) -> impl Iterator<Item = usize> {
        let columns = &self.columns;
        let last_fixed = self.headings.iter().position(|it| it == "Section");
        (0..self.headings.len()).filter(move |index| {
            if let Some(worksheet) = &columns.worksheet {
                return *index == worksheet.grade;
            }
            if *index == columns.id
                || columns.names.contains(index)
                || columns.other_ids.contains(index)
            {
                return false;
            }
            columns.kind == RosterKind::Plain
                || *index > last_fixed.unwrap_or(columns.id) && !self.is_read_only(*index)
        })
    }

    /// Canvas writes "(read only)" in the teacher's language, where an assignment has its points.
    fn is_read_only(&self, column: usize) -> bool {
        let (heading, points) = (&self.headings[column], self.points_possible(column));
        let is_total =
            assignment_title(heading).is_none() && TOTALS.iter().any(|it| heading.contains(it));
        is_total || has_words(points)
    }

    fn titles(&self, columns: impl IntoIterator<Item = usize>) -> Vec<String> {
        Vec::from_iter(columns.into_iter().map(|it| self.headings[it].clone()))
    }

    fn titled(&self, title: &str) -> Result<usize, RosterError> {
        let folded = |text: &str| composed(text.trim()).to_lowercase();
        let is_meant = |&index: &usize| {
            let heading = &*self.headings[index];
            let mut spellings = assignment_title(heading).into_iter().chain([heading]);
            spellings.any(|spelling| folded(spelling) == folded(title))
        };
        let meant: Vec<usize> = self.open_columns().filter(is_meant).collect();
        let title = title.to_owned();
        match meant[..] {
            [only] => Ok(only),
            [] => {
                let choices = self.titles(self.open_columns());
                Err(RosterError::NoSuchColumn { title, choices })
            }
            _ => {
                let choices = self.titles(meant);
                Err(RosterError::SeveralColumns { title, choices })
            }
        }
    }

    pub fn entered(&self, member: usize, column: GradeColumn) -> Entered<'_> {
        let member = &self.members[member];
        let cell = member.cell(column.index);
        let can_be_changed = self
            .columns
            .worksheet
            .as_ref()
            .and_then(|it| it.can_be_changed);
        if can_be_changed.is_some_and(|column| says_no(member.cell(column))) {
            return Entered::Locked(cell);
        }
        match &*cell.to_lowercase() {
            "" => Entered::Nothing,
            "ex" | "excused" => Entered::Excused,
            "n/a" if self.kind() == RosterKind::Canvas => Entered::NotAssigned,
            text if has_words(text) => Entered::Words(cell),
            _ => Entered::Grade(cell),
        }
    }

    /// Returns the sheet with these marks in it.
    pub fn filled(&self, column: GradeColumn, marks: impl Iterator<Item = SheetGrade>) -> Vec<u8> {
        let point = if column.has_decimal_comma { "," } else { "." };
        let comments = self.columns.worksheet.as_ref().and_then(|it| it.comment);
        let mut changes = Changes::new();
        for mark in marks {
            let member = &self.members[mark.member];
            let grade = mark.grade.to_string().replace('.', point);
            changes.insert((member.line, column.index), grade);
            if let Some(comments) = comments
                && (member.cell(comments).is_empty()
                    || member.cell(comments).starts_with(COMMENT_MARK))
            {
                let comment = format!("{COMMENT_MARK}{}", mark.comment);
                changes.insert((member.line, comments), comment);
            }
        }
        self.spelling.changed(&self.text, &changes)
    }
}
