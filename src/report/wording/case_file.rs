//! The words for what can be wrong with a case file of any problem.

use crate::case_file::{CaseFileError, CaseFileWarning, JsonError};
use crate::support::locale::{Locale, Worded, say};

impl Worded for CaseFileError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Text(error) => error.words(locale),
            Self::NoCases => say!(
                locale,
                "no cases were found here",
                "테스트를 찾지 못했습니다"
            ),
            Self::OpenQuote => say!(
                locale,
                "a quote is opened here and never closed",
                "여기서 연 따옴표가 닫히지 않았습니다"
            ),
            Self::GivenTwice { field } => say!(
                locale,
                "{field}: it is given twice",
                "{field}: 두 번 나옵니다"
            ),
            Self::NotAnAnswer { text } => say!(
                locale,
                "expected: {text} is not an answer; write true or false",
                "expected: {text}은(는) 답이 아닙니다; true 또는 false로 쓰세요"
            ),
            Self::AmbiguousWeight { text } => say!(
                locale,
                "weight: {text} is ambiguous; write it without the comma, or with a point",
                "weight: {text}의 뜻이 모호합니다; 쉼표를 빼거나 소수점으로 쓰세요"
            ),
            Self::BadWeight { text } => say!(
                locale,
                "weight: {text} is not a number from 0 to 1e12",
                "weight: {text}은(는) 0 이상 1e12 이하의 수가 아닙니다"
            ),
            Self::NotAnObject { text } => say!(
                locale,
                "found {text}, expected an object with a member for each parameter",
                "매개변수마다 멤버가 있는 객체 자리에 {text}이(가) 있습니다"
            ),
            Self::ListNeverClosed => say!(
                locale,
                "the list is never closed; the file may be cut short",
                "목록이 닫히지 않았습니다; 파일이 잘렸을 수 있습니다"
            ),
            Self::Json(error) => {
                let cause = error.words(locale);
                say!(
                    locale,
                    "not valid JSON: {cause}",
                    "올바른 JSON이 아닙니다: {cause}"
                )
            }
        }
    }
}

impl Worded for JsonError {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::NoName { text } => say!(
                locale,
                "expected a name and a colon at {text}",
                "{text} 자리에 이름과 콜론이 있어야 합니다"
            ),
            Self::NoValue { text } => say!(
                locale,
                "expected a value before {text}",
                "{text} 앞에 값이 없습니다"
            ),
            Self::NoComma { text } => say!(
                locale,
                "expected `,` or `}}` before {text}",
                "{text} 앞에 `,` 또는 `}}`가 없습니다"
            ),
            Self::NeverClosed { text } => say!(
                locale,
                "{text} is never closed",
                "{text}이(가) 닫히지 않았습니다"
            ),
            Self::CutShort => say!(
                locale,
                "the object is cut short",
                "객체가 중간에 끊겼습니다"
            ),
        }
    }
}

impl Worded for CaseFileWarning {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::HoldsResults => say!(
                locale,
                "passed over: it holds results, not cases",
                "건너뜀: 테스트가 아니라 결과가 담긴 파일입니다"
            ),
            Self::Title { line, text } => say!(
                locale,
                "line {line} was taken as a title: {text}",
                "{line}번째 줄은 제목으로 보았습니다: {text}"
            ),
        }
    }
}
