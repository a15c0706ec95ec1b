//! The words for what makes a comparison less than fair.

use crate::judge::compare::{CompareWarning, WhichRun};
use crate::judge::conditions::{Condition, Differing};
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::counted;

impl Worded for CompareWarning {
    fn words(&self, locale: Locale) -> String {
        let which = |side: &WhichRun| match side {
            WhichRun::Old => locale.pick("old", "이전"),
            WhichRun::New => locale.pick("new", "새"),
        };
        match self {
            Self::Interrupted(side) => {
                let which = which(side);
                say!(
                    locale,
                    "the {which} run was interrupted",
                    "{which} 실행은 중단된 것입니다"
                )
            }
            Self::OnlyShard(side, number) => {
                let which = which(side);
                say!(
                    locale,
                    "the {which} run is only shard {number}; compare the merged results for all",
                    "{which} 실행은 샤드 {number}뿐입니다; 전체를 보려면 합친 결과를 비교하세요"
                )
            }
            Self::ContestantsRemoved { names } => say!(
                locale,
                "in the old results but not in the new, so a regression there would go unseen: {names}",
                "이전 결과에만 있어서 나빠졌는지 알 수 없습니다: {names}"
            ),
            Self::PassesSkipped { contestant, cases } => {
                let count = counted(*cases, "case");
                say!(
                    locale,
                    "{contestant} skipped {count} that it passed before, which could hide a regression",
                    "{contestant}이(가) 전에 통과한 테스트 {cases}개를 건너뛰어, 나빠진 것을 놓칠 수 있습니다"
                )
            }
            Self::Differs(Differing {
                condition,
                old,
                new,
            }) => {
                let what = condition.words(locale);
                say!(
                    locale,
                    "{what} differs: {old} before, {new} now",
                    "{what}이(가) 다릅니다: 이전 {old}, 지금 {new}"
                )
            }
        }
    }
}

impl Worded for Condition {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Version => say!(locale, "lockjudge's version", "lockjudge 버전"),
            Self::Machine => say!(locale, "the machine", "컴퓨터"),
            Self::Limits => say!(locale, "the set of limits", "제한"),
            Self::Jobs => "--jobs".to_owned(),
            Self::Isolation => "--isolation".to_owned(),
            Self::Sandbox => say!(locale, "the sandbox", "샌드박스"),
            Self::Repetition => say!(locale, "whether times are repeated", "반복 측정 여부"),
            Self::Setting(name) => format!("`{name}`"),
            Self::Toolchain(language) => {
                say!(locale, "the {language} toolchain", "{language} 툴체인")
            }
        }
    }
}
