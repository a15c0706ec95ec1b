//! What regressed and what was fixed.

use std::io::{self, Write};

use super::look::Look;
use super::{benchmark, columns, numbers, wording};
use crate::judge::compare::{CaseChange, ChangeKind, Comparison, ScoreChange};
use crate::support::locale::{Locale, say};
use crate::support::text::printable;

const MOST_NAMES: usize = 10;

pub(super) fn summary(comparison: &Comparison, locale: Locale) -> String {
    let (compared, worse, better) = (
        comparison.compared,
        comparison.regressions.len(),
        comparison.fixes.len(),
    );
    say!(
        locale,
        "Results compared: {compared}; regressions: {worse}; fixes: {better}",
        "비교한 결과 {compared}개, 나빠짐 {worse}개, 고쳐짐 {better}개"
    )
}

/// Returns the regressions, the fixes and the changed scores under their titles, each as its contestant, its case and what changed.
pub(super) fn changes(
    comparison: &Comparison,
    locale: Locale,
) -> impl Iterator<Item = (&'static str, Vec<[String; 3]>)> {
    let row = move |change: &CaseChange| {
        let what = match &change.difference {
            ChangeKind::Verdict { old, new } => [old, new]
                .map(|verdict| wording::verdict(*verdict, locale))
                .join(" → "),
            ChangeKind::Time(interval) => {
                locale.pick("time ", "시간 ").to_owned() + &benchmark::interval(interval)
            }
        };
        let problem = change.problem.as_ref().map(|title| format!("{title}: "));
        [
            change.contestant.clone(),
            problem.unwrap_or_default() + &change.case,
            what,
        ]
    };
    let score = |change: &ScoreChange| {
        let scores = [change.old, change.new].map(numbers::score);
        [
            change.contestant.clone(),
            locale.pick("score", "점수").to_owned(),
            scores.join(" → "),
        ]
    };
    let lists: [(_, Vec<_>); 3] = [
        (
            locale.pick("Regressions", "나빠짐"),
            comparison.regressions.iter().map(row).collect(),
        ),
        (
            locale.pick("Fixes", "고쳐짐"),
            comparison.fixes.iter().map(row).collect(),
        ),
        (
            locale.pick("Changed scores", "달라진 점수"),
            comparison.scores.iter().map(score).collect(),
        ),
    ];
    lists.into_iter().filter(|(_, rows)| !rows.is_empty())
}

pub(crate) fn write(comparison: &Comparison, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let locale = look.locale;
    writeln!(out, "{}", summary(comparison, locale))?;
    for (title, rows) in changes(comparison, locale) {
        look.write_heading(title, out)?;
        columns::write_rows(rows, look, out)?;
    }
    for (title, names) in [
        (
            locale.pick("Added cases", "추가된 테스트"),
            &comparison.added_cases,
        ),
        (
            locale.pick("Removed cases", "빠진 테스트"),
            &comparison.removed_cases,
        ),
        (
            locale.pick("Added contestants", "추가된 풀이"),
            &comparison.added_contestants,
        ),
        (
            locale.pick("Removed contestants", "빠진 풀이"),
            &comparison.removed_contestants,
        ),
    ] {
        if !names.is_empty() {
            look.write_heading(&format!("{title} ({})", names.len()), out)?;
            let shown = names[..names.len().min(MOST_NAMES)].join(", ");
            let more = if names.len() > MOST_NAMES {
                ", …"
            } else {
                ""
            };
            writeln!(out, "{}{more}", printable(&shown))?;
        }
    }
    Ok(())
}
