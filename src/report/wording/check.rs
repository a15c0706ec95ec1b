//! The words of `check`.

use super::{cause, dominant_answer, message, verdict};
use crate::judge::margin::{MARGIN, Timed};
use crate::pipeline::check::{Checked, Remark, Severity};
use crate::results::{CaseResult, Expected};
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::{counted, shortened};

impl Worded for Remark {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::InvalidCase(invalid) => invalid.words(locale),
            Self::ProgramFailed(why) => cause(why, locale),
            Self::NoCases => say!(
                locale,
                "There is no valid case.",
                "유효한 테스트가 없습니다."
            ),
            Self::OnlyExamples => say!(
                locale,
                "The suite holds only the statement's examples.",
                "테스트가 문제의 입출력 예뿐입니다."
            ),
            Self::CannotSearch(lack) => say!(
                locale,
                "No gap was sought: {}.",
                "빈틈을 찾지 않았습니다: {}.",
                lack.words(locale)
            ),
            Self::ReferenceAgrees { cases, tightest } => {
                let percent = tightest
                    .as_ref()
                    .map_or(0.0, |it| (100.0 * it.share()).ceil());
                let counted = counted(*cases, "case");
                say!(
                    locale,
                    "The reference passes {counted}, within {percent}% of the time limit.",
                    "reference가 테스트 {cases}개를 제한 시간의 {percent}% 안에 통과합니다."
                )
            }
            Self::ReferenceSlow(timed) => say!(
                locale,
                "The reference takes {}. That is over a third, so a right solution may time out on a slower machine.",
                "reference가 {}. 3분의 1이 넘으므로 느린 컴퓨터에서는 맞는 풀이도 시간 초과가 날 수 있습니다.",
                took(timed, locale)
            ),
            Self::ReferenceFails { case, result } => say!(
                locale,
                "Called again as a submission, the reference fails {case}: {}.",
                "reference를 제출물로 다시 호출하면 {case}에서 실패합니다: {}.",
                failure(result, locale)
            ),
            Self::InputsTried {
                count,
                has_validator: true,
            } => say!(
                locale,
                "The validator accepts {count} generated inputs, and the reference answers each the same way twice.",
                "생성한 입력 {count}개가 validator를 통과하고, reference는 두 번 모두 같은 답을 냅니다."
            ),
            Self::InputsTried { count, .. } => say!(
                locale,
                "The reference answers {count} generated inputs the same way twice. No validator has checked them.",
                "생성한 입력 {count}개에 reference가 두 번 모두 같은 답을 냅니다. validator로 확인하지는 않았습니다."
            ),
            Self::IllegalInput(illegal) => say!(
                locale,
                "The generator makes illegal inputs: {}.",
                "generator가 유효하지 않은 입력을 만듭니다: {}.",
                illegal.text(locale)
            ),
            Self::DominantAnswer(answer, share) => dominant_answer(answer, *share, locale),
            Self::AsDemanded {
                name,
                expected: Expected::Accepted,
            } => {
                say!(locale, "{name} passes.", "{name}: 통과합니다.")
            }
            Self::AsDemanded { name, .. } => say!(
                locale,
                "{name} fails as its folder demands.",
                "{name}: 폴더가 요구하는 대로 실패합니다."
            ),
            Self::NotAsDemanded {
                name,
                expected,
                failure: None,
            } => say!(
                locale,
                "{name} passes every case, though it is in {}.",
                "{name}: {} 폴더에 있는데 모든 테스트를 통과합니다.",
                expected.folder()
            ),
            Self::NotAsDemanded {
                name,
                expected,
                failure: Some((case, result)),
            } => say!(
                locale,
                "{name} fails {case} in a way that {} does not allow: {}.",
                "{name}: {case}에서 {} 폴더가 허용하지 않는 방식으로 실패합니다: {}.",
                expected.folder(),
                failure(result, locale)
            ),
            Self::Agrees { name, inputs } => say!(
                locale,
                "{name} agrees with the reference on {inputs} generated inputs.",
                "{name}: 생성한 입력 {inputs}개에서 reference와 답이 같습니다."
            ),
            Self::BarelySlow { name, timed } => say!(
                locale,
                "{name} takes only {}. That is under {MARGIN} times the limit, so it may pass on a faster machine.",
                "{name}: {}. 제한의 {MARGIN}배가 안 되므로 빠른 컴퓨터에서는 통과할 수 있습니다.",
                took(timed, locale)
            ),
            Self::NotRecognised { name } => say!(
                locale,
                "{name} is not diagnosed as its own mistake. Too few generated inputs show it, or another mistake gives the same answers.",
                "{name}: 자신의 실수로 진단되지 않습니다. 이 실수가 드러나는 입력이 너무 드물거나, 다른 실수와 답이 같습니다."
            ),
            Self::Given { all, full_marks } => {
                let submissions = counted(*all, "submission");
                say!(
                    locale,
                    "Of {submissions}, the {full_marks} with full marks were searched for gaps.",
                    "제출물 {all}개 중 만점인 {full_marks}개에서 빈틈을 찾아보았습니다."
                )
            }
            Self::Mutants { tried } => say!(
                locale,
                "{tried} mutants of the reference were searched for gaps.",
                "reference의 변형 {tried}개에서 빈틈을 찾아보았습니다."
            ),
            Self::Added { cases, file } => {
                let (counted, file) = (counted(*cases, "case"), file.display());
                say!(
                    locale,
                    "Added {counted} to {file}.",
                    "{file}에 테스트 {cases}개를 추가했습니다."
                )
            }
            Self::OutsideSuite(file) => say!(
                locale,
                "{} is not part of the suite, which is a problem folder's cases.csv and the files under its cases/.",
                "{}은(는) 이 문제의 테스트가 아닙니다. 문제 폴더의 cases.csv와 cases/ 아래의 파일만 읽습니다.",
                file.display()
            ),
        }
    }
}

fn took(Timed { case, time, limit }: &Timed, locale: Locale) -> String {
    let (time, limit) = (time.as_secs_f64(), limit.as_secs_f64());
    say!(
        locale,
        "{time:.2} s on {case}, whose limit is {limit} s",
        "제한이 {limit}초인 {case}에 {time:.2}초가 걸립니다"
    )
}

fn failure(result: &CaseResult, locale: Locale) -> String {
    let expected = shortened(result.right_answer().json(), 40);
    let answers = result.given_answer().map(|given| {
        let given = shortened(given.json(), 40);
        say!(
            locale,
            "it answers {given}, not {expected}",
            "답이 {expected}이(가) 아니라 {given}입니다"
        )
    });
    (answers.or_else(|| message(result, locale)))
        .unwrap_or_else(|| verdict(result.verdict, locale).to_owned())
}

pub(crate) fn check_conclusion(checked: &Checked, locale: Locale) -> String {
    let (failures, gaps) = (checked.count(Severity::Failure), checked.gaps.len());
    if checked.is_ok() {
        return match checked.count(Severity::Warning) {
            0 => say!(locale, "The check passed.", "점검을 통과했습니다."),
            count => {
                let warnings = counted(count, "warning");
                say!(
                    locale,
                    "The check passed, with {warnings}.",
                    "점검을 통과했지만 주의할 점이 {count}개 있습니다."
                )
            }
        };
    }
    let advice = if checked
        .remarks
        .iter()
        .any(|it| matches!(it, Remark::Added { .. }))
    {
        locale.pick(
            " Run it again with the new cases.",
            " 추가한 테스트로 다시 점검하세요.",
        )
    } else if gaps > 0 {
        locale.pick(
            " --add FILE appends a case for each gap.",
            " --add FILE을 주면 빈틈마다 테스트를 추가합니다.",
        )
    } else {
        ""
    };
    let (faults, holes) = (counted(failures, "fault"), counted(gaps, "gap"));
    say!(
        locale,
        "The check found {faults} and {holes}.{advice}",
        "점검에서 오류 {failures}개와 빈틈 {gaps}개를 찾았습니다.{advice}"
    )
}
