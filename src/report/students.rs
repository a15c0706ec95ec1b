//! The gradebook with a row for each student, and the list of those whom a person must look at.

use std::io::{self, Write};

use super::csv::{Sheet, optional, text};
use super::look::Look;
use super::wording;
use crate::course::Doubt;
use crate::course::grades::{Concern, Remark, Row, Status};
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

pub(crate) fn write_csv(rows: &[Row], locale: Locale, out: &mut dyn Write) -> io::Result<()> {
    let mut sheet = Sheet::new(out, &HEADINGS)?;
    for row in rows {
        let (grade, status) = match row.status() {
            Status::Graded(grade) => (Some(grade), "graded"),
            Status::Missing => (None, "missing"),
            Status::Review => (None, "review"),
        };
        sheet.row(&[
            optional(row.id.as_deref().map(text)),
            text(&row.name),
            optional(grade),
            status.to_owned(),
            optional(row.submission.map(text)),
            text(&note(row, locale)),
        ])?;
    }
    sheet.finish()
}

/// Those who need a look come last, where the eye falls.
pub(crate) fn write_summary(rows: &[Row], look: Look, out: &mut dyn Write) -> io::Result<()> {
    let locale = look.locale;
    let those = |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).collect::<Vec<_>>();
    let absent = those(|row| row.status() == Status::Missing);
    let doubtful = those(|row| row.status() == Status::Review);
    let changed = those(|row| {
        row.remarks
            .iter()
            .any(|it| matches!(it, Remark::Replaces(_)))
    });
    let (missing, review) = (absent.len(), doubtful.len());
    let graded = rows.len() - missing - review;
    let counts = say!(
        locale,
        "Students: {graded} graded, {missing} missing, {review} to review",
        "학생: 채점 {graded}명, 미제출 {missing}명, 확인 필요 {review}명"
    );
    look.write_heading(&counts, out)?;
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
            let id = row.id.as_ref().filter(|id| **id != row.name);
            let mut line = optional(id.map(|id| format!("{id} "))) + &row.name;
            line.extend(row.submission.map(|file| format!(" ({file})")));
            let note = note(row, locale);
            line.extend((!note.is_empty()).then(|| format!(": {note}")));
            writeln!(out, "  {}", printable(&line))?;
        }
    }
    Ok(())
}

fn note(row: &Row, locale: Locale) -> String {
    let concerns = row.concerns.iter().map(|it| concern(it, locale));
    let remarks = row.remarks.iter().map(|it| remark(it, row, locale));
    let withheld = row.earned.filter(|_| row.status() == Status::Review);
    let withheld =
        withheld.map(|grade| say!(locale, "it would earn {grade}", "그대로라면 {grade}점"));
    concerns
        .chain(remarks)
        .chain(withheld)
        .collect::<Vec<_>>()
        .join("; ")
}

fn concern(concern: &Concern, locale: Locale) -> String {
    match concern {
        Concern::NothingGradable(why) => {
            let why = wording::omission(why, locale);
            say!(locale, "nothing to grade: {why}", "채점할 것이 없음: {why}")
        }
        Concern::Ungraded(file, why) => {
            let why = wording::omission(why, locale);
            say!(
                locale,
                "{file} may be the one that counts, and was not graded: {why}",
                "{file}을(를) 반영해야 할 수 있으나 채점하지 못함: {why}"
            )
        }
        Concern::JudgeError => say!(
            locale,
            "a judge error, which is not the student's fault",
            "학생의 잘못이 아닌 채점기 오류"
        ),
        Concern::LikelyCause(cause) => wording::likely_cause(cause, locale),
        Concern::Unfinished => say!(
            locale,
            "the run was interrupted, or gave no score",
            "채점이 중단되었거나 점수가 없음"
        ),
        Concern::FailsFreshCases => say!(
            locale,
            "full marks, but it fails fresh cases",
            "만점이지만 새로 만든 테스트에서 실패"
        ),
        Concern::NotOnRoster => say!(locale, "not on the roster", "명단에 없음"),
        Concern::Uncertain(Doubt::Readings(readings)) => {
            let readings = readings.join(locale.pick(" or ", " 또는 "));
            say!(
                locale,
                "the file's name can mean {readings}",
                "파일 이름이 {readings}일 수 있음"
            )
        }
        Concern::Uncertain(Doubt::SharedName) => say!(
            locale,
            "several students have this name",
            "같은 이름의 학생이 여럿"
        ),
        Concern::Uncertain(Doubt::IdAgainstName) => say!(
            locale,
            "the id is one student's, and the name another's",
            "학번과 이름이 서로 다른 학생의 것"
        ),
        Concern::Uncertain(Doubt::OtherId) => say!(
            locale,
            "the roster has this name with another id",
            "명단에는 이 이름의 학번이 다름"
        ),
        Concern::MayOwn(file) => say!(
            locale,
            "{file} may be this student's",
            "{file}이(가) 이 학생의 것일 수 있음"
        ),
        Concern::SeveralNames(names) => {
            let names = names.join(", ");
            say!(
                locale,
                "one id has several names: {names}",
                "한 학번에 이름이 여럿: {names}"
            )
        }
        Concern::SeveralFolders(folders) => {
            let folders = folders.join(", ");
            say!(
                locale,
                "the number may be no id, since it is in several folders: {folders}",
                "여러 폴더에 있는 번호여서 학번이 아닐 수 있음: {folders}"
            )
        }
        Concern::NoLatest => say!(
            locale,
            "the files earn different grades, and nothing tells which is the latest",
            "파일마다 점수가 다른데 어느 것이 마지막인지 알 수 없음"
        ),
        Concern::Excused => say!(
            locale,
            "excused in the sheet, but handed something in",
            "성적표에서 면제되었으나 제출물이 있음"
        ),
    }
}

fn remark(remark: &Remark, row: &Row, locale: Locale) -> String {
    match remark {
        Remark::Late { penalty } if *penalty > 0.0 => {
            say!(locale, "late, {penalty}% off", "지각 제출, {penalty}% 감점")
        }
        Remark::Late { .. } => say!(locale, "late", "지각 제출"),
        Remark::BestOf(count) => say!(locale, "best of {count}", "{count}개 중 최고점"),
        Remark::LatestOf(count) => say!(locale, "latest of {count}", "{count}개 중 마지막"),
        Remark::DidNotRun => say!(
            locale,
            "it did not compile or load",
            "컴파일하거나 불러오지 못함"
        ),
        Remark::CellsLeftOut(cells) => wording::cells_left_out(cells, locale),
        Remark::InferredId => say!(
            locale,
            "the id was inferred from the other files' names",
            "다른 파일 이름을 보고 ID를 추정함"
        ),
        Remark::Replaces(old) => {
            let new = optional(row.earned);
            say!(locale, "{new} replaces {old}", "{old}에서 {new}(으)로 바뀜")
        }
        Remark::Excused => say!(locale, "excused", "면제"),
    }
}
