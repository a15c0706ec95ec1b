//! Reads the file of `--adjust`: a teacher's decisions, which outlive a regrade.

use std::path::Path;

use super::roster::number;
use crate::case_file::fields::bare_heading;
use crate::results::Invalid;
use crate::support::encoding::decode_file;
use crate::support::table::{self, Row};
use crate::support::text::{composed, excerpt};

pub(crate) const COLUMNS: [&str; 5] = ["student_id", "problem", "grade", "late", "note"];
/// A name helps the teacher, and decides nothing. Any other heading may be a slip.
const NAME_COLUMNS: [&str; 3] = ["student", "name", "이름"];

#[derive(Default)]
pub(crate) struct Adjustments {
    file: String,
    pub rows: Vec<Adjustment>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Adjustment {
    pub line: u64,
    pub student: String,
    /// Without one, the row is about the whole assignment.
    pub problem: Option<String>,
    pub grade: Option<f64>,
    pub is_late: Option<bool>,
    pub note: Option<String>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum AdjustError {
    NoStudentColumn,
    UnknownColumn(String),
    RepeatedColumn(String),
    /// The row has an open quote, or more cells than the header.
    BadRow,
    NoStudent,
    BadGrade(String),
    BadLateness(String),
    UnknownStudent(String),
    SeveralStudents(String),
    /// The text, and the titles that it could have been.
    UnknownProblem(String, Vec<String>),
    AboveMaximum {
        grade: f64,
        maximum: f64,
    },
    /// This earlier line decides the same thing.
    DecidedTwice(u64),
}

impl Adjustments {
    pub fn read(path: &Path) -> Result<Self, Invalid> {
        let file = path.display().to_string();
        let text = decode_file(path)
            .map_err(|cause| Invalid::new(&file, None, cause))?
            .text;
        let rows = parse(&text).map_err(|(line, error)| Invalid::new(&file, Some(line), error))?;
        Ok(Self { file, rows })
    }

    pub fn refuse(&self, row: &Adjustment, error: AdjustError) -> Invalid {
        Invalid::new(&self.file, Some(row.line), error)
    }
}

fn parse(text: &str) -> Result<Vec<Adjustment>, (u64, AdjustError)> {
    let rows = |delimiter| table::rows(text, delimiter).filter(|row| row.width() > 0);
    let headings = |row: &Row| {
        let heading = |column| bare_heading(row.trimmed(column)).replace(' ', "_");
        Vec::from_iter((0..row.width()).map(heading))
    };
    let with_header = |&delimiter: &u8| {
        let header = rows(delimiter).next()?;
        headings(&header)
            .contains(&COLUMNS[0].to_owned())
            .then_some((delimiter, header))
    };
    let (delimiter, header) = b",\t;"
        .iter()
        .find_map(with_header)
        .ok_or((1, AdjustError::NoStudentColumn))?;
    let headings = headings(&header);
    for (column, heading) in headings.iter().enumerate() {
        if !COLUMNS.iter().chain(&NAME_COLUMNS).any(|it| it == heading) {
            return Err((header.line, AdjustError::UnknownColumn(excerpt(heading))));
        } else if headings[..column].contains(heading) {
            return Err((header.line, AdjustError::RepeatedColumn(heading.clone())));
        }
    }
    let read = |row: Row| adjustment(&row, &headings).map_err(|error| (row.line, error));
    rows(delimiter).skip(1).map(read).collect()
}

fn adjustment(row: &Row, headings: &[String]) -> Result<Adjustment, AdjustError> {
    if row.has_bad_quote || row.width() > headings.len() {
        return Err(AdjustError::BadRow);
    }
    let [student, problem, grade, late, note] = COLUMNS.map(|name| {
        let cell = row.trimmed(headings.iter().position(|heading| heading == name)?);
        (!cell.is_empty()).then(|| composed(cell).into_owned())
    });
    let read_grade = |text: String| {
        let grade = number(&text).filter(|grade| *grade >= 0.0);
        grade.ok_or_else(|| AdjustError::BadGrade(excerpt(&text)))
    };
    let read_lateness = |text: String| match text.to_lowercase().as_str() {
        "yes" | "y" | "true" | "예" => Ok(true),
        "no" | "n" | "false" | "아니요" | "아니오" => Ok(false),
        _ => Err(AdjustError::BadLateness(excerpt(&text))),
    };
    Ok(Adjustment {
        line: row.line,
        student: student.ok_or(AdjustError::NoStudent)?,
        problem,
        grade: grade.map(read_grade).transpose()?,
        is_late: late.map(read_lateness).transpose()?,
        note,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_go_by_name_and_empty_cells_decide_nothing() {
        let wanted = Adjustment {
            line: 3,
            student: "5001".to_owned(),
            problem: None,
            grade: Some(7.5),
            is_late: Some(false),
            note: None,
        };
        assert_eq!(
            parse("Late;Student ID;Name;grade;note\r\n;;;\r\nNO; 5001 ;Kim;7,5\r\n"),
            Ok(vec![wanted])
        );
    }

    #[test]
    fn what_could_be_misread_is_refused_at_its_line() {
        for (text, wanted) in [
            ("id,grade\n1,2", (1, AdjustError::NoStudentColumn)),
            (
                "student_id,grde\n1,2",
                (1, AdjustError::UnknownColumn("`grde`".into())),
            ),
            ("student_id,grade\n1,7,5", (2, AdjustError::BadRow)),
            ("student_id,note\n1,\"open\n2,x", (2, AdjustError::BadRow)),
            ("student_id,grade\n\n,2", (3, AdjustError::NoStudent)),
            (
                "student_id,grade\n1,-2",
                (2, AdjustError::BadGrade("`-2`".into())),
            ),
        ] {
            assert_eq!(parse(text), Err(wanted), "{text}");
        }
    }
}
