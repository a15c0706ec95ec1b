//! The score table: a row for each submission, and what the class has in common.

use std::collections::HashMap;
use std::io::{self, Write};

use super::columns::{self, Column};
use super::look::{BAD, GOOD, Look, NOTICE, PLAIN};
use super::screen::test_label;
use super::view::failures_by_case;
use super::{numbers, wording};
use crate::results::{CaseResult, Mode, Omission, Run, Scorecard, Verdict};
use crate::support::locale::{Locale, say};
use crate::support::text::counted;

const HARDEST_SHOWN: usize = 5;

/// Returns the most that any case took of time or memory.
pub(super) fn worst(card: &Scorecard, measure: fn(&CaseResult) -> Option<f64>) -> Option<f64> {
    card.results()
        .filter_map(|(_, result)| measure(result))
        .reduce(f64::max)
}

pub(super) fn first_failure(run: &Run, card: &Scorecard) -> Option<String> {
    card.failures()
        .next()
        .map(|(index, _)| run.cases.name(index).into_owned())
}

/// Returns the cases that most contestants failed, with how many.
pub(super) fn hardest_cases(run: &Run) -> Vec<(usize, usize)> {
    let counts = failures_by_case(run)
        .into_iter()
        .map(|(index, who)| (index, who.len()));
    let mut ranked = Vec::from_iter(counts);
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
        .iter()
        .copied()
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

/// What a column of the score table tells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Name,
    Student,
    Language,
    Score,
    Verdicts,
    Expectation,
    WorstTime,
    Memory,
    FirstFailure,
    Diagnosis,
}

impl Topic {
    const ALL: [Self; 10] = [
        Self::Name,
        Self::Student,
        Self::Language,
        Self::Score,
        Self::Verdicts,
        Self::Expectation,
        Self::WorstTime,
        Self::Memory,
        Self::FirstFailure,
        Self::Diagnosis,
    ];

    /// A narrow terminal loses these in turn, and the rest wrap.
    const LEAST_TELLING: [Self; 5] = [
        Self::Diagnosis,
        Self::Memory,
        Self::FirstFailure,
        Self::WorstTime,
        Self::Language,
    ];

    fn heading(self, locale: Locale) -> &'static str {
        match self {
            Self::Name => locale.pick("Name", "이름"),
            Self::Student => locale.pick("Student", "학생"),
            Self::Language => locale.pick("Language", "언어"),
            Self::Score => locale.pick("Score", "점수"),
            Self::Verdicts => locale.pick("Verdicts", "결과"),
            Self::Expectation => locale.pick("Expected", "기대 결과"),
            Self::WorstTime => locale.pick("Worst time", "최대 시간"),
            Self::Memory => locale.pick("Memory", "메모리"),
            Self::FirstFailure => locale.pick("First failure", "첫 실패"),
            Self::Diagnosis => locale.pick("Diagnosis", "진단"),
        }
    }

    fn text(self, run: &Run, card: &Scorecard, locale: Locale) -> Option<String> {
        match self {
            Self::Name => Some(card.name.clone()),
            Self::Student => {
                let student = card.entrant.student.as_ref()?;
                let name = &student.name;
                Some(match student.late {
                    Some(true) => say!(locale, "{name} (late)", "{name} (지각)"),
                    _ => name.clone(),
                })
            }
            Self::Language => Some(card.entrant.language.clone()),
            Self::Score => Some(numbers::score(card.score())),
            Self::Verdicts => Some(verdict_counts(card, locale)),
            Self::Expectation => {
                let folder = card.entrant.expected?.folder();
                Some(match card.meets_expectation()? {
                    true => say!(locale, "{folder}: met", "{folder}: 일치"),
                    false => say!(locale, "{folder}: NOT MET", "{folder}: 불일치"),
                })
            }
            Self::WorstTime => worst(card, CaseResult::time_ms).map(numbers::milliseconds),
            Self::Memory => worst(card, CaseResult::memory_mb).map(numbers::megabytes),
            Self::FirstFailure => first_failure(run, card),
            Self::Diagnosis => card.diagnosis.text(locale).map(str::to_owned),
        }
    }

    /// Returns `None` for a column that would be empty throughout.
    fn column(self, run: &Run, cards: &[&Scorecard], locale: Locale) -> Option<Column> {
        let text = |card: &&Scorecard| self.text(run, card, locale).unwrap_or_default();
        let mut column = Column::of_text(self.heading(locale), cards.iter().map(text));
        column.is_number = matches!(self, Self::Score | Self::WorstTime | Self::Memory);
        let is_filled = column.texts.iter().any(|text| !text.is_empty());
        is_filled.then_some(column)
    }
}

pub(super) fn columns(run: &Run, cards: &[&Scorecard], locale: Locale) -> Vec<Column> {
    let column = |topic: Topic| topic.column(run, cards, locale);
    Topic::ALL.into_iter().filter_map(column).collect()
}

/// Returns what the table's rows do not say, as titled lists of two texts.
pub(super) fn sections<'a>(run: &'a Run, locale: Locale) -> Vec<(&'static str, Vec<[String; 2]>)> {
    let class = run.scorecards.len();
    let cause = |card: &'a Scorecard| {
        let is_cause = |verdict| !card.was_called() || verdict == Verdict::JudgeError;
        let (_, result) = card
            .results()
            .find(|(_, result)| result.verdict != Verdict::Unscored && is_cause(result.verdict))?;
        Some((card, wording::message(result, locale)?))
    };
    let likely_cause = |card: &Scorecard| {
        let cause = wording::likely_cause(card.likely_cause()?, locale);
        card.was_called().then(|| [card.name.clone(), cause])
    };
    let hardest = hardest_cases(run).into_iter().map(|(index, count)| {
        [
            format!("{count} / {class}"),
            format!(
                "{}  {}",
                test_label(run, index, locale),
                run.cases.name(index)
            ),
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
            told_once(run.scorecards.iter().filter_map(cause), locale),
        ));
        sections.push((
            locale.pick(
                "May not be the solution's fault",
                "풀이의 잘못이 아닐 수 있는 제출",
            ),
            run.scorecards.iter().filter_map(likely_cause).collect(),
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
    let taken = |card: &Scorecard| Some([card.name.clone(), wording::taken(card, locale)?]);
    sections.push((
        locale.pick("What was graded", "채점한 부분"),
        run.scorecards.iter().filter_map(taken).collect(),
    ));
    let (litter, others): (Vec<_>, Vec<_>) = run
        .passed_over()
        .iter()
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

/// A failure of the judge hits many submissions alike, so the later ones point to the first.
fn told_once<'a>(
    causes: impl Iterator<Item = (&'a Scorecard, String)>,
    locale: Locale,
) -> Vec<[String; 2]> {
    let (mut rows, mut first_with) = (Vec::new(), HashMap::new());
    for (card, mut cause) in causes {
        let first = *first_with.entry(cause.clone()).or_insert(&card.name);
        if card.has_judge_error() && *first != card.name {
            cause = say!(locale, "as for {first}", "{first}과(와) 같음");
        }
        rows.push([card.name.clone(), cause]);
    }
    rows
}

pub(super) fn write_rows(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let is_shown = |card: &&Scorecard| !look.quiet || card.score().is_none() || card.disappoints();
    let cards: Vec<&Scorecard> = run.scorecards.iter().filter(is_shown).collect();
    let locale = look.locale;
    let (mut topics, mut columns): (Vec<Topic>, Vec<Column>) = (Topic::ALL.into_iter())
        .filter_map(|topic| Some((topic, topic.column(run, &cards, locale)?)))
        .unzip();
    let mut diagnoses = Vec::new();
    for topic in Topic::LEAST_TELLING {
        if (look.width).is_none_or(|width| columns::width(&columns) <= width) {
            break;
        }
        let Some(place) = topics.iter().position(|&it| it == topic) else {
            continue;
        };
        topics.remove(place);
        let dropped = columns.remove(place);
        if topic == Topic::Diagnosis {
            let rows = (cards.iter().zip(dropped.texts)).filter(|(_, text)| !text.is_empty());
            diagnoses = rows.map(|(card, text)| [card.name.clone(), text]).collect();
        }
    }
    if let Some(place) = topics.iter().position(|&it| it == Topic::Score) {
        for (text, card) in columns[place].texts.iter_mut().zip(&cards) {
            let style = match card.score() {
                None => NOTICE,
                Some(_) if card.disappoints() => BAD,
                Some(_) => GOOD,
            };
            *text = look.paint(style, text);
        }
        columns::write(&columns, look, out)?;
        writeln!(out)?;
    }
    look.write_line(PLAIN, &class_line(run, locale), out)?;
    if !diagnoses.is_empty() {
        look.write_heading(Topic::Diagnosis.heading(locale), out)?;
    }
    columns::write_rows(diagnoses, look, out)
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
    let noun = if matches!(run.mode, Mode::Grading(_)) {
        "submission"
    } else {
        "contestant"
    };
    let count = run.cases.len();
    let (contestants, cases) = (counted(class, noun), counted(count, "case"));
    say!(
        locale,
        "{contestants} on {cases}: {full} with full marks, mean score {mean}",
        "제출 {class}개, 테스트 {count}개: 만점 {full}개, 평균 {mean}"
    )
}
