//! CSV that a spreadsheet opens as it is: the score table for `grade`, and otherwise one row for each
//! contestant and case.

use std::collections::HashMap;
use std::io::{self, Write};

use super::look::Look;
use super::score_table::{first_failure, identical_files, worst};
use super::set::SetView;
use super::view::View;
use super::{numbers, wording};
use crate::results::{CaseResult, Mode, PassedOver, Run, Value, Verdict};
use crate::support::locale::{Locale, say};
use crate::support::report_marks::{RESULTS, SCORE_TABLE};
use crate::support::text::{printable, shortened};

pub(super) fn write(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    match view.run.mode {
        Mode::Grading(_) => write_score_table(&[(None, view.run)], &[], look.locale, out),
        _ => write_results(view.run, look.locale, out),
    }
}

pub(super) fn write_set(set: &SetView, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let runs = set
        .problems
        .iter()
        .map(|(problem, view)| (Some(&*problem.title), view.run));
    write_score_table(
        &Vec::from_iter(runs),
        &set.set.passed_over,
        look.locale,
        out,
    )
}

/// The runs of a set come with their titles, for a last column. `others` are the files of no one run.
fn write_score_table(
    runs: &[(Option<&str>, &Run)],
    others: &[PassedOver],
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut headings = Vec::from(SCORE_TABLE);
    headings.extend(["late", "language", "score", "passed", "scored"]);
    headings.extend(Verdict::ALL[1..].iter().map(|verdict| verdict.word()));
    headings.extend(["worst_time_ms", "worst_memory_mb", "first_failure"]);
    headings.extend(["diagnosis", "identical_to", "message"]);
    let message_column = headings.len() - 1;
    headings.extend(
        runs.iter()
            .all(|(title, _)| title.is_some())
            .then_some("problem"),
    );
    let mut sheet = Sheet::new(out, &headings)?;
    for (title, run) in runs {
        for mut row in score_rows(run, locale) {
            row.extend(title.map(text));
            sheet.row(&row)?;
        }
    }
    // The sheet may be all that anyone reads, so nobody is missing from it.
    let cards = runs.iter().flat_map(|(_, run)| &run.scorecards);
    let graded = cards.filter_map(|card| card.entrant.student.as_ref());
    let files = runs
        .iter()
        .flat_map(|(_, run)| run.passed_over())
        .chain(others);
    for file in PassedOver::students_without_a_row(&Vec::from_iter(files.cloned()), graded) {
        let mut row = vec![
            text(&file.name),
            optional(file.student.as_deref().map(text)),
            optional(file.student_id.as_deref().map(text)),
        ];
        row.resize(headings.len(), String::new());
        let reason = wording::omission(&file.reason, locale);
        row[message_column] = text(&say!(
            locale,
            "not graded: {reason}",
            "채점하지 않음: {reason}"
        ));
        sheet.row(&row)?;
    }
    sheet.finish()
}

fn score_rows(run: &Run, locale: Locale) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    let mut twins = HashMap::new();
    for group in identical_files(run) {
        twins.extend(
            group
                .iter()
                .enumerate()
                .map(|(place, name)| (*name, group[usize::from(place == 0)])),
        );
    }
    for card in &run.scorecards {
        let student = card.entrant.student.as_ref();
        let [time, memory] = [CaseResult::time_ms, CaseResult::memory_mb].map(|it| worst(card, it));
        let mut row = vec![
            text(&card.name),
            optional(student.map(|student| text(&student.name))),
            optional(student.and_then(|student| student.id.as_deref().map(text))),
            optional(student.and_then(|student| student.late)),
            text(&card.entrant.language),
            optional(card.score().map(|score| numbers::score(Some(score)))),
            card.passed().to_string(),
            card.scored().to_string(),
        ];
        row.extend(
            Verdict::ALL[1..]
                .iter()
                .map(|&verdict| card.count(verdict).to_string()),
        );
        let (finished, all) = (card.finished(), run.cases.len());
        let partly = say!(
            locale,
            "incomplete: {finished} of {all} cases",
            "미완료: 테스트 {all}개 중 {finished}개"
        );
        let message = card
            .results()
            .filter(|(_, result)| result.verdict != Verdict::Unscored)
            .find_map(|(_, result)| wording::message(result, locale));
        row.extend([
            optional(time),
            optional(memory.map(|memory| format!("{memory:.2}"))),
        ]);
        row.extend(
            [
                first_failure(run, card).as_deref(),
                card.diagnosis.text(locale),
                twins.get(card.name()).copied(),
                if card.is_complete() {
                    message.as_deref()
                } else {
                    Some(&partly)
                },
            ]
            .map(|cell| optional(cell.map(text))),
        );
        rows.push(row);
    }
    rows
}

fn write_results(run: &Run, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
    let mut headings = Vec::from(RESULTS);
    headings.extend(["case", "verdict", "expected", "answer"]);
    headings.extend(["time_ms", "memory_mb", "message"]);
    let mut sheet = Sheet::new(out, &headings)?;
    for card in &run.scorecards {
        for (index, result) in card.results() {
            sheet.row(&[
                text(&card.name),
                (index + 1).to_string(),
                text(&run.cases.name(index)),
                result.verdict.to_string(),
                value(result.right_answer()),
                optional(result.given_answer().map(value)),
                optional(result.time_ms()),
                optional(result.memory_mb()),
                text(&wording::message(result, locale).unwrap_or_default()),
            ])?;
        }
    }
    sheet.finish()
}

pub(super) struct Sheet<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> Sheet<'a> {
    pub fn new(out: &'a mut dyn Write, headings: &[&str]) -> io::Result<Self> {
        // Without the mark, Excel reads the file in the system's code page and garbles Korean.
        out.write_all("\u{feff}".as_bytes())?;
        let mut sheet = Self(csv::Writer::from_writer(out));
        sheet.row(headings)?;
        Ok(sheet)
    }

    pub fn row(&mut self, cells: &[impl AsRef<[u8]>]) -> io::Result<()> {
        // The crate's own conversion would hide a closed pipe behind `ErrorKind::Other`.
        self.0
            .write_record(cells)
            .map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub(super) fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Users' text, with an apostrophe before anything that a spreadsheet would run as a formula.
pub(super) fn text(text: &str) -> String {
    let is_formula = text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_formula { "'" } else { "" }, printable(text))
}

/// JSON never starts a formula. A spreadsheet's cell holds about 32,000 characters.
fn value(value: &Value) -> String {
    printable(&shortened(value.json(), 32_000)).into_owned()
}
