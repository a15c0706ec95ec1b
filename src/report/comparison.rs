//! What regressed and what was fixed.

use std::io::{self, Write};

use super::columns::{self, Cell};
use super::summary::write_heading;
use super::{Look, benchmark, json, wording};
use crate::judge::timing::{Change, Comparison, Difference};
use crate::support::text::printable;

const MOST_NAMES: usize = 10;

pub(crate) fn write_json(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    json::write_value(comparison, out)
}

pub(crate) fn write(comparison: &Comparison, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let (
        locale,
        Comparison {
            regressions,
            fixes,
            compared,
            ..
        },
    ) = (look.locale, comparison);
    let counts = (regressions.len(), fixes.len());
    let summary = locale.pick(
        format!(
            "Results compared: {compared}; regressions: {}; fixes: {}",
            counts.0, counts.1
        ),
        format!(
            "비교한 결과 {compared}개, 나빠짐 {}개, 고쳐짐 {}개",
            counts.0, counts.1
        ),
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
        [&change.contestant, &change.case, &what]
            .map(|text| Cell::left(text))
            .into()
    };
    for (title, changes) in [
        (locale.pick("Regressions", "나빠짐"), regressions),
        (locale.pick("Fixes", "고쳐짐"), fixes),
    ] {
        if !changes.is_empty() {
            write_heading(title, look, out)?;
            columns::write_all(&changes.iter().map(row).collect::<Vec<_>>(), look, out)?;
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
            write_heading(&format!("{title} ({})", names.len()), look, out)?;
            writeln!(
                out,
                "{}{}",
                printable(&names[..names.len().min(MOST_NAMES)].join(", ")),
                if names.len() > MOST_NAMES {
                    ", …"
                } else {
                    ""
                }
            )?;
        }
    }
    Ok(())
}
