//! The gradebook: a row for each submission, and what the class has in common.

use std::collections::HashMap;
use std::io::{self, Write};

use super::columns::{self, Cell};
use super::paint::{BAD, GOOD, NOTICE};
use super::screen::test_label;
use super::summary::write_heading;
use super::{Locale, Look, numbers, wording};
use crate::results::{Omission, Run, Scorecard, Verdict};
use crate::support::text::{counted, printable};

const HARDEST_SHOWN: usize = 5;

/// The longest time in milliseconds, and the most memory in MB.
pub(super) fn worst(card: &Scorecard) -> (Option<f64>, Option<f64>) {
    let results = || card.results().map(|(_, result)| result);
    (
        results()
            .filter_map(|result| result.time_ms())
            .reduce(f64::max),
        results()
            .filter_map(|result| result.memory_mb())
            .reduce(f64::max),
    )
}

pub(super) fn first_failure(run: &Run, card: &Scorecard) -> Option<String> {
    card.failures()
        .next()
        .map(|(index, _)| run.cases[index].name().into_owned())
}

/// The cases that most contestants failed, with how many. One that failed before any call says nothing about a case.
pub(super) fn hardest_cases(run: &Run) -> Vec<(usize, usize)> {
    let mut failures = vec![0; run.cases.len()];
    let called = run
        .scorecards
        .iter()
        .filter(|card| card.entrant.shared_failure.is_none());
    called
        .flat_map(Scorecard::failures)
        .for_each(|(index, _)| failures[index] += 1);
    let mut ranked: Vec<(usize, usize)> = failures
        .into_iter()
        .enumerate()
        .filter(|&(_, count)| count > 0)
        .collect();
    ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    ranked.truncate(HARDEST_SHOWN);
    ranked
}

/// Groups of names with the same source, in input order.
pub(super) fn identical_files(run: &Run) -> Vec<Vec<&str>> {
    let mut groups: Vec<Vec<&str>> = Vec::new();
    let mut places = HashMap::new();
    for (card, fingerprint) in run
        .scorecards
        .iter()
        .filter_map(|card| Some((card, card.entrant.fingerprint.as_ref()?)))
    {
        let place = *places.entry(fingerprint).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(&card.name);
    }
    groups.retain(|group| group.len() > 1);
    groups
}

pub(super) fn verdict_counts(card: &Scorecard, locale: Locale) -> String {
    let seen = Verdict::ALL
        .into_iter()
        .filter(|&verdict| card.count(verdict) > 0);
    seen.map(|verdict| {
        format!(
            "{} {}",
            wording::verdict(verdict, locale),
            card.count(verdict)
        )
    })
    .collect::<Vec<_>>()
    .join(", ")
}

/// A column: its heading, whether it holds numbers, and its text for each contestant.
pub(super) type Column = (String, bool, Vec<String>);

/// Columns that would be empty throughout are left out.
pub(super) fn columns(run: &Run, locale: Locale) -> Vec<Column> {
    let column = |[english, korean]: [&'static str; 2],
                  is_number,
                  text: &dyn Fn(&Scorecard) -> Option<String>| {
        (
            locale.pick(english, korean).to_owned(),
            is_number,
            run.scorecards
                .iter()
                .map(|card| text(card).unwrap_or_default())
                .collect::<Vec<_>>(),
        )
    };
    let student = |card: &Scorecard| {
        let student = card.entrant.student.as_ref()?;
        Some(format!(
            "{}{}",
            student.name,
            if student.late == Some(true) {
                locale.pick(" (late)", " (지각)")
            } else {
                ""
            }
        ))
    };
    let expectation = |card: &Scorecard| {
        let (expected, is_met) = card.entrant.expected.zip(card.meets_expectation())?;
        Some(format!(
            "{}: {}",
            expected.folder(),
            if is_met {
                locale.pick("met", "일치")
            } else {
                locale.pick("NOT MET", "불일치")
            }
        ))
    };
    let mut columns = vec![
        column(["Name", "이름"], false, &|card| Some(card.name.clone())),
        column(["Student", "학생"], false, &student),
        column(["Language", "언어"], false, &|card| {
            Some(card.entrant.language.clone())
        }),
        column(["Score", "점수"], true, &|card| {
            Some(numbers::score(card.score()))
        }),
        column(["Verdicts", "결과"], false, &|card| {
            Some(verdict_counts(card, locale))
        }),
        column(["Expected", "기대 결과"], false, &expectation),
        column(["Worst time", "최대 시간"], true, &|card| {
            worst(card).0.map(numbers::milliseconds)
        }),
        column(["Memory", "메모리"], true, &|card| {
            worst(card).1.map(numbers::megabytes)
        }),
        column(["First failure", "첫 실패"], false, &|card| {
            first_failure(run, card)
        }),
        column(["Diagnosis", "진단"], false, &|card| {
            card.entrant.diagnosis.text(locale).map(str::to_owned)
        }),
    ];
    columns.retain(|(_, _, texts)| texts.iter().any(|text| !text.is_empty()));
    columns
}

/// What the gradebook's rows do not say, as titled lists of two texts.
pub(super) fn sections(run: &Run, locale: Locale) -> Vec<(&'static str, Vec<[String; 2]>)> {
    let class = run.scorecards.len();
    let cause = |card: &Scorecard| {
        let is_cause =
            |verdict| card.entrant.shared_failure.is_some() || verdict == Verdict::JudgeError;
        let (_, result) = card
            .results()
            .find(|(_, result)| result.verdict != Verdict::Unscored && is_cause(result.verdict))?;
        Some([card.name.clone(), wording::message(result, locale)?])
    };
    let hardest = hardest_cases(run).into_iter().map(|(index, count)| {
        [
            format!("{count} / {class}"),
            format!("{}  {}", test_label(index, locale), run.cases[index].name()),
        ]
    });
    let identical = identical_files(run).into_iter().map(|group| {
        [
            locale.pick(counted(group.len(), "file"), format!("{}개", group.len())),
            group.join(", "),
        ]
    });
    let mut sections = Vec::new();
    if class > 1 {
        sections.push((
            locale.pick("Could not be run", "실행하지 못한 제출"),
            run.scorecards.iter().filter_map(cause).collect(),
        ));
        sections.push((
            locale.pick("Most often failed", "가장 많이 틀린 테스트"),
            hardest.collect(),
        ));
        sections.push((
            locale.pick("Identical files", "내용이 같은 파일"),
            identical.collect(),
        ));
    }
    let (litter, others): (Vec<_>, Vec<_>) = run
        .grading
        .iter()
        .flat_map(|grading| &grading.passed_over)
        .partition(|file| file.reason == Omission::Litter);
    let mut passed_over: Vec<[String; 2]> = others
        .iter()
        .map(|file| [file.name.clone(), wording::omission(&file.reason, locale)])
        .collect();
    if let Some(first) = litter.first() {
        let more = if litter.len() > 1 {
            format!(" (+{})", litter.len() - 1)
        } else {
            String::new()
        };
        passed_over.push([
            format!("{}{more}", first.name),
            wording::omission(&first.reason, locale),
        ]);
    }
    sections.push((
        locale.pick("Passed over", "채점하지 않은 파일"),
        passed_over,
    ));
    sections.retain(|(_, entries)| !entries.is_empty());
    sections
}

pub(super) fn write_rows(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let columns = columns(run, look.locale);
    // The columns before it may be left out, but the score is always the first number.
    let score_column = columns.iter().position(|(_, is_number, _)| *is_number);
    let mut rows = vec![headings(&columns)];
    for (index, card) in run
        .scorecards
        .iter()
        .enumerate()
        .filter(|(_, card)| !look.quiet || card.score().is_none() || card.disappoints())
    {
        let style = card
            .score()
            .map_or(NOTICE, |_| if card.disappoints() { BAD } else { GOOD });
        let cells = columns
            .iter()
            .enumerate()
            .map(|(place, (_, is_number, texts))| {
                let cell = cell(*is_number, &texts[index]);
                if Some(place) == score_column {
                    cell.styled(style)
                } else {
                    cell
                }
            });
        rows.push(cells.collect());
    }
    if rows.len() > 1 {
        columns::write_all(&rows, look, out)?;
    }
    writeln!(
        out,
        "{}{}",
        if rows.len() > 1 { "\n" } else { "" },
        printable(&class_line(run, look.locale))
    )
}

/// Any columns, with every row.
pub(super) fn write_columns(columns: &[Column], look: Look, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = vec![headings(columns)];
    let row = |index: usize| {
        columns
            .iter()
            .map(|(_, is_number, texts)| cell(*is_number, &texts[index]))
            .collect()
    };
    rows.extend((0..columns[0].2.len()).map(row));
    columns::write_all(&rows, look, out)
}

fn cell(is_number: bool, text: &str) -> Cell {
    if is_number {
        Cell::right(text)
    } else {
        Cell::left(text)
    }
}

fn headings(columns: &[Column]) -> Vec<Cell> {
    columns
        .iter()
        .map(|(heading, is_number, _)| cell(*is_number, heading).heading())
        .collect()
}

pub(super) fn class_line(run: &Run, locale: Locale) -> String {
    let scores: Vec<f64> = run.scorecards.iter().filter_map(Scorecard::score).collect();
    let (class, full) = (
        run.scorecards.len(),
        scores.iter().filter(|&&score| score == 100.0).count(),
    );
    let mean = numbers::score(
        (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64),
    );
    locale.pick(
        format!(
            "{} on {}: {full} with full marks, mean score {mean}",
            counted(
                class,
                if run.grading.is_some() && run.rounds.is_none() {
                    "submission"
                } else {
                    "contestant"
                }
            ),
            counted(run.cases.len(), "case")
        ),
        format!(
            "제출 {class}개, 테스트 {}개: 만점 {full}개, 평균 {mean}",
            run.cases.len()
        ),
    )
}

pub(super) fn write_sections(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    for (title, entries) in sections(run, look.locale) {
        write_heading(title, look, out)?;
        columns::write_all(
            &entries
                .iter()
                .map(|texts| texts.iter().map(|text| Cell::left(text)).collect())
                .collect::<Vec<_>>(),
            look,
            out,
        )?;
    }
    Ok(())
}
