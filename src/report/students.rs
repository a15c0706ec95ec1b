//! The gradebook with a row for each student, and the list of those whom a person must look at.

use std::io::{self, Write};

use super::csv::{Sheet, optional, text};
use super::look::{Look, PLAIN};
use super::wording::note;
use crate::course::grades::{Remark, Status, StudentGrade};
use crate::support::locale::{Locale, say};
use crate::support::text::printable;

const HEADINGS: [&str; 6] = [
    "student_id",
    "student",
    "grade",
    "status",
    "submission",
    "note",
];

/// Each of the `problems` of an assignment gets a column.
pub(crate) fn write_csv(
    rows: &[StudentGrade],
    problems: &[&str],
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let titles = Vec::from_iter(problems.iter().map(|title| text(title)));
    let headings = HEADINGS
        .into_iter()
        .chain(titles.iter().map(String::as_str));
    let mut sheet = Sheet::new(out, &Vec::from_iter(headings))?;
    for row in rows {
        let (grade, status) = match row.status() {
            Status::Graded(grade) => (Some(grade), "graded"),
            Status::Missing => (None, "missing"),
            Status::Review => (None, "review"),
        };
        let mut cells = vec![
            optional(row.id.as_deref().map(text)),
            text(&row.name),
            optional(grade),
            status.to_owned(),
            optional(row.submissions().as_deref().map(text)),
            text(&note(row, locale)),
        ];
        cells.extend(row.problems.iter().map(|problem| match problem.status() {
            Status::Graded(grade) => grade.to_string(),
            Status::Missing | Status::Review => String::new(),
        }));
        cells.resize(HEADINGS.len() + problems.len(), String::new());
        sheet.row(&cells)?;
    }
    sheet.finish()
}

pub(super) fn counts(rows: &[StudentGrade], locale: Locale) -> String {
    let count = |status| rows.iter().filter(|row| row.status() == status).count();
    let (missing, review) = (count(Status::Missing), count(Status::Review));
    let graded = rows.len() - missing - review;
    say!(
        locale,
        "Students: {graded} graded, {missing} missing, {review} to review",
        "학생: 채점 {graded}명, 미제출 {missing}명, 확인 필요 {review}명"
    )
}

/// Those who need a look come last, where the eye falls.
pub(crate) fn write_summary(
    rows: &[StudentGrade],
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let locale = look.locale;
    let those =
        |test: fn(&StudentGrade) -> bool| rows.iter().filter(|row| test(row)).collect::<Vec<_>>();
    let absent = those(|row| row.status() == Status::Missing);
    let doubtful = those(|row| row.status() == Status::Review);
    let changed = those(|row| {
        row.remarks
            .iter()
            .any(|it| matches!(it, Remark::Replaces(_)))
    });
    look.write_heading(&counts(rows, locale), out)?;
    let mut files = rows.iter().flat_map(|row| &row.files);
    if !absent.is_empty() && files.any(|file| file.is_from_canvas()) {
        let groups = locale.pick(
            "In group work, Canvas exports one member's file; the others count as missing.",
            "그룹 과제라면 Canvas는 한 명의 파일만 내보내므로 나머지는 미제출로 셉니다.",
        );
        look.write_line(PLAIN, groups, out)?;
    }
    for (heading, rows) in [
        (say!(locale, "Changed grades", "바뀐 성적"), changed),
        (say!(locale, "Handed in nothing", "미제출"), absent),
        (
            say!(
                locale,
                "Need a look; no grade was written",
                "확인 필요: 성적을 쓰지 않음"
            ),
            doubtful,
        ),
    ] {
        if !rows.is_empty() {
            look.write_heading(&heading, out)?;
        }
        for row in rows {
            let mut line = row.label();
            line.extend(row.submission.map(|file| format!(" ({file})")));
            let note = note(row, locale);
            line.extend((!note.is_empty()).then(|| format!(": {note}")));
            for (position, part) in look.wrapped(&printable(&line), 4).iter().enumerate() {
                let indent = if position == 0 { "  " } else { "    " };
                writeln!(out, "{indent}{part}")?;
            }
        }
    }
    Ok(())
}
