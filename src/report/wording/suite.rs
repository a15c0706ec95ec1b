//! The words for what a reader must know about a suite, and about the making of one.

use super::cause;
use crate::function::{Part, Rejections, SuiteNote};
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::counted;

impl Worded for SuiteNote {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::OnlyExamples => say!(
                locale,
                "Only the statement's examples were run. The site has many more cases.",
                "문제의 입출력 예만 실행했습니다. 사이트의 채점 테스트는 훨씬 많습니다."
            ),
            Self::FewCases(count) => {
                let cases = counted(*count, "case");
                say!(
                    locale,
                    "The suite has just {cases}, perhaps only the statement's examples. The site has many more cases.",
                    "테스트가 {count}개뿐이어서 문제의 입출력 예만 실행했을 수 있습니다. 사이트의 채점 테스트는 훨씬 많습니다."
                )
            }
            Self::EmptyPart(Part::Efficiency) => say!(
                locale,
                "`efficiency_share` is set, but there is no efficiency case to score, so accuracy makes the whole score. `lockjudge gen --family efficiency` makes some.",
                "`efficiency_share`가 있지만 채점할 효율성 테스트가 없어 정확성만으로 점수를 냅니다. `lockjudge gen --family efficiency`로 만들 수 있습니다."
            ),
            Self::EmptyPart(Part::Accuracy) => say!(
                locale,
                "`efficiency_share` is set, but there is no accuracy case to score, so efficiency makes the whole score.",
                "`efficiency_share`가 있지만 채점할 정확성 테스트가 없어 효율성만으로 점수를 냅니다."
            ),
            Self::Ladder { rungs, largest } => {
                let cases = counted(*rungs, "generated case");
                say!(
                    locale,
                    "The problem's own cases are small, so a ladder of {cases} was added, up to an input size of {largest}.",
                    "문제의 테스트가 작아서 입력 크기 {largest}까지 커지는 테스트 {rungs}개를 만들어 더했습니다."
                )
            }
            Self::LadderFailed(why) => {
                let why = cause(why, locale);
                say!(
                    locale,
                    "Larger cases could not be generated: {why}",
                    "더 큰 테스트를 만들지 못했습니다: {why}"
                )
            }
            Self::TooSmallToTime { largest } => say!(
                locale,
                "The cases are too small to tell O(n²) from O(n log n): the largest has an input size of {largest}.",
                "테스트가 너무 작아 O(n²)과 O(n log n)을 구별할 수 없습니다. 가장 큰 입력의 크기는 {largest}입니다."
            ),
        }
    }
}

impl Worded for Rejections {
    fn words(&self, locale: Locale) -> String {
        let Self {
            drawn,
            rejected,
            last,
        } = self;
        let last = last
            .as_ref()
            .map(|last| last.words(locale))
            .unwrap_or_default();
        say!(
            locale,
            "{rejected} of the first {drawn} generated inputs were rejected, so the cases may be much alike; narrow [inputs], or write a generator that makes only legal inputs. The last: {last}",
            "처음 만든 입력 {drawn}개 중 {rejected}개가 거부되어 테스트가 서로 비슷할 수 있습니다. [inputs]를 좁히거나 올바른 입력만 만드는 generator를 쓰세요. 마지막 입력: {last}"
        )
    }
}
