//! A benchmark's tables, as columns that the terminal, Markdown and HTML all draw.

use super::columns::Column;
use super::numbers;
use super::score_table::worst;
use super::screen::wording;
use crate::judge::timing::{Interval, Sample, Standing, fastest};
use crate::results::{CaseResult, Run, Scorecard};
use crate::support::locale::{Locale, say};

/// `1.25× (1.21 to 1.30)`.
pub(super) fn interval(interval: &Interval) -> String {
    let short = |ratio: f64| match ratio {
        100.0.. => format!("{ratio:.0}"),
        0.1.. => format!("{ratio:.2}"),
        _ => numbers::significant(ratio, 2),
    };
    let bounds = interval
        .low
        .zip(interval.high)
        .map(|(low, high)| format!(" ({} – {})", short(low), short(high)));
    format!("{}×{}", short(interval.ratio), bounds.unwrap_or_default())
}

pub(super) fn overall(run: &Run, standings: &[Standing], locale: Locale) -> Vec<Column> {
    let rows = || run.scorecards.iter().zip(standings);
    let column = |english, korean, is_number, text: &dyn Fn(&Scorecard, &Standing) -> String| {
        let texts = rows().map(|(card, standing)| text(card, standing));
        Column {
            is_number,
            ..Column::of_text(locale.pick(english, korean), texts)
        }
    };
    let time = |time: f64| {
        if time.is_nan() {
            "-".to_owned()
        } else {
            numbers::milliseconds(time)
        }
    };
    let reading = |card: &Scorecard, standing: &Standing| {
        if !standing.is_ranked {
            return say!(
                locale,
                "not ranked: it did not pass",
                "순위 제외: 통과하지 못함"
            );
        }
        if std::ptr::eq(card, &run.scorecards[0]) {
            return say!(locale, "reference", "기준");
        }
        if !standings[0].is_ranked {
            return say!(locale, "the reference did not pass", "기준이 통과하지 못함");
        }
        let words = match standing.relative {
            Some(relative) if relative.low.is_none() => {
                locale.pick("too few runs to tell", "횟수가 부족함")
            }
            Some(relative) if relative.is_significant() && relative.ratio > 1.0 => {
                locale.pick("slower", "느림")
            }
            Some(relative) if relative.is_significant() => locale.pick("faster", "빠름"),
            _ => locale.pick("no significant difference", "유의한 차이 없음"),
        };
        words.to_owned()
    };
    vec![
        column("Contestant", "풀이", false, &|card, _| card.name.clone()),
        column("Score", "점수", true, &|card, _| {
            numbers::score(card.score())
        }),
        column("Median", "중앙값", true, &|_, standing| {
            time(standing.total)
        }),
        column("Spread", "편차", true, &|_, standing| {
            time(standing.spread)
        }),
        column("Memory", "메모리", true, &|card, _| {
            worst(card, CaseResult::memory_mb).map_or("-".to_owned(), numbers::megabytes)
        }),
        column("Outliers", "이상치", true, &|_, standing| {
            format!("{}/{}", standing.outliers, standing.samples)
        }),
        column("Growth", "증가율", true, &|_, standing| {
            standing
                .growth
                .map_or("-".to_owned(), |power| format!("N^{power:.1}"))
        }),
        column(
            "Ratio (99% interval)",
            "비율 (99% 신뢰구간)",
            true,
            &|_, standing| standing.relative.as_ref().map_or("-".to_owned(), interval),
        ),
        column("Reading", "판정", false, &reading),
    ]
}

/// Each case's median ± spread, with its number of outliers after `!`.
pub(super) fn per_case(run: &Run, locale: Locale) -> Vec<Column> {
    let cell = |card: &Scorecard, index: usize| match (card.result(index), &card.samples[index]) {
        (Some(result), times) if result.verdict().is_failure() || times.is_empty() => {
            wording(result, locale).0.to_owned()
        }
        (None, _) => "-".to_owned(),
        (_, times) => {
            let Sample {
                median,
                spread,
                outliers,
            } = Sample::of(times);
            let outliers = if outliers > 0 {
                format!(" !{outliers}")
            } else {
                String::new()
            };
            format!(
                "{} ±{:.0}%{outliers}",
                numbers::milliseconds(median),
                100.0 * spread / median.max(f64::MIN_POSITIVE)
            )
        }
    };
    let names = run
        .cases
        .indices()
        .map(|index| run.cases.name(index).into_owned());
    let names = Column::of_text(locale.pick("Case", "테스트"), names);
    let cards = run.scorecards.iter().map(|card| {
        Column::of_text(
            &card.name,
            run.cases.indices().map(|index| cell(card, index)),
        )
    });
    [names].into_iter().chain(cards).collect()
}

pub(super) fn conclusion(run: &Run, standings: &[Standing], locale: Locale) -> Vec<String> {
    let rounds = run.rounds().unwrap_or(0);
    let method = say!(
        locale,
        "Median is the sum of each case's median over {rounds} runs. In a case's row, !n counts outliers.",
        "중앙값은 {rounds}회 측정한 테스트별 중앙값의 합입니다. !n은 이상치의 수입니다."
    );
    if standings.len() < 2 {
        return vec![method];
    }
    let fastest = fastest(run, standings);
    let names = fastest.join(", ");
    let ranking = match fastest.len() {
        0 => say!(
            locale,
            "Nobody passed, so nobody is ranked.",
            "통과한 풀이가 없어 순위를 매기지 않습니다."
        ),
        1 => say!(
            locale,
            "Fastest of those that passed: {names}",
            "통과한 풀이 중 가장 빠름: {names}"
        ),
        _ => say!(
            locale,
            "There is no significant difference between the fastest: {names}",
            "가장 빠른 풀이들 사이에 유의한 차이 없음: {names}"
        ),
    };
    vec![method, ranking]
}
