//! The words for a fresh-case check that did not run.

use std::collections::BTreeSet;

use super::cause;
use crate::results::{Cause, Run, Unchecked};
use crate::support::locale::{Locale, say};

/// Gives one line for each kind of reason why full marks were not checked.
pub(crate) fn unchecked(run: &Run, locale: Locale) -> Vec<String> {
    let (mut lines, mut over_limit, mut broken) = (BTreeSet::new(), Vec::new(), None);
    for card in &run.scorecards {
        match card.entrant.fresh_check.as_ref().and_then(|check| check.unchecked()) {
            Some(Unchecked::OtherCases) => _ = lines.insert(say!(locale,
                "Full marks are not checked on fresh cases under -c.",
                "-c를 쓰면 만점을 새 입력으로 확인하지 않습니다.")),
            // The note on a statement's examples says more.
            Some(Unchecked::NoMeans) if run.is_of_statement() => {}
            Some(Unchecked::NoMeans) => _ = lines.insert(say!(locale,
                "Full marks were not checked on fresh cases. That takes a reference, and bounds or a generator.",
                "만점을 새 입력으로 확인하지 못했습니다. reference와 [inputs] 또는 generator가 필요합니다.")),
            Some(Unchecked::OverLimit) => over_limit.push(card.name()),
            Some(Unchecked::Broken { why }) => broken = broken.or(Some(why)),
            None => {}
        }
    }
    if !over_limit.is_empty() {
        let names = over_limit.join(", ");
        lines.insert(say!(
            locale,
            "Passed these cases, but ran out of time or memory on a fresh one: {names}",
            "이 테스트들은 통과했지만 새로 만든 입력에서 시간이나 메모리를 초과했습니다: {names}"
        ));
    }
    lines.extend(broken.map(|why| broken_check(why, locale)));
    lines.into_iter().collect()
}

pub(crate) fn broken_check(why: &Cause, locale: Locale) -> String {
    let why = cause(why, locale);
    say!(
        locale,
        "Full marks could not be checked on fresh cases: {why}",
        "만점을 새 입력으로 확인하지 못했습니다: {why}"
    )
}
