//! What regressed and what was fixed.

use std::io::{self, Write};

use super::look::Look;
use super::{benchmark, columns, wording};
use crate::judge::compare::{Change, Comparison, Difference};
use crate::support::locale::say;
use crate::support::text::printable;

const MOST_NAMES: usize = 10;

pub(crate) fn write(comparison: &Comparison, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let Comparison {
        regressions,
        fixes,
        compared,
        ..
    } = comparison;
    let (locale, worse, better) = (look.locale, regressions.len(), fixes.len());
    let summary = say!(
        locale,
        "Results compared: {compared}; regressions: {worse}; fixes: {better}",
        "비교한 결과 {compared}개, 나빠짐 {worse}개, 고쳐짐 {better}개"
    );
    writeln!(out, "{summary}")?;
    let row = |change: &Change| {
        let what = match &change.difference {
            Difference::Verdict { old, new } => {
                format!(
                    "{} → {}",
                    wording::verdict(*old, locale),
                    wording::verdict(*new, locale)
                )
            }
            Difference::Time(interval) => format!(
                "{} {}",
                locale.pick("time", "시간"),
                benchmark::interval(interval)
            ),
        };
        [change.contestant.clone(), change.case.clone(), what]
    };
    for (title, changes) in [
        (locale.pick("Regressions", "나빠짐"), regressions),
        (locale.pick("Fixes", "고쳐짐"), fixes),
    ] {
        if !changes.is_empty() {
            look.write_heading(title, out)?;
            columns::write_rows(changes.iter().map(row), look, out)?;
        }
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
